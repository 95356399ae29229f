#include "brain/brawler.hpp"

#include <cmath>

namespace epicycle {
namespace {

// A gun is a menace of 1 if it hits as often as a random one, with bullets of this power.
constexpr double assumed_power = 2;
// A gun's record counts with this exponent, since it also depends on how near we have been.
constexpr double skill_exponent = 0.7;

double menace_of(const Duellist& duellist) {
  const double skill = duellist.surfer().threats().melee_hit_rate().skill();
  const double force = cost_of_hit(duellist.duel().incoming().power()) / cost_of_hit(assumed_power);
  return std::pow(skill, skill_exponent) * force;
}

}  // namespace

std::vector<const EnemyWave*> threats_of(const Duellists& duellists, const Tick& tick) {
  std::vector<const EnemyWave*> threats;
  for (const auto& [id, duellist] : duellists) {
    if (duellist.duel().round() != tick.round || !duellist.duel().in_contact()) continue;
    for (const EnemyWave& threat : duellist.surfer().threats().all()) {
      if (!threat.wave.has_passed(tick.self.position, tick.turn)) threats.push_back(&threat);
    }
  }
  return threats;
}

Intent Brawler::drive(const Tick& tick, const KnownBots& known, const Duellists& duellists,
                      Random& random) {
  std::vector<EnemyRating> ratings;
  ratings.reserve(known.enemies.size());
  for (const Track& enemy : known.enemies) {
    ratings.push_back({menace_of(duellists.at(enemy.id)), gunner_.even_range(enemy.id)});
  }
  return surfer_.drive(tick, known, ratings, threats_of(duellists, tick), random);
}

}  // namespace epicycle
