#include "run/parcel.h"

void parcel_init(Parcel *parcel) {
    *parcel = (Parcel){
        .out = g_string_new(NULL), .answers = g_string_new(NULL), .errors = g_string_new(NULL)};
}

void parcel_clear(Parcel *parcel) {
    g_string_free(parcel->out, TRUE);
    g_string_free(parcel->answers, TRUE);
    g_string_free(parcel->errors, TRUE);
}

void parcel_empty(Parcel *parcel) {
    *parcel = (Parcel){.ticket = parcel->ticket,
                       .out = g_string_truncate(parcel->out, 0),
                       .answers = g_string_truncate(parcel->answers, 0),
                       .errors = g_string_truncate(parcel->errors, 0)};
}
