#include "movement/melee_surfer.hpp"

#include <algorithm>
#include <utility>

#include "tracking/escape.hpp"

namespace epicycle {
namespace {

// A plan has this many legs of this many turns, and is followed for a few.
constexpr int crowd_legs = 2;
constexpr int crowd_leg_turns = 15;
constexpr int crowd_replan_turns = 3;
// The first legs that are carried on.
constexpr int crowd_beam = 3;

// A teammate's bullet is a wave whose guess factor is known.
EnemyWave threat_of(const FriendlyBullet& bullet, Vec2 us) {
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
  threat.assess(Density::around(0, bin_width / 2));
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

Intent MeleeSurfer::drive(const Tick& tick, const KnownBots& known,
                          std::span<const EnemyRating> ratings,
                          std::span<const EnemyWave* const> threats, Random& random) {
  const bool is_new_round = std::exchange(round_, tick.round) != tick.round;
  if (is_new_round || tick.turn >= replan_turn_ || !tick.events.collisions.empty()) {
    replan(tick, known, ratings, threats, random);
    replan_turn_ = tick.turn + crowd_replan_turns;
  }
  const Leg& leg = plan_.legs.front();
  return pilots_[leg.pilot].intent(PredictedBot::of(tick), leg.drives_on(tick.turn));
}

void MeleeSurfer::replan(const Tick& tick, const KnownBots& known,
                         std::span<const EnemyRating> ratings,
                         std::span<const EnemyWave* const> threats, Random& random) {
  std::vector<EnemyWave> friendly;
  for (const FriendlyBullet& bullet : known.friendly_bullets) {
    if (is_near(bullet, tick)) friendly.push_back(threat_of(bullet, tick.self.position));
  }
  std::vector<Hazard> hazards;
  const auto add = [&](const EnemyWave& threat) {
    hazards.push_back({&threat, stake_of(settings_.surf, threat.wave, tick)});
  };
  for (const EnemyWave& threat : friendly) add(threat);
  if (settings_.melee.surfing) {
    for (const EnemyWave* threat : threats) add(*threat);
  }
  std::ranges::sort(hazards, std::greater(), [](const Hazard& hazard) {
    return hazard.stake * hazard.threat->chance({-1, 1});
  });
  hazards.resize(std::min(hazards.size(), max_hazards));

  // The last plan's courses are tried again, and the fan turns, so that plans improve over time.
  const int courses = settings_.melee.courses;
  std::vector<Pilot> pilots;
  pilots.reserve(plan_.leg_count + static_cast<std::size_t>(courses));
  for (std::size_t i = 0; i < plan_.leg_count; ++i) pilots.push_back(pilots_[plan_.legs[i].pilot]);
  const double twist = random.uniform(0, 360);
  for (int i = 0; i < courses; ++i)
    pilots.emplace_back(field_, unit_vector(twist + 360.0 * i / courses));
  pilots_ = std::move(pilots);

  const RiskMap risk(settings_, field_, tick, known, ratings);
  const auto position_cost = [&](const PredictedBot& from, const PredictedBot& to) {
    return risk.of(from, to);
  };
  plan_ = plan_paths({PredictedBot::of(tick), pilots_, hazards, position_cost, crowd_legs,
                      crowd_beam, crowd_leg_turns})
              .front();
}

}  // namespace epicycle
