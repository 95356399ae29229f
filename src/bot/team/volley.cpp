#include "bot/team/volley.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/game/damage.hpp"
#include "bot/tracking/launch.hpp"
#include "epicycle/circular.hpp"

namespace epicycle {
namespace {

// No volley is called further ahead than this.
constexpr int longest_wait = 60;

// Of two enemies, that one and the other.
std::pair<const Track&, const Track&> split(const KnownBots& known, BotId first) {
  const std::size_t index = known.enemies[0].id == first ? 0 : 1;
  return {known.enemies[index], known.enemies[1 - index]};
}

// The damage of the team's bullets that may yet hit the enemy.
double damage_in_flight(const Track& enemy, const Tick& tick, const KnownBots& known) {
  double damage = 0;
  const auto count = [&](Vec2 position, Vec2 heading, double power) {
    const Vec2 line = enemy.position - position;
    const double ahead = dot(heading, line);
    const double dodge = rules::max_speed * ahead / rules::bullet_speed(power);
    if (ahead > -rules::bot_radius &&
        std::abs(cross(heading, line)) < dodge + 2 * rules::bot_radius) {
      damage += rules::bullet_damage(power);
    }
  };
  for (const Bullet& bullet : tick.bullets)
    count(bullet.position, unit_vector(bullet.direction), bullet.power);
  for (const FriendlyBullet& bullet : known.friendly_bullets) {
    count(bullet.position(tick.turn - 1), bullet.velocity / length(bullet.velocity), bullet.power);
  }
  return damage;
}

// The strongest bullet that leaves the enemy with `floor`, or 0.
double sparing_power(const VolleySettings& settings, const Track& enemy, double floor,
                     const Tick& tick, const KnownBots& known) {
  const double damage = enemy.energy - damage_in_flight(enemy, tick, known) - floor;
  return damage < settings.least_damage ? 0 : std::min(power_for(damage), rules::max_power);
}

// When a well aimed shot first touches an enemy that holds its arc. It hits on the next whole turn.
double impact_time(const Field& field, const Track& enemy, const Shot& shot) {
  const double speed = rules::bullet_speed(shot.power);
  Arc arc(enemy, enemy.turn_rate, field);
  arc.advance(shot.turn - enemy.scan_turn);
  const Vec2 heading = unit_towards(shot.muzzle, intercept(arc, shot.muzzle, speed).position());
  double last_gap = distance(shot.muzzle, arc.position());
  for (int turns = 1;; ++turns) {
    arc.advance();
    const Vec2 line = arc.position() - shot.muzzle;
    const double miss = cross(heading, line);
    const double depth =
        std::sqrt(std::max(rules::bot_radius * rules::bot_radius - miss * miss, 0.0));
    const double gap = dot(heading, line) - depth - (turns + 1) * speed;
    if (gap < 0) return shot.turn + turns + gap / (last_gap - gap);
    last_gap = gap;
  }
}

}  // namespace

void Volley::keep_score(const Tick& tick) {
  for (const BulletHit& hit : tick.events.hits) {
    const bool on_us =
        hit.victim == game_.my_id || std::ranges::count(game_.teammates, hit.victim) > 0;
    (on_us ? record_.damage_taken : record_.damage_done) += hit.damage;
  }
}

bool Volley::is_called_for(const Tick& tick, const KnownBots& known, const TeamUpdate* twin) const {
  return settings_.team.volley && game_.behavior_version == 1 && twin != nullptr &&
         tick.self.enemy_count == 2 && known.enemies.size() == 2 &&
         record_.damage_taken < settings_.volley.weak_ratio * record_.damage_done &&
         record_.double_kills + settings_.volley.prior_successes >
             settings_.volley.least_success *
                 (record_.attempts + settings_.volley.prior_successes) &&
         std::min(tick.self.energy, twin->tick.self.energy) > settings_.volley.safe_energy;
}

void Volley::observe(const Tick& tick, std::span<const Tick> relayed, const KnownBots& known,
                     const TeamUpdate* twin) {
  keep_score(tick);
  for (const Tick& other : relayed) keep_score(other);
  if (target_ != 0 && tick.self.enemy_count < 2) {
    ++record_.attempts;
    if (tick.self.enemy_count == 0) ++record_.double_kills;
  }
  if (!is_called_for(tick, known, twin)) {
    target_ = strike_turn_ = 0;
    return;
  }

  // The twins see things a little differently, so the word of the one with the lower id holds.
  if (game_.my_id > twin->sender) {
    target_ = twin->target == 0 ? 0 : split(known, twin->target).second.id;
    strike_turn_ = twin->strike_turn < tick.turn + longest_wait ? twin->strike_turn : 0;
    return;
  }
  if (tick.turn < strike_turn_) return;
  const Vec2 us = tick.self.position;
  const Vec2 them = twin->route.at(tick.turn);
  target_ = std::ranges::min(known.enemies, {}, [&](const Track& enemy) {
              return distance(us, enemy.position) - distance(them, enemy.position) -
                     (enemy.id == target_ ? settings_.volley.swap_distance : 0);
            }).id;

  const auto [mine, other] = split(known, target_);
  const auto is_ready = [&](const Track& enemy, Vec2 from, double gun_heat) {
    const bool stands = enemy.speed == 0 && enemy.turn_rate == 0;
    return enemy.energy < settings_.volley.ripe_energy &&
           gun_heat < settings_.volley.cooling_turns * game_.gun_cooling_rate &&
           distance(from, enemy.position) <
               (stands ? settings_.volley.standing_range : settings_.volley.moving_range) &&
           damage_in_flight(enemy, tick, known) == 0;
  };
  if (is_ready(mine, us, tick.self.gun_heat) && is_ready(other, them, twin->tick.self.gun_heat)) {
    const auto arrival = [&](const Track& enemy, Vec2 from) {
      return impact_time(game_.field, enemy,
                         {tick.turn + settings_.volley.notice_turns, from, rules::max_power});
    };
    strike_turn_ = static_cast<int>(std::ceil(std::max(arrival(mine, us), arrival(other, them))));
  }
}

std::optional<FireOrder> Volley::order(const Tick& tick, const KnownBots& known,
                                       Vec2 muzzle) const {
  if (target_ == 0) return std::nullopt;
  const auto [mine, other] = split(known, target_);
  if (tick.turn < strike_turn_) return FireOrder{mine.id, timed_power(mine, tick.turn + 1, muzzle)};

  // An enemy with little energy can die by its own shots, a wall or its mate, so they sink
  // together.
  const double floor = std::clamp(other.energy - settings_.volley.widest_lead,
                                  settings_.volley.lowest_floor, settings_.volley.highest_floor);
  const double power = sparing_power(settings_.volley, mine, floor, tick, known);
  if (power > 0 || other.energy < settings_.volley.help_energy) return FireOrder{mine.id, power};
  return FireOrder{other.id, sparing_power(settings_.volley, other,
                                           settings_.volley.lowest_floor +
                                               rules::bullet_damage(rules::max_power),
                                           tick, known)};
}

// The power of a killing shot that lands on the agreed turn, or 0 if it is too soon or too late.
double Volley::timed_power(const Track& enemy, int turn, Vec2 muzzle) const {
  // A bullet that is due half way through the turn is the least likely to be a turn off.
  const auto delay = [&](double power) {
    return impact_time(game_.field, enemy, {turn, muzzle, power}) - (strike_turn_ - 0.5);
  };
  const double weakest =
      std::clamp(power_for(enemy.energy + 0.1), rules::min_power, rules::max_power);
  const bool can_slow_down = delay(rules::max_power) > 0;
  if (delay(weakest) < (can_slow_down ? -settings_.volley.spare_turns : -1)) return 0;

  constexpr int steps = 16;
  double best = 0;
  double least_error = 0.5;
  for (int step = 0; step <= steps; ++step) {
    const double power = std::lerp(weakest, rules::max_power, 1.0 * step / steps);
    const double error = std::abs(delay(power));
    if (error >= least_error) continue;
    best = power;
    least_error = error;
  }
  return best;
}

}  // namespace epicycle
