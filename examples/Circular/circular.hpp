// This bot circles its enemy, and fires where the enemy will be if it keeps its speed and turn
// rate.
#pragma once

#include <epicycle/canvas.hpp>
#include <epicycle/circular.hpp>
#include <epicycle/script.hpp>

using namespace epicycle;

class Circular : public ScriptedBot {
  Script run() override {
    TrackedBot enemy;
    while (true) {
      if (tick().events.scans.empty()) {
        intent().radar_turn_rate = rules::max_radar_turn_rate;
      } else {
        enemy.update(tick().events.scans.front(), tick().turn);
        const double bearing = direction_of(enemy.position - self().position);
        intent().radar_turn_rate = 2 * relative_angle(bearing - self().radar_direction);
        drive_round(enemy.position);
        shoot_at(enemy);
      }
      co_await next_turn();
    }
  }

  // Drives round the enemy. A shot that is aimed at where we are misses while we keep going
  // sideways.
  void drive_round(Vec2 enemy) {
    const double range = distance(self().position, enemy);
    const double inwards = std::clamp((range - 400) / 4, -45.0, 35.0);
    double course = direction_of(enemy - self().position) + side_ * (90 - inwards);
    double swerve = 0;
    while (swerve < 180 &&
           !rules::fits(game().field, self().position + unit_vector(course) * 100)) {
      course -= side_ * 5;
      swerve += 5;
    }
    if (swerve + inwards > 75) side_ = -side_;  // A wall would push us into the enemy.

    const double turn = relative_angle(course - self().direction);
    const bool is_behind = std::abs(turn) > 90;
    intent().turn_rate = is_behind ? relative_angle(turn + 180) : turn;
    intent().target_speed = is_behind ? -rules::max_speed : rules::max_speed;
  }

  // The gun turns now and fires on the next tick, so it aims from where we will be then.
  void shoot_at(const TrackedBot& enemy) {
    const double power = std::min(rules::max_power, self().energy / 5);
    const Vec2 muzzle = rules::drive(self(), intent().target_speed, intent().turn_rate).position;
    const Arc path = enemy.arc_from(tick().turn + 1, game().field);
    const Vec2 meeting = intercept(path, muzzle, rules::bullet_speed(power)).position();
    const double turn = relative_angle(direction_of(meeting - muzzle) - self().gun_direction);
    intent().gun_turn_rate = turn;
    if (is_aimed_) intent().firepower = power;
    is_aimed_ = std::abs(turn) <= rules::max_gun_turn_rate;

    if (!self().is_debugging) return;
    Canvas canvas;
    canvas.line(muzzle, meeting, {.color = "#FFD166", .opacity = 0.4});
    canvas.circle(meeting, rules::bot_radius, {.color = "#FFD166"});
    intent().debug_graphics = canvas.svg();
  }

  double side_ = 1;
  bool is_aimed_ = false;
};
