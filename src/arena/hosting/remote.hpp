// Bots that run as programs of their own, and battles on the official server.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/hosting/console.hpp"
#include "arena/simulator/player.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"

namespace epicycle::arena::remote {

/// How to start one bot.
struct Program {
  std::string name{};
  std::vector<std::string> arguments{};
  /// Where it starts; empty for where we are.
  std::filesystem::path directory{};
  /// What the booter would add to the environment, apart from the server and the team.
  std::map<std::string, std::string> environment{};
  /// What may be the cause, should it not start.
  std::string hint{};
};

/// A lone bot, or a team if it has several members.
struct Entrant {
  std::string name{};
  std::string version{};
  std::vector<Program> members{};
};

/// How other programs are run.
struct Hosting {
  /// Once this is set, nobody is waited for.
  const std::atomic<bool>& stop;
  /// For a bot to connect, and again for it to get ready. The default is long enough to compile a
  /// Java or .NET bot on a busy machine.
  std::chrono::seconds join_timeout{60};
  ConsoleSink console{};
};

/// Whether the booter would list it as a bot or a team.
bool is_bot_directory(const std::filesystem::path& directory);

/// Reads a bot or team directory, and starts nothing. Throws std::runtime_error if it is neither.
Entrant read_directory(const std::filesystem::path& directory);

/// The `epicycle` executable beside this program, with a config file, or with none if it is empty,
/// and with these `KEY=VALUE`s set.
Entrant profile_entrant(const std::string& name, const std::filesystem::path& config_file,
                        std::span<const std::string> assignments = {});

/// Starts the entrant's programs and waits for them to join on a loopback port. They end with the
/// side, or with this process. Whatever goes wrong with one shows in its player's conduct. Any
/// thread may call this. `hosting` must outlive the side.
Side start_side(const Entrant& entrant, const Setup& setup, const Hosting& hosting);

/// Takes each message that belongs in a recording, as the server sent it.
using MessageSink = std::function<void(std::string_view)>;

/// Plays a battle on the official server in `TANK_ROYALE_HOME`, on loopback. The setup's seed and
/// rules are that server's own affair, and it tells nobody but the bot of a skipped turn. Stops as
/// `run_battle` does. Throws std::runtime_error if the server fails before a round is finished.
BattleResult run_official_battle(const Setup& setup, std::span<const Entrant> entrants,
                                 const MessageSink& record, const Hosting& hosting);

}  // namespace epicycle::arena::remote
