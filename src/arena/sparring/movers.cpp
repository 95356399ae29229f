#include "arena/sparring/movers.hpp"

#include <algorithm>
#include <array>

namespace epicycle::arena::sparring {
namespace {

Vec2 middle_of(const Field& field) { return {field.width / 2, field.height / 2}; }

Vec2 target_position(const Tracker& tracker) {
  const Enemy* target = tracker.target();
  return target != nullptr ? target->position : middle_of(tracker.field());
}

Drive orbit_target(const Tracker& tracker, const Orbit& orbit, double sense,
                   double speed = rules::max_speed) {
  const Vec2 centre = target_position(tracker);
  return follow(tracker.me,
                orbit_course(orbit, tracker.field(), tracker.me.position, centre, sense), speed);
}

bool is_blocked(const Tracker& tracker) {
  return tracker.tick->events.hit_wall || !tracker.tick->events.collisions.empty();
}

double squared_distance(Vec2 a, Vec2 b) { return dot(b - a, b - a) + 1; }

/// Returns the risk of driving to `place`. The risk is low far from strong enemies, where we are
/// nobody's nearest target, and on a course at right angles to the lines of fire.
double risk_of(const Tracker& tracker, Vec2 place, Vec2 last_stop) {
  const Vec2 course = normalised(place - tracker.me.position);
  double risk = 0.1 / squared_distance(place, last_stop);
  for (const Track& mate : tracker.teammates) risk += 0.5 / squared_distance(place, mate.position);
  for (const Enemy& enemy : tracker.enemies) {
    const double squared = squared_distance(place, enemy.position);
    const auto nearer_rivals = std::ranges::count_if(tracker.enemies, [&](const Enemy& rival) {
      return rival.id != enemy.id && squared_distance(rival.position, enemy.position) < squared;
    });
    const double strength = std::clamp(enemy.energy / (tracker.self().energy + 0.1), 0.5, 2.0);
    const double along_fire = std::abs(dot(course, normalised(enemy.position - place)));
    risk += strength * (1 + along_fire) / (squared * static_cast<double>(1 + nearer_rivals));
  }
  return risk;
}

}  // namespace

Mover stand_still() { return circle(0, 0); }

Mover circle(double speed, double turn_rate) {
  return [=](Tracker&) { return Drive{speed, turn_rate}; };
}

Mover steady_arc(double speed, double radius) {
  return [=, joined = false](Tracker& tracker) mutable {
    const Track& me = tracker.me;
    const Vec2 outward = me.position - middle_of(tracker.field());
    const double stray = length(outward) - radius;
    const Vec2 course = normalised(left_of(outward) - outward * (stray / 40));
    const double turn = relative_angle(direction_of(course) - me.direction);
    if (me.turn == 1 || is_blocked(tracker)) joined = false;
    joined = joined || (std::abs(stray) < 15 && std::abs(turn) < 5);
    if (joined) return Drive{speed, to_degrees(speed / radius)};
    return Drive{std::abs(turn) < 45 ? speed : 0, turn};
  };
}

Mover follow_walls() {
  return [corner = 0, step = 1](Tracker& tracker) mutable {
    const Field& field = tracker.field();
    const std::array<Vec2, 4> corners{
        {{0, 0}, {field.width, 0}, {field.width, field.height}, {0, field.height}}};
    const Vec2 goal = rules::nearest_fit(field, corners[static_cast<std::size_t>(corner)]);
    const bool bumped = std::ranges::any_of(tracker.tick->events.collisions, &Collision::we_rammed);
    if (bumped) step = 4 - step;
    if (bumped || distance(tracker.me.position, goal) < 12) corner = (corner + step) % 4;
    return go_to(tracker.me, goal);
  };
}

Mover see_saw(int turns) {
  return [=](Tracker& tracker) {
    return Drive{tracker.me.turn / turns % 2 == 0 ? rules::max_speed : -rules::max_speed, 0};
  };
}

Mover weave() {
  return [gear = 1.0](Tracker& tracker) mutable {
    constexpr int turns_per_arc = 45;
    if (is_blocked(tracker) && tracker.me.gear == gear) gear = -gear;
    return Drive{gear * rules::max_speed, tracker.me.turn / turns_per_arc % 2 == 0 ? 10.0 : -10.0};
  };
}

Mover oscillate(Orbit orbit, int turns) {
  return [=](Tracker& tracker) {
    return orbit_target(tracker, orbit, tracker.me.turn / turns % 2 == 0 ? 1 : -1);
  };
}

Mover orbit_randomly(Orbit orbit, double reversals) {
  return [=, sense = 1.0](Tracker& tracker) mutable {
    const double flight_turns =
        distance(tracker.me.position, target_position(tracker)) / rules::bullet_speed(2);
    if (tracker.random.chance(reversals / std::max(flight_turns, 15.0))) sense = -sense;
    return orbit_target(tracker, orbit, sense);
  };
}

Mover wander() {
  return [goal = Vec2{}, speed = 0.0](Tracker& tracker) mutable {
    Random& random = tracker.random;
    if (tracker.me.turn == 1 || is_blocked(tracker) || random.chance(0.03) ||
        distance(tracker.me.position, goal) < 20) {
      constexpr double margin = 60;
      goal = {random.uniform(margin, tracker.field().width - margin),
              random.uniform(margin, tracker.field().height - margin)};
      speed = random.uniform(4, rules::max_speed);
    }
    const Drive drive = go_to(tracker.me, goal);
    return Drive{std::clamp(drive.speed, -speed, speed), drive.turn_rate};
  };
}

Mover stop_and_go(Orbit orbit) {
  return [=, sense = 1.0, turns_left = 0](Tracker& tracker) mutable {
    const Enemy* target = tracker.target();
    // In ten turns the bot moves more than its own width, and it stops before even the fastest gun
    // has cooled.
    if (target != nullptr && target->shot_power > 0) turns_left = 10;
    if (is_blocked(tracker)) sense = -sense;
    turns_left = std::max(turns_left - 1, 0);
    return orbit_target(tracker, orbit, sense, turns_left > 0 ? rules::max_speed : 0);
  };
}

Mover ram(double lead) {
  return [=](Tracker& tracker) {
    const Enemy* target = tracker.target();
    if (target == nullptr) return go_to(tracker.me, middle_of(tracker.field()));
    const double turns = lead * distance(tracker.me.position, target->position) / rules::max_speed;
    return go_to(tracker.me, rules::nearest_fit(tracker.field(),
                                                target->position + target->velocity() * turns));
  };
}

Mover pincer(double range) {
  return [range](Tracker& tracker) {
    const Enemy* enemy = tracker.target();
    if (enemy == nullptr) return Drive{};
    Vec2 side = normalised(tracker.me.position - enemy->position);
    for (const Track& mate : tracker.teammates) {
      side = normalised(side * 1.5 + normalised(enemy->position - mate.position));
    }
    const Vec2 place = enemy->position + enemy->velocity() * 8 + side * range;
    return go_to(tracker.me, rules::nearest_fit(tracker.field(), place));
  };
}

Mover mirror() {
  return [](Tracker& tracker) {
    const Enemy* target = tracker.target();
    if (target == nullptr) return Drive{};
    const Vec2 ahead = rules::nearest_fit(tracker.field(), target->position + target->velocity());
    return go_to(tracker.me, middle_of(tracker.field()) * 2 - ahead);
  };
}

Mover minimum_risk() {
  return [goal = Vec2{}, last_stop = Vec2{}](Tracker& tracker) mutable {
    const Vec2 here = tracker.me.position;
    if (tracker.me.turn == 1) goal = here;
    const bool arrived = distance(here, goal) < 20 || !tracker.tick->events.collisions.empty();
    if (arrived || tracker.me.turn % 8 == 0) {
      // The current goal's risk is discounted, so that the bot does not keep switching between
      // goals.
      double least = arrived ? HUGE_VAL : 0.8 * risk_of(tracker, goal, last_stop);
      if (arrived) last_stop = here;
      for (int tries = 0; tries < 24; ++tries) {
        const Vec2 course = unit_vector(tracker.random.uniform(0, 360));
        const Vec2 place = here + course * tracker.random.uniform(60, 200);
        if (!rules::fits(tracker.field(), place + course * 15)) continue;
        if (const double risk = risk_of(tracker, place, last_stop); risk < least) {
          least = risk;
          goal = place;
        }
      }
    }
    return go_to(tracker.me, goal);
  };
}

}  // namespace epicycle::arena::sparring
