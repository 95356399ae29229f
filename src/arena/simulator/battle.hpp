// Plays one battle in the simulator: it sends each player its ticks, collects the intents, and
// returns the final scores.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "arena/simulator/player.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/simulator/world.hpp"
#include "epicycle/bot.hpp"

namespace epicycle::arena {

/// Returns the description of the game that a tank's bot is given when the game starts.
Game game_for(const World& world, const Tank& tank);

/// Wraps a bot that runs in this process as a player. It has `colors` until it sets its own.
std::unique_ptr<Player> make_player(std::unique_ptr<Bot> bot, std::optional<Colors> colors = {});

/// A callback that sees the whole world after each turn, once the players have been sent their
/// ticks.
using Observer = std::function<void(const World&)>;

/// Plays the setup's rounds, or stops early once `stop` is set. An unfinished round is not scored.
/// If a bot failed to start, no round is played.
BattleResult run_battle(const Setup& setup, std::span<Side> sides, const Observer& observer = {},
                        const std::atomic<bool>& stop = std::atomic<bool>{false});

}  // namespace epicycle::arena
