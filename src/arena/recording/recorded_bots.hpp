// Rebuilds from a recording the ticks that each bot was sent, so that a game can be replayed to a
// bot. The fit and the reply benchmark use it.
#pragma once

#include <istream>
#include <string>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle::arena {

struct RecordedRound {
  /// The bot's ticks, up to its death or the round's end.
  std::vector<Tick> ticks{};
  int last_turn = 0;
};

/// A recorded game as one of its bots saw it.
struct RecordedBot {
  std::string name{};
  Game game{};
  std::vector<RecordedRound> rounds{};
};

/// Returns, for each bot, the ticks that server 1.1.0 would have sent it. They lack team messages
/// and who won each round, which no recording holds. Throws std::runtime_error unless the recording
/// is one whole game.
std::vector<RecordedBot> read_recorded_bots(std::istream& recording);

}  // namespace epicycle::arena
