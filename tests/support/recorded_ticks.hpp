// Records the ticks that a bot gets in a battle in this process, for tests that need real traffic.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "arena/simulator/battle.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tunable_bot.hpp"

namespace epicycle {

inline std::unique_ptr<Bot> default_epicycle(std::uint64_t seed) {
  return make_epicycle(Settings(), seed);
}

/// All that one bot was told.
struct RecordedTicks {
  Game game{};
  std::vector<Tick> ticks{};
};

/// Has `sides` teams of `team_size` Epicycles fight for at most `turns` turns in all, and returns
/// what the first bot was told.
inline RecordedTicks record_ticks(const arena::Setup& setup, int sides, int team_size,
                                  int turns = std::numeric_limits<int>::max()) {
  struct Recorder : Bot {
    explicit Recorder(RecordedTicks& into) : recorded(into) {}
    void start_game(const Game& game) override { bot->start_game(recorded.game = game); }
    Intent play(const Tick& tick) override { return bot->play(recorded.ticks.emplace_back(tick)); }

    RecordedTicks& recorded;
    std::unique_ptr<Bot> bot = default_epicycle(0);
  };

  RecordedTicks recorded;
  std::vector<arena::Side> line_up(sides);
  for (int seat = 0; seat < sides * team_size; ++seat) {
    auto bot = seat == 0 ? std::make_unique<Recorder>(recorded) : default_epicycle(seat);
    line_up[seat / team_size].members.push_back({.player = arena::make_player(std::move(bot))});
  }
  std::atomic<bool> stop = false;
  arena::run_battle(setup, line_up, [&](const arena::World&) { stop = --turns <= 0; }, stop);
  return recorded;
}

}  // namespace epicycle
