// Encodes the messages that a server sends to an observer. A recording holds one of them on each
// line.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "api/game/shot_note.hpp"
#include "api/protocol/messages.hpp"
#include "arena/simulator/player.hpp"

namespace epicycle::protocol::observer {

/// One bot of a game, as an observer is told of it.
struct Participant {
  BotId id = 0;
  std::string name{};
  std::string version{};
  bool is_droid = false;
  /// The id of the bot's team, or 0 for a lone bot.
  int team_id = 0;
  std::string team_name{};
  std::string team_version{};
  /// Points to the bot's current colours, or is null if it has none.
  const Colors* colors = nullptr;
  /// Points to the bot's current conduct, or is null if it can neither skip a turn nor leave.
  const arena::Conduct* conduct = nullptr;
};

/// One bot's part of a turn. The tick that an observer gets combines those of all bots.
struct BotTurn {
  const Participant& participant;
  const Tick& tick;
  /// Whether the bot was alive when the turn began. A dead bot is left out of the tick, but its
  /// bullets are not.
  bool in_play;
  /// The bot's debug graphics, which may be empty.
  const std::string& drawing;
  /// The bot's intent for this turn, from which its console text is taken.
  const Intent& intent;
  /// How the bot aimed the shot that it fired on this turn, or null.
  const ShotNote* note = nullptr;
};

/// The results of a lone bot or of a whole team. For a team, `participant` may be any member.
struct Standing {
  const Participant& participant;
  Results results;
};

std::string encode_game_started(const Game& game, std::span<const Participant> participants);
std::string encode_tick(std::span<const BotTurn> bots);
std::string encode_round_ended(int round, int turn, std::span<const Standing> standings);
std::string encode_game_ended(int rounds, std::span<const Standing> standings);
std::string encode_game_aborted();

/// The texts in one bot's state on one turn.
struct BotTexts {
  std::string output{};
  std::string errors{};
  std::string departure{};
};

/// Returns a message of the official server as it is to be recorded. The bots and teams whose ids
/// are in `names` have those names instead, and `edit` has changed the texts in each bot's state.
std::string amended(std::string_view message, const std::map<int, std::string>& names,
                    const std::function<void(BotId, BotTexts&)>& edit);

}  // namespace epicycle::protocol::observer
