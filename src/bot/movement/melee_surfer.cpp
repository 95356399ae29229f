#include "bot/movement/melee_surfer.hpp"

#include <algorithm>

#include "bot/movement/risk.hpp"
#include "bot/tracking/escape.hpp"

namespace epicycle {
namespace {

// A teammate's bullet is a wave whose guess factor is known.
EnemyWave wave_of(const DangerSettings& settings, const FriendlyBullet& bullet, Vec2 us) {
  const double speed = rules::bullet_speed(bullet.power);
  EnemyWave threat({.source = bullet.muzzle,
                    .turn = bullet.turn,
                    .power = bullet.power,
                    .speed = speed,
                    .axis = bullet.velocity / speed,
                    .range = std::max(distance(bullet.muzzle, us), rules::bot_radius),
                    .unit = open_escape_angle(speed),
                    .reach = {-1, 1}},
                   {});
  threat.assess(settings, Density::around(0, bin_width / 2));
  return threat;
}

// Whether we could get into its way.
bool is_near(const FriendlyBullet& bullet, const Tick& tick) {
  const Vec2 line = tick.self.position - bullet.position(tick.turn);
  const double speed = length(bullet.velocity);
  const double ahead = dot(bullet.velocity, line) / speed;
  return ahead > 0 && std::abs(cross(bullet.velocity, line)) / speed < ahead + rules::bot_radius;
}

}  // namespace

Intent MeleeSurfer::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const bool is_due = pilots_.empty() || tick.turn >= replan_turn_ + (scene.is_gun_busy ? 1 : 0);
  if (is_due || !tick.events.collisions.empty()) {
    replan(scene);
    replan_turn_ = tick.turn + settings_.melee.replan_turns;
  }
  const Leg& leg = plan_.legs.front();
  return pilots_[leg.pilot].intent(PredictedBot::of(tick), leg.drives_on(tick.turn));
}

void MeleeSurfer::replan(const Scene& scene) {
  const Tick& tick = scene.tick;
  std::vector<EnemyWave> friendly;
  for (const FriendlyBullet& bullet : scene.known.friendly_bullets) {
    if (is_near(bullet, tick))
      friendly.push_back(wave_of(settings_.danger, bullet, tick.self.position));
  }
  std::vector<Hazard> hazards;
  const double horizon = settings_.surf.horizon * settings_.melee.horizon_ratio;
  const auto add = [&](const EnemyWave& threat) {
    hazards.push_back({&threat, stake_of(horizon, threat.wave, tick)});
  };
  for (const EnemyWave& threat : friendly) add(threat);
  if (settings_.melee.surfing) {
    for (const EnemyWave* threat : scene.waves) add(*threat);
  }
  std::ranges::sort(hazards, std::greater(), [](const Hazard& hazard) {
    return hazard.stake * hazard.threat->chance({-1, 1});
  });
  hazards.resize(std::min(hazards.size(), max_hazards));

  // The last plan's courses are tried again, and the fan turns, so that plans improve over time.
  const int courses = settings_.melee.courses;
  pilots_ = last_courses_;
  const double twist = scene.random.uniform(0, 360);
  for (int i = 0; i < courses; ++i) {
    pilots_.emplace_back(scene.field, unit_vector(twist + 360.0 * i / courses));
  }

  const RiskMap risk(settings_, scene.field, tick, scene.known, scene.ratings);
  const auto position_cost = [&](const PredictedBot& from, const PredictedBot& to) {
    return risk.of(from, to);
  };
  plan_ = plan_timed_legs(settings_, {PredictedBot::of(tick), pilots_, hazards, position_cost});
  last_courses_.clear();
  for (std::size_t i = 0; i < plan_.leg_count; ++i) {
    last_courses_.push_back(pilots_[plan_.legs[i].pilot]);
  }
}

}  // namespace epicycle
