// Bots that run as programs of their own, and battles on the official server.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/player.hpp"
#include "arena/score.hpp"
#include "arena/setup.hpp"

namespace epicycle::arena::remote {

/// How to start one bot.
struct Program {
  std::string name{};
  std::vector<std::string> arguments{};
  /// Where it starts; empty for where we are.
  std::filesystem::path directory{};
  /// What the booter would add to the environment, apart from the server and the team.
  std::map<std::string, std::string> environment{};
};

/// A lone bot, or a team if it has several members.
struct Entrant {
  std::string name{};
  std::string version{};
  std::vector<Program> members{};
};

/// Reads a bot or team directory, and starts nothing. Throws std::runtime_error if it is neither.
Entrant read_directory(const std::filesystem::path& directory);

/// The `epicycle` executable beside this program, with a config file, or with none if it is empty.
Entrant profile_entrant(const std::string& name, const std::filesystem::path& config_file);

/// Starts the entrant's programs and waits for them to join on a loopback port. They end with the
/// side, or with this process. A bot that hangs or dies, here or in the battle, throws a
/// std::runtime_error with its name and the end of its stderr. Any thread may call this.
/// Once `stop`, which must outlive the side, is set, the side waits for nobody and stands still.
Side start_side(const Entrant& entrant, Scoring scoring, const std::atomic<bool>& stop);

/// Takes each message that belongs in a recording, as the server sent it.
using MessageSink = std::function<void(std::string_view)>;

/// Plays a battle on the official server in `TANK_ROYALE_HOME`, on loopback. The setup's seed and
/// scoring are that server's own affair. Stops as `run_battle` does; throws std::runtime_error.
BattleResult run_official_battle(const Setup& setup, std::span<const Entrant> entrants,
                                 const MessageSink& record, const std::atomic<bool>& stop);

}  // namespace epicycle::arena::remote
