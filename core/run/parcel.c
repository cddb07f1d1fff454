#include "run/parcel.h"

#include "base/text.h"

void parcel_init(Parcel *parcel) {
    *parcel = (Parcel){.out = text_new(""), .answers = text_new(""), .errors = text_new("")};
}

void parcel_clear(Parcel *parcel) {
    text_free(parcel->out);
    text_free(parcel->answers);
    text_free(parcel->errors);
}

void parcel_empty(Parcel *parcel) {
    *parcel = (Parcel){.ticket = parcel->ticket,
                       .out = g_string_truncate(parcel->out, 0),
                       .answers = g_string_truncate(parcel->answers, 0),
                       .errors = g_string_truncate(parcel->errors, 0)};
}
