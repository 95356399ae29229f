// A recorded game as each of its bots saw it.
#pragma once

#include <istream>
#include <string>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle::arena {

struct RecordedRound {
  /// Up to the bot's death or the round's end.
  std::vector<Tick> ticks{};
  int last_turn = 0;
};

struct RecordedBot {
  std::string name{};
  Game game{};
  std::vector<RecordedRound> rounds{};
};

/// The ticks that server 1.1.0 sent to each bot, but for what no recording holds: team messages and
/// who won each round. Throws std::runtime_error unless this is one whole game.
std::vector<RecordedBot> read_recorded_bots(std::istream& recording);

}  // namespace epicycle::arena
