#include "judge.h"

#include "analysis.h"
#include "confine.h"
#include "corner.h"
#include "escape.h"
#include "race.h"

bool judge_starts(Inquiry *inquiry) {
    static bool (*const PROOFS[])(Inquiry *) = {race_prove, escape_prove, corner_prove,
                                                confine_prove, analysis_prove};
    for (size_t i = 0; i < ENGINE_COUNT(PROOFS) && inquiry->start_count; i++)
        if (!PROOFS[i](inquiry))
            return false;
    return true;
}

bool judge_position(Inquiry *inquiry, const Cell players[2], Player mover, Verdicts possible,
                    Verdict *verdict) {
    if (!inquiry_begin(inquiry, players[GLADIATOR], mover))
        return false;
    inquiry_ask(inquiry, players[CONTESTANT], possible);
    if (!judge_starts(inquiry))
        return false;
    *verdict = inquiry_verdict(inquiry, players[CONTESTANT]);
    return true;
}
