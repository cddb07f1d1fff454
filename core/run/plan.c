#include "run/plan.h"

void plan_output(Plan *plan, const Format *format, bool brief, bool explain) {
    plan->style.format = format;
    plan->style.brief = brief;
    plan->request.explain = !brief && explain;
    plan->request.facts = !brief && format == &json_format;
    plan->request.report = !brief && (explain || format != &json_format);
    plan->request.picture = !brief && format == &svg_format;
}
