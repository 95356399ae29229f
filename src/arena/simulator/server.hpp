// The versions of the official server that the simulator can imitate, and the rules in which they
// differ.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/game/message_limits.hpp"

namespace epicycle::arena {

/// Whether a survivor is paid once for each turn on which bots die, or once for each enemy that
/// dies. The values are those of the handshake's `behaviorVersion`.
enum class Scoring { per_turn = 1, per_opponent = 2 };

/// The rules of one version of the server.
struct Server {
  std::string_view version;
  Scoring scoring = Scoring::per_turn;
  /// Whether `BotDeathEvent` reaches bots.
  bool reports_deaths = false;
  /// Whether a game's start tells a bot its name and those of its teammates.
  bool names_bots = false;
  /// Whether radars sweep after the turn's bullets have hit, and so find no bot that died of them.
  bool scans_after_hits = false;
  /// Whether radars also sweep after inactivity has drained the bots' energy.
  bool scans_after_drain = false;
  /// Whether a bullet is spent by the first thing that it meets. If not, it can destroy several
  /// bullets and hit several bots on one turn.
  bool bullets_have_one_outcome = false;
  MessageLimits messages = message_limits(static_cast<int>(scoring));
};

inline constexpr Server server_1_1{.version = "1.1"};
inline constexpr Server server_1_3{.version = "1.3", .reports_deaths = true};
inline constexpr Server server_1_4{
    .version = "1.4", .scoring = Scoring::per_opponent, .reports_deaths = true, .names_bots = true};
/// The rules of the servers after 1.4.0, as the Tank Royale changelog describes them. It does not
/// say when inactivity drains energy, so we treat that as part of the turn's damage.
inline constexpr Server server_1_5{.version = "1.5",
                                   .scoring = Scoring::per_opponent,
                                   .reports_deaths = true,
                                   .names_bots = true,
                                   .scans_after_hits = true,
                                   .scans_after_drain = true,
                                   .bullets_have_one_outcome = true};

inline constexpr std::array servers{server_1_1, server_1_3, server_1_4, server_1_5};
inline constexpr Server default_server = server_1_5;

constexpr std::optional<Server> find_server(std::string_view version) {
  const auto found = std::ranges::find(servers, version, &Server::version);
  return found == servers.end() ? std::nullopt : std::optional(*found);
}

inline std::vector<std::string> server_versions() {
  std::vector<std::string> versions(servers.size());
  std::ranges::transform(servers, versions.begin(), &Server::version);
  return versions;
}

}  // namespace epicycle::arena
