// The lines of a recording, as values.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "arena/recording/observer.hpp"

namespace epicycle::protocol::observer {

struct GameStarted {
  /// Its id and teammates mean nothing here.
  Game game{};
  std::vector<Participant> participants{};
};

struct SeenBot {
  BotId id = 0;
  std::string name{};
  BotState state{};
  /// Untrusted SVG; empty if there is none.
  std::string drawing{};
};

struct Turn {
  int round = 0;
  int turn = 0;
  /// Those that were alive when the turn began.
  std::vector<SeenBot> bots{};
  std::vector<Bullet> bullets{};
  /// Those of all bots together.
  Events events{};
  /// To whom each of the scans and each of the collisions happened.
  std::vector<BotId> scanners{};
  std::vector<BotId> colliders{};
  std::vector<BotId> wall_hitters{};
  /// By bullet id, for the shots that have one.
  std::map<int, ShotNote> notes{};
};

/// A lone bot's or a team's. The two kinds of id can be equal, and older servers do not say which.
struct ResultsRow {
  int id = 0;
  std::optional<bool> is_team{};
  std::string name{};
  std::string version{};
  Results results{};
};

/// The end of a round or of the game.
struct Scores {
  /// How many rounds they cover.
  int rounds = 0;
  bool game_over = false;
  std::vector<ResultsRow> rows{};
};

using Message = std::variant<Unknown, GameStarted, Turn, Scores, GameAborted>;

/// Also takes a line of a capture, `{"from", "to", "message"}`. Throws MalformedMessage.
Message decode(std::string_view text);

}  // namespace epicycle::protocol::observer
