// Parses one line of a recording, which is a message from the server to an observer, into plain
// values.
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
  /// The rules of the game. Its `my_id` and `teammates` are not set, since an observer is no bot.
  Game game{};
  std::vector<Participant> participants{};
};

/// One bot's state on one turn, as an observer sees it.
struct SeenBot {
  BotId id = 0;
  std::string name{};
  BotState state{};
  /// The bot's debug graphics as SVG, which must not be trusted. It is empty if the bot drew
  /// nothing.
  std::string drawing{};
  /// What the bot has written to its output and error streams since the turn before.
  std::string output{};
  std::string errors{};
  arena::Conduct conduct{};
};

struct Turn {
  int round = 0;
  int turn = 0;
  /// The bots that were alive when the turn began.
  std::vector<SeenBot> bots{};
  std::vector<Bullet> bullets{};
  /// The events of all bots together.
  Events events{};
  /// `scanners[i]` is the bot that made `events.scans[i]`, and `colliders[i]` is the bot that had
  /// `events.collisions[i]`.
  std::vector<BotId> scanners{};
  std::vector<BotId> colliders{};
  std::vector<BotId> wall_hitters{};
  /// The notes on how this turn's shots were aimed, by bullet id. Not every shot has one.
  std::map<int, ShotNote> notes{};
};

/// The results of a lone bot or of a team. A bot and a team can have the same id, and older servers
/// do not say which of them a row is for.
struct ResultsRow {
  int id = 0;
  std::optional<bool> is_team{};
  std::string name{};
  std::string version{};
  Results results{};
};

/// The scores that are sent at the end of a round or of the game.
struct Scores {
  /// The number of rounds that the scores cover.
  int rounds = 0;
  bool game_over = false;
  std::vector<ResultsRow> rows{};
};

using Message = std::variant<Unknown, GameStarted, Turn, Scores, GameAborted>;

/// Parses one message, and throws MalformedMessage if it is bad. It also accepts a line of captured
/// traffic, which wraps the message as `{"from", "to", "message"}`.
Message decode(std::string_view text);

}  // namespace epicycle::protocol::observer
