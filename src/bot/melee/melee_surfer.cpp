#include "bot/melee/melee_surfer.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>

#include "bot/movement/planner.hpp"

namespace epicycle {
namespace {

const Setting<int> melee_courses("melee.courses", 14, {4, 48},
                                 "The number of directions in which paths are tried in a melee.",
                                 Tag::surfing);

const Setting<bool> melee_surfing(
    "melee.surfing", true,
    "Whether to dodge the waves of every shooter, and not just keep to safe places.", Tag::surfing);

const Setting<int> melee_replan_turns("melee.replan_turns", 3, {1, 20},
                                      "Turns for which a planned path is followed in a melee.",
                                      Tag::surfing);

const Setting<double> melee_horizon_ratio(
    "melee.horizon_ratio", 1.5, {0.5, 5},
    "In a melee, `surf.horizon` is multiplied by this, since among several shooters a path cannot "
    "be mended wave by wave.",
    Tag::surfing);

// A teammate's bullet is a wave whose guess factor is known.
EnemyWave wave_of(const Settings& settings, const FriendlyBullet& bullet, Vec2 us) {
  const double speed = rules::bullet_speed(bullet.power);
  EnemyWave enemy_wave({{.source = bullet.muzzle,
                         .turn = bullet.turn,
                         .power = bullet.power,
                         .speed = speed,
                         .axis = bullet.velocity / speed,
                         .range = std::max(distance(bullet.muzzle, us), rules::bot_radius),
                         .degrees_per_factor = open_escape_angle(speed)},
                        {-1, 1}},
                       {});
  enemy_wave.assess(settings, Density::around(0, bin_width / 2));
  return enemy_wave;
}

// Returns whether we could get into the bullet's way.
bool is_near(const FriendlyBullet& bullet, const Tick& tick) {
  const Vec2 line = tick.self.position - bullet.position(tick.turn);
  const double speed = length(bullet.velocity);
  const double ahead = dot(bullet.velocity, line) / speed;
  return ahead > 0 && std::abs(cross(bullet.velocity, line)) / speed < ahead + rules::bot_radius;
}

}  // namespace

Intent MeleeSurfer::drive(const Scene& scene, std::span<const EnemyRating> ratings,
                          bool is_gun_busy) {
  const Tick& tick = scene.tick;
  const bool is_due = pilots_.empty() || tick.turn >= replan_turn_ + (is_gun_busy ? 1 : 0);
  if (is_due || !tick.events.collisions.empty()) {
    replan(scene, ratings);
    replan_turn_ = tick.turn + settings_[melee_replan_turns];
  }
  const Leg& leg = plan_.leg_on(tick.turn);
  return pilots_[leg.pilot].intent(PredictedBot::of(tick), leg.drives_on(tick.turn));
}

void MeleeSurfer::replan(const Scene& scene, std::span<const EnemyRating> ratings) {
  const Tick& tick = scene.tick;
  std::vector<EnemyWave> friendly;
  for (const FriendlyBullet& bullet : scene.known.friendly_bullets) {
    if (is_near(bullet, tick)) friendly.push_back(wave_of(settings_, bullet, tick.self.position));
  }
  std::vector<WeightedWave> waves;
  const double horizon = settings_[surf_horizon] * settings_[melee_horizon_ratio];
  const auto add = [&](const EnemyWave& enemy_wave) {
    waves.push_back({&enemy_wave, discounted_hit_cost(horizon, enemy_wave.wave, tick)});
  };
  for (const EnemyWave& enemy_wave : friendly) add(enemy_wave);
  if (settings_[melee_surfing]) {
    for (const EnemyWave* enemy_wave : scene.waves) add(*enemy_wave);
  }
  std::ranges::sort(waves, std::greater(), [](const WeightedWave& weighted) {
    return weighted.hit_cost * weighted.enemy_wave->chance({-1, 1});
  });
  waves.resize(std::min(waves.size(), max_planned_waves));

  // The last plan's courses are tried again, and the fan of new ones is turned at random, so that
  // plans improve over time.
  const int courses = settings_[melee_courses];
  pilots_ = last_courses_;
  const double twist = scene.random.uniform(0, 360);
  for (int i = 0; i < courses; ++i) {
    pilots_.emplace_back(scene.field, unit_vector(twist + 360.0 * i / courses));
  }

  const RiskMap risk(settings_, scene.field, tick, scene.known, ratings);
  const auto position_cost = [&](const PredictedBot& from, const PredictedBot& to) {
    return risk.of(from, to);
  };
  plan_ = plan_timed_legs(settings_, {PredictedBot::of(tick), pilots_, waves, position_cost});
  last_courses_.clear();
  for (std::size_t i = 0; i < plan_.leg_count; ++i) {
    last_courses_.push_back(pilots_[plan_.legs[i].pilot]);
  }
}

}  // namespace epicycle
