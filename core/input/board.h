/* The host's side of engine_read_board. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include <engine/board.h>

EngineParsed read_board(EngineInput *input, const EngineBoardFormat *format, EngineBoard *board);

#endif
