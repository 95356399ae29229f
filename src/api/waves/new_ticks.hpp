// The ticks that a turn has to take in. Beside its own there may be earlier ones, since a server
// can send ticks out of order, and teammates relay theirs.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "api/game/energy_ledger.hpp"
#include "api/game/tick_time.hpp"

namespace epicycle {

/// Everything that has arrived since the last turn.
struct NewTicks {
  const Tick& current;
  /// Earlier ticks of ours that were overtaken by later ones.
  std::span<const Tick> late{};
  /// Earlier ticks of our teammates.
  std::span<const Tick> relayed{};
  /// The changes of other bots' energy that all these ticks reveal, and that are not shots.
  std::span<const EnergyChange> energy_changes{};

  /// Calls `take` with each tick of ours, the current one last.
  void for_each_tick(auto take) const {
    for (const Tick& earlier : late) take(earlier);
    take(current);
  }

  /// Calls `take` with each bullet hit in those of the ticks that are ours.
  void for_each_hit(auto take) const {
    for_each_tick([&](const Tick& each) {
      for (const BulletHit& hit : each.events.hits) take(hit);
    });
  }
};

/// Collects the ticks that arrive after a later one has been played. It lasts for a round.
class LateTicks {
 public:
  /// Keeps `tick` if its turn was skipped over a short while ago, and has not arrived since.
  void offer(const Tick& tick) {
    if (std::erase(missing_turns_, tick.turn) > 0) waiting_.push_back(tick);
  }

  /// Notes that `turn` is being played, and returns the ticks that were kept since the last call.
  std::span<const Tick> take(int turn) {
    const int oldest = turn - TickTime::max_overtaking_turns;
    std::erase_if(missing_turns_, [&](int missing) { return missing < oldest; });
    for (int missing = std::max(last_turn_ + 1, oldest); missing < turn; ++missing) {
      missing_turns_.push_back(missing);
    }
    last_turn_ = turn;
    taken_ = std::exchange(waiting_, {});
    return taken_;
  }

 private:
  int last_turn_ = 0;
  std::vector<int> missing_turns_;
  std::vector<Tick> waiting_;
  std::vector<Tick> taken_;
};

}  // namespace epicycle
