#pragma once

#include <span>

#include "api/game/energy_ledger.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// This turn's tick, and the earlier ones that have come out of order since the last turn.
struct News {
  const Tick& tick;
  std::span<const Tick> late{};
  /// What these ticks, and those of our teammates, reveal of other bots' energy.
  std::span<const EnergyChange> energy_changes{};

  void for_each_tick(auto take) const {
    for (const Tick& earlier : late) take(earlier);
    take(tick);
  }

  void for_each_hit(auto take) const {
    for_each_tick([&](const Tick& each) {
      for (const BulletHit& hit : each.events.hits) take(hit);
    });
  }
};

}  // namespace epicycle
