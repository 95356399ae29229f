// A recorded game as one of its bots saw it.
#pragma once

#include <istream>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle::bench {

struct SeatRound {
  /// Up to the bot's death or the round's end.
  std::vector<Tick> ticks{};
  int last_turn = 0;
};

struct Seat {
  Game game{};
  std::vector<SeatRound> rounds{};
};

/// The ticks that server 1.1.0 sent to the bot `id`, but for what no recording holds: team messages
/// and who won each round. Throws std::runtime_error unless this is one whole game with that bot.
Seat read_seat(std::istream& recording, BotId id);

}  // namespace epicycle::bench
