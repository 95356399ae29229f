// A guess-factor gun: it fires at the guess factor where its waves have most often met the enemy.
#pragma once

#include <epicycle/intent.hpp>
#include <map>
#include <utility>

#include "histogram.hpp"

class Gun {
 public:
  void start_round() { waves_.clear(); }

  // Call this once `intent` says how we drive.
  void shoot(const Tick& tick, const Scan& enemy, Intent& intent) {
    // The gun has turned since the last tick, for the shot that leaves on this one.
    if (is_aimed_ && !waves_.empty() && waves_.back().turn == tick.turn) {
      intent.firepower = waves_.back().power;
    }
    learn(tick.turn, enemy.position);

    // A wave goes out on every turn, with a bullet or without, since each one teaches us something.
    const double power = std::min({1.9, tick.self.energy / 8, enemy.energy / 4 + rules::min_power});
    const Vec2 muzzle = rules::drive(tick.self, intent.target_speed, intent.turn_rate).position;
    side_ = circling_side(enemy, muzzle, side_);
    const Wave wave = make_wave({tick.turn + 1, muzzle, power}, enemy.position, side_);
    const double gain = std::abs(enemy.speed) - std::abs(std::exchange(last_speed_, enemy.speed));
    const Segment segment{speed_segment(wave, enemy), gain > 0 ? 1 : gain < 0 ? -1 : 0};
    waves_.push_back({wave, segment});

    const double aim = wave.direction_at(visits_[segment].peak());
    intent.gun_turn_rate = relative_angle(aim - tick.self.gun_direction);
    is_aimed_ = std::abs(intent.gun_turn_rate) <= rules::max_gun_turn_rate;
  }

 private:
  // A segment says how fast the enemy crosses our sights, and whether it speeds up or slows down.
  using Segment = std::pair<int, int>;

  struct OurWave : Wave {
    Segment segment;
  };

  // Counts the guess factor that would have hit, for each wave that has reached the enemy.
  void learn(int turn, Vec2 enemy) {
    std::erase_if(waves_, [&](const OurWave& wave) {
      if (wave.turns_to(enemy, turn) > 0) return false;
      visits_[wave.segment].add(wave.factor_of(enemy), 0.99);
      return true;
    });
  }

  std::vector<OurWave> waves_;
  std::map<Segment, Histogram> visits_;
  double side_ = 1;
  double last_speed_ = 0;
  bool is_aimed_ = false;
};
