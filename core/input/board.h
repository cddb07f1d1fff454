/* engine_read_board, built on the same calls that a game has. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include <engine/board.h>

EngineParsed read_board(EngineInput *input, const EngineBoardFormat *format, EngineBoard *board);

#endif
