#pragma once

#include <span>

#include "arena/hosting/boot.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"

namespace epicycle::arena {

/// Plays a battle on the official server in `TANK_ROYALE_HOME`, on loopback. The setup's seed and
/// rules are that server's own affair, and it tells nobody but the bot of a skipped turn. Stops as
/// `run_battle` does. Throws std::runtime_error if the server fails before a round is finished.
BattleResult run_official_battle(const Setup& setup, std::span<const hosting::LaunchSpec> specs,
                                 const MessageSink& record,
                                 const hosting::HostOptions& host_options);

}  // namespace epicycle::arena
