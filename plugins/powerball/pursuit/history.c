#include "history.h"

#include "array.h"

static bool make_room(History *history) {
    history->gains = array_reserve(history->job, history->gains, &history->gain_capacity,
                                   history->gain_count + 1, sizeof(Gain));
    history->words = array_reserve(history->job, history->words, &history->word_capacity,
                                   history->word_count + TILE_CELLS, sizeof(Bits));
    return history->gains && history->words;
}

bool history_record(History *history, uint32_t ply, const uint32_t tiles[2], const Block *known,
                    const Block *won, BlockChange change) {
    if (!make_room(history))
        return false;
    Gain gain = {.ply = ply, .tiles = {tiles[0], tiles[1]}, .first_word = history->word_count};
    gain.cells = change.cells[GLADIATOR];
    Bits *next = &history->words[history->word_count];
    Bits previous = 0;
    for (Bits cells = gain.cells; cells; cells &= cells - 1) {
        const int cell = __builtin_ctzll(cells);
        const Bits word = won->words[cell] & ~known->words[cell] & change.cells[CONTESTANT];
        const bool starts_run = word != previous;
        gain.run_starts |= (Bits)starts_run << cell;
        *next = previous = word;
        next += starts_run;
    }
    history->word_count = (size_t)(next - history->words);
    history->gains[history->gain_count++] = gain;
    return true;
}

void history_rewind(History *history, uint32_t ply) {
    while (history->gain_count && history->gains[history->gain_count - 1].ply > ply)
        history->gain_count--;
}

static bool gain_holds(const History *history, const Gain *gain, const Spot spots[2]) {
    const uint32_t cell = spots[GLADIATOR].bit;
    if (!(gain->cells >> cell & 1))
        return false;
    const size_t runs = (size_t)__builtin_popcountll(gain->run_starts << (TILE_CELLS - 1 - cell));
    return history->words[gain->first_word + runs - 1] >> spots[CONTESTANT].bit & 1;
}

bool history_just_won(const History *history, const Spot spots[2]) {
    const Gain *gains = history->gains;
    const size_t count = history->gain_count;
    for (size_t i = count; i-- > 0 && gains[i].ply == gains[count - 1].ply;)
        if (gains[i].tiles[0] == spots[0].tile && gains[i].tiles[1] == spots[1].tile)
            return gain_holds(history, &gains[i], spots);
    return false;
}

void history_release(History *history) {
    engine_release(history->job, history->gains);
    engine_release(history->job, history->words);
}
