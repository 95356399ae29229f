// One battle, from the first tick to the final scores.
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

/// What a tank's bot is told when the game starts.
Game game_for(const World& world, const Tank& tank);

/// Seats a bot that runs in this process.
std::unique_ptr<Player> make_player(std::unique_ptr<Bot> bot, std::optional<Colors> colors = {});

/// Shown the truth after each turn, once the players have been sent their ticks.
using Observer = std::function<void(const World&)>;

/// Plays the setup's rounds, or until `stop` is set; an unfinished round is not scored. If a bot
/// is absent, it plays none.
BattleResult run_battle(const Setup& setup, std::span<Side> sides, const Observer& observer = {},
                        const std::atomic<bool>& stop = std::atomic<bool>{false});

}  // namespace epicycle::arena
