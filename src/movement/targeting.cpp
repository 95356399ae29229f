#include "movement/targeting.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace epicycle {
namespace {

// A target's appeal falls with this power of its distance.
constexpr double appeal_exponent = 4;
// The share of shots that go at anyone, however far.
constexpr double careless_chance = 0.15;
// How far, in guess factors, a shot at another bot is spread round it.
constexpr double stray_spread = 0.15;

}  // namespace

Targeting targeting_of(const Wave& wave, BotId shooter, const KnownBots& known) {
  std::vector<Vec2> others;
  for (const Mate& mate : known.mates) others.push_back(mate.route.at(wave.turn));
  for (const Track& enemy : known.enemies) {
    if (enemy.id != shooter && !known.allied) others.push_back(enemy.position);
  }

  // Ours is 1.
  const auto appeal = [&](Vec2 target) {
    return std::pow(wave.range / std::max(distance(wave.source, target), rules::bot_radius),
                    appeal_exponent);
  };
  double total = 1;
  for (const Vec2 other : others) total += appeal(other);
  const double by_luck = careless_chance / static_cast<double>(others.size() + 1);
  const auto chance = [&](double of) { return by_luck + (1 - careless_chance) * of / total; };

  Targeting targeting{.aimed_at_us = chance(1)};
  for (const Vec2 other : others) {
    const double factor = wave.factor_of(other);
    if (std::abs(factor) > factor_limit) continue;
    targeting.strays.add(Density::around(factor, stray_spread), chance(appeal(other)));
  }
  return targeting;
}

}  // namespace epicycle
