// What a server tells a bot between ticks. `Bot` has an optional call for each of these notices.
#pragma once

#include <string>

namespace epicycle::notice {

/// A server has sent its handshake. It may still refuse the bot's secret.
struct Connected {
  std::string server_name{};
  std::string server_version{};
};

/// The connection to a server has ended.
struct Disconnected {
  /// Why the connection ended, in words for a person to read.
  std::string reason{};
};

/// Results are a bot's rank and points over all rounds so far. The server rounds each figure.
struct Results {
  int rank = 0;
  int total = 0;
  int survival = 0;
  int last_survivor_bonus = 0;
  int bullet_damage = 0;
  int bullet_kill_bonus = 0;
  int ram_damage = 0;
  int ram_kill_bonus = 0;
  int first_places = 0;
  int second_places = 0;
  int third_places = 0;
};

struct RoundStarted {
  int round = 0;
};

/// A round has ended on turn `turn`. The results cover all rounds so far.
struct RoundEnded {
  int round = 0;
  int turn = 0;
  Results results{};
};

/// A game has been played to its end.
struct GameEnded {
  int rounds = 0;
  Results results{};
};

/// A game has stopped before its end, and has no results.
struct GameAborted {};

/// The bot's answer for this turn came too late, so the server repeated its previous orders.
struct SkippedTurn {
  int turn = 0;
};

}  // namespace epicycle::notice
