// Real traffic for a bot, from a battle in this process.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "arena/simulator/battle.hpp"
#include "bot/brain/brain.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

inline std::unique_ptr<Bot> default_epicycle(std::uint64_t seed) {
  return make_epicycle(default_settings(), seed);
}

/// All that one bot was told.
struct Testimony {
  Game game{};
  std::vector<Tick> ticks{};
};

/// Has `sides` teams of `team_size` Epicycles fight for at most `turns` turns in all, and returns
/// what the first bot was told.
inline Testimony witness_battle(const arena::Setup& setup, int sides, int team_size,
                                int turns = std::numeric_limits<int>::max()) {
  struct Witness : Bot {
    explicit Witness(Testimony& into) : testimony(into) {}
    void start_game(const Game& game) override { bot->start_game(testimony.game = game); }
    Intent play(const Tick& tick) override { return bot->play(testimony.ticks.emplace_back(tick)); }

    Testimony& testimony;
    std::unique_ptr<Bot> bot = default_epicycle(0);
  };

  Testimony testimony;
  std::vector<arena::Side> line_up(sides);
  for (int seat = 0; seat < sides * team_size; ++seat) {
    auto bot = seat == 0 ? std::make_unique<Witness>(testimony) : default_epicycle(seat);
    line_up[seat / team_size].members.push_back({.player = arena::make_player(std::move(bot))});
  }
  std::atomic<bool> stop = false;
  arena::run_battle(setup, line_up, [&](const arena::World&) { stop = --turns <= 0; }, stop);
  return testimony;
}

}  // namespace epicycle
