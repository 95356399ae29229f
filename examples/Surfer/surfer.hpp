// This bot is for duels. It dodges by wave surfing, and aims with a guess-factor gun.
#pragma once

#include <epicycle/script.hpp>
#include <epicycle/waves.hpp>

#include "gun.hpp"
#include "movement.hpp"

using namespace epicycle;

class Surfer : public ScriptedBot {
  // What was learned of one enemy is of no use against the next.
  void on_game_started() override {
    movement_ = {};
    gun_ = {};
  }

  void on_tick() override {
    detector_.update(game(), tick());
    for (const DetectedWave& wave : detector_.ended()) movement_.learn(wave);
  }

  Script run() override {
    gun_.start_round();
    while (true) {
      if (tick().events.scans.empty()) {
        intent().radar_turn_rate = rules::max_radar_turn_rate;
      } else {
        const Scan& enemy = tick().events.scans.front();
        const double bearing = direction_of(enemy.position - self().position);
        intent().radar_turn_rate = 2 * relative_angle(bearing - self().radar_direction);
        movement_.drive(game().field, tick(), enemy.position, detector_.flying(), intent());
        gun_.shoot(tick(), enemy, intent());
      }
      co_await next_turn();
    }
  }

  WaveDetector detector_;
  Movement movement_;
  Gun gun_;
};
