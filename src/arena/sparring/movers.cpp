#include "arena/sparring/movers.hpp"

#include <algorithm>
#include <array>

namespace epicycle::arena::sparring {
namespace {

Vec2 middle_of(const Field& field) { return {field.width / 2, field.height / 2}; }

Vec2 target_position(const Senses& senses) {
  const Enemy* target = senses.target();
  return target != nullptr ? target->position : middle_of(senses.field());
}

Drive orbit_target(const Senses& senses, const Orbit& orbit, double sense,
                   double speed = rules::max_speed) {
  const Vec2 centre = target_position(senses);
  return follow(senses.me, orbit_course(orbit, senses.field(), senses.me.position, centre, sense),
                speed);
}

bool is_blocked(const Senses& senses) {
  return senses.tick->events.hit_wall || !senses.tick->events.collisions.empty();
}

}  // namespace

Mover stand_still() { return circle(0, 0); }

Mover circle(double speed, double turn_rate) {
  return [=](Senses&) { return Drive{speed, turn_rate}; };
}

Mover steady_arc(double speed, double radius) {
  return [=, joined = false](Senses& senses) mutable {
    const Track& me = senses.me;
    const Vec2 outward = me.position - middle_of(senses.field());
    const double stray = length(outward) - radius;
    const Vec2 course = normalised(left_of(outward) - outward * (stray / 40));
    const double turn = relative_angle(direction_of(course) - me.direction);
    if (me.turn == 1 || is_blocked(senses)) joined = false;
    joined = joined || (std::abs(stray) < 15 && std::abs(turn) < 5);
    if (joined) return Drive{speed, to_degrees(speed / radius)};
    return Drive{std::abs(turn) < 45 ? speed : 0, turn};
  };
}

Mover follow_walls() {
  return [corner = 0, step = 1](Senses& senses) mutable {
    const Field& field = senses.field();
    const std::array<Vec2, 4> corners{
        {{0, 0}, {field.width, 0}, {field.width, field.height}, {0, field.height}}};
    const Vec2 goal = rules::nearest_fit(field, corners[static_cast<std::size_t>(corner)]);
    const bool bumped = std::ranges::any_of(senses.tick->events.collisions, &Collision::we_rammed);
    if (bumped) step = 4 - step;
    if (bumped || distance(senses.me.position, goal) < 12) corner = (corner + step) % 4;
    return go_to(senses.me, goal);
  };
}

Mover see_saw(int turns) {
  return [=](Senses& senses) {
    return Drive{senses.me.turn / turns % 2 == 0 ? rules::max_speed : -rules::max_speed, 0};
  };
}

Mover weave() {
  return [gear = 1.0](Senses& senses) mutable {
    constexpr int turns_per_arc = 45;
    if (is_blocked(senses) && senses.me.gear == gear) gear = -gear;
    return Drive{gear * rules::max_speed, senses.me.turn / turns_per_arc % 2 == 0 ? 10.0 : -10.0};
  };
}

Mover oscillate(Orbit orbit, int turns) {
  return [=](Senses& senses) {
    return orbit_target(senses, orbit, senses.me.turn / turns % 2 == 0 ? 1 : -1);
  };
}

Mover orbit_randomly(Orbit orbit, double reversals) {
  return [=, sense = 1.0](Senses& senses) mutable {
    const double flight_turns =
        distance(senses.me.position, target_position(senses)) / rules::bullet_speed(2);
    if (senses.random.chance(reversals / std::max(flight_turns, 15.0))) sense = -sense;
    return orbit_target(senses, orbit, sense);
  };
}

Mover wander() {
  return [goal = Vec2{}, speed = 0.0](Senses& senses) mutable {
    Random& random = senses.random;
    if (senses.me.turn == 1 || is_blocked(senses) || random.chance(0.03) ||
        distance(senses.me.position, goal) < 20) {
      constexpr double margin = 60;
      goal = {random.uniform(margin, senses.field().width - margin),
              random.uniform(margin, senses.field().height - margin)};
      speed = random.uniform(4, rules::max_speed);
    }
    const Drive drive = go_to(senses.me, goal);
    return Drive{std::clamp(drive.speed, -speed, speed), drive.turn_rate};
  };
}

Mover stop_and_go(Orbit orbit) {
  return [=, sense = 1.0, turns_left = 0](Senses& senses) mutable {
    const Enemy* target = senses.target();
    // Ten turns cover more than a bot's width, and end before the fastest gun has cooled.
    if (target != nullptr && target->shot_power > 0) turns_left = 10;
    if (is_blocked(senses)) sense = -sense;
    turns_left = std::max(turns_left - 1, 0);
    return orbit_target(senses, orbit, sense, turns_left > 0 ? rules::max_speed : 0);
  };
}

Mover ram(double lead) {
  return [=](Senses& senses) {
    const Enemy* target = senses.target();
    if (target == nullptr) return go_to(senses.me, middle_of(senses.field()));
    const double turns = lead * distance(senses.me.position, target->position) / rules::max_speed;
    return go_to(senses.me,
                 rules::nearest_fit(senses.field(), target->position + target->velocity() * turns));
  };
}

Mover pincer(double range) {
  return [range](Senses& senses) {
    const Enemy* enemy = senses.target();
    if (enemy == nullptr) return Drive{};
    Vec2 side = normalised(senses.me.position - enemy->position);
    for (const Track& mate : senses.teammates) {
      side = normalised(side * 1.5 + normalised(enemy->position - mate.position));
    }
    const Vec2 place = enemy->position + enemy->velocity() * 8 + side * range;
    return go_to(senses.me, rules::nearest_fit(senses.field(), place));
  };
}

Mover mirror() {
  return [](Senses& senses) {
    const Enemy* target = senses.target();
    if (target == nullptr) return Drive{};
    const Vec2 ahead = rules::nearest_fit(senses.field(), target->position + target->velocity());
    return go_to(senses.me, middle_of(senses.field()) * 2 - ahead);
  };
}

}  // namespace epicycle::arena::sparring
