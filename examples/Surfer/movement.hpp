// Wave surfing: the bot circles its enemy, and meets each wave where the bullet is least likely.
#pragma once

#include <epicycle/intent.hpp>
#include <map>

#include "histogram.hpp"

class Movement {
 public:
  // Until we know better, the enemy is taken to fire head-on.
  Movement() { all_bullets_.add(0, 1); }

  void learn(const DetectedWave& wave) {
    if (!wave.bullet) return;
    const double factor = wave.factor_along(wave.bullet->direction);
    all_bullets_.add(factor, 0.9);
    bullets_[speed_segment(wave, wave.target)].add(factor, 0.9);
  }

  void drive(const Field& field, const Tick& tick, Vec2 enemy,
             const std::vector<DetectedWave>& waves, Intent& intent) {
    field_ = field;
    enemy_ = enemy;
    Move best{side_, rules::max_speed};
    const auto next = std::ranges::find_if(
        waves, [&](const Wave& wave) { return !wave.has_passed(tick.self.position, tick.turn); });
    if (next != waves.end()) {
      const Move moves[] = {best, {side_, 0}, {-side_, rules::max_speed}};
      best = std::ranges::min(moves, {}, [&](Move move) { return danger(move, *next, tick); });
    }
    side_ = best.side;
    steer(tick.self, best, intent);
  }

 private:
  // A move circles the enemy at some speed: anticlockwise if `side` is 1, and clockwise if -1.
  struct Move {
    double side;
    double speed;
  };

  // Plays a move forward until the wave has passed, and weighs the bullets that would hit us.
  double danger(Move move, const DetectedWave& wave, const Tick& tick) {
    Motion us = tick.self;
    Intent orders;
    FactorRange hit;
    for (int turn = tick.turn; !wave.has_passed(us.position, turn); ++turn) {
      steer(us, move, orders);
      us = rules::drive(us, orders.target_speed, orders.turn_rate);
      us.position = rules::nearest_fit(field_, us.position);
      hit = hit | wave.touch(us.position, turn + 1);
    }
    // Bullets from like moments count most, and the others help while there are few of those.
    const Histogram& alike = bullets_[speed_segment(wave, wave.target)];
    return alike.weight_within(hit) + 0.3 * all_bullets_.weight_within(hit);
  }

  // Drives round the enemy, some 500 units away, on a course that bends along the walls.
  void steer(const Motion& us, Move move, Intent& intent) const {
    // The course leans this many degrees away from a plain circle.
    const double outwards = std::clamp((500 - distance(us.position, enemy_)) / 4, -10.0, 35.0);
    double course = direction_of(us.position - enemy_) + move.side * (90 - outwards);
    // It then swerves until the point 140 units ahead is clear of the walls.
    for (int swerve = 0; swerve < 180; swerve += 5) {
      if (rules::fits(field_, us.position + unit_vector(course) * 140)) break;
      course += move.side * 5;
    }
    const bool is_behind = std::abs(relative_angle(course - us.direction)) > 90;
    intent.turn_rate = relative_angle(course - us.direction + (is_behind ? 180 : 0));
    intent.target_speed = is_behind ? -move.speed : move.speed;
    // A bot can stop at once, so that is the quickest way to reverse.
    if (intent.target_speed * us.speed < 0) intent.target_speed = 0;
  }

  // These count where the enemy's bullets have flown: all of them, and those of each segment.
  Histogram all_bullets_;
  std::map<int, Histogram> bullets_;
  Field field_;
  Vec2 enemy_;
  double side_ = 1;
};
