#include "bot/movement/targeting.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace epicycle {

Targeting targeting_of(const MeleeSettings& settings, const Wave& wave, BotId shooter,
                       const KnownBots& known) {
  std::vector<Vec2> others;
  for (const Mate& mate : known.mates) others.push_back(mate.route.at(wave.turn));
  for (const Track& enemy : known.enemies) {
    if (enemy.id != shooter && !known.allied) others.push_back(enemy.position);
  }

  // Ours is 1.
  const auto appeal = [&](Vec2 target) {
    return std::pow(wave.range / std::max(distance(wave.source, target), rules::bot_radius),
                    settings.appeal_exponent);
  };
  double total = 1;
  for (const Vec2 other : others) total += appeal(other);
  const double by_luck = settings.careless_chance / static_cast<double>(others.size() + 1);
  const auto chance = [&](double of) {
    return by_luck + (1 - settings.careless_chance) * of / total;
  };

  Targeting targeting{.aimed_at_us = chance(1)};
  for (const Vec2 other : others) {
    const double factor = wave.factor_of(other);
    if (std::abs(factor) > factor_limit) continue;
    targeting.strays.add(Density::around(factor, settings.stray_spread), chance(appeal(other)));
  }
  return targeting;
}

}  // namespace epicycle
