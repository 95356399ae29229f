// Plays a battle on the official server instead of the simulator, for `--official`.
#pragma once

#include <functional>
#include <span>

#include "arena/hosting/boot.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"

namespace epicycle::arena {

/// Plays a battle on the official server from `TANK_ROYALE_HOME`, on loopback, and passes its
/// messages to `record` if that is set. The server ignores the setup's seed and rules, and reports
/// a skipped turn only to the bot that skipped it. If the battle is stopped, the unfinished round
/// is not scored. Throws std::runtime_error if the server fails before a round is finished.
/// `on_joined` is called once all bots have joined.
BattleResult run_official_battle(const Setup& setup, std::span<const hosting::LaunchSpec> specs,
                                 const MessageSink& record,
                                 const hosting::HostOptions& host_options,
                                 const std::function<void()>& on_joined = {});

}  // namespace epicycle::arena
