#include "brain/brawler.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace epicycle {
namespace {

constexpr int replan_turns = 3;
// Bounds the work in a large melee.
constexpr std::size_t most_hazards = 12;

// The chance that a shot from `shooter` was meant for us: most bots shoot at their nearest.
double chance_aimed_at_us(const Track& shooter, std::span<const Track> enemies, Vec2 us) {
  const auto appeal = [&](Vec2 target) {
    return std::pow(std::max(distance(shooter.position, target), 1.0), -4);
  };
  double total = appeal(us);
  for (const Track& other : enemies) total += other.id != shooter.id ? appeal(other.position) : 0;
  return appeal(us) / total;
}

std::vector<Hazard> worst_hazards(const SurfSettings& settings, const Tick& tick,
                                  std::span<const Track> enemies, const Duellists& duellists) {
  std::vector<Hazard> hazards;
  for (const Track& enemy : enemies) {
    const double aimed = chance_aimed_at_us(enemy, enemies, tick.self.position);
    for (const Threat& threat : duellists.at(enemy.id).surfer().threats().all()) {
      hazards.push_back({&threat, aimed * stake_of(settings, threat.wave, tick)});
    }
  }
  std::ranges::sort(hazards, std::greater(), &Hazard::stake);
  hazards.resize(std::min(hazards.size(), most_hazards));
  return hazards;
}

}  // namespace

Intent Brawler::drive(const Tick& tick, std::span<const Track> enemies, const Duellists& duellists,
                      Random& random) {
  if (std::exchange(round_, tick.round) != tick.round) {
    run_ = {};
    replan_turn_ = 0;
  }
  const Rover rover = Rover::of(tick);
  if (tick.turn >= replan_turn_ || !tick.events.collisions.empty()) {
    std::vector<Hazard> hazards;
    if (settings_.melee.surfing) hazards = worst_hazards(settings_.surf, tick, enemies, duellists);
    run_ = plan_run(settings_.melee, field_, rover, hazards, RiskMap(field_, tick, enemies), run_,
                    random.uniform(0, 360));
    replan_turn_ = tick.turn + replan_turns;
  }
  return rover.intent(run_.orders(field_, rover));
}

}  // namespace epicycle
