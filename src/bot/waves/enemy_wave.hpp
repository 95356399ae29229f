// An enemy's wave as the movement sees it: with the chance of being hit in each part of it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "bot/waves/danger.hpp"

namespace epicycle {

/// Says whom a shot was meant for. In a duel it is always us.
struct Targeting {
  /// The chance that the shot was aimed at us.
  double aimed_at_us = 1;
  /// The chance that the bullet is at each guess factor of our wave, on its way to another bot.
  Density strays{};

  /// Whether a bullet at that guess factor was more likely aimed at us than at another bot.
  /// `danger` is how the enemy aims at us.
  bool is_meant_for_us(const Density& danger, double factor) const {
    return aimed_at_us * danger[bin_of(factor)] >= strays[bin_of(factor)];
  }
};

/// A wave that may hit us, with its forecast and the shadows that friendly bullets cast on it.
class EnemyWave {
 public:
  EnemyWave(const LoggedWave& of, Forecast forecast_of)
      : wave(of), forecast(std::move(forecast_of)) {}

  LoggedWave wave;
  Forecast forecast;
  Targeting targeting{};

  void add_shadow(int bullet_id, const Shadow& shadow);
  /// Takes back the shadow of a bullet that ended on `turn`, if it had yet to be cast. Returns
  /// whether it had.
  bool drop_shadow(int bullet_id, int turn);

  /// Works out the chances below. Call it after any change of the forecast or the shadows. `danger`
  /// is where the bullet is expected if it was aimed at us.
  void assess(const Settings& settings, const Density& danger);

  /// Returns the chance that the bullet is within `range`, and gets as far as us.
  double chance(FactorRange range) const { return danger_.within(range); }
  const Cumulative& danger() const { return danger_; }

  /// Returns the chance of a hit on a bot that stands at the safest guess factor within `range`.
  double least_chance(FactorRange range) const {
    const std::size_t low = bin_of(range.low);
    const std::size_t count = bin_of(range.high) + 1 - low;
    const auto level = static_cast<std::size_t>(std::bit_width(count)) - 1;
    return std::min(least_[level][low], least_[level][low + count - (std::size_t{1} << level)]);
  }
  /// Returns the guess factors that a bot covers if it stands at the safest one within `range`.
  FactorRange safest_place(FactorRange range) const;

  /// Returns the ranges in which a bullet cannot get past unnoticed: the shadows, where it hits a
  /// bullet of ours, and `swept`, where it hits us. They do not overlap.
  std::vector<FactorRange> ruled_out_ranges(FactorRange swept) const;

 private:
  struct BulletShadow : Shadow {
    int bullet_id;
  };

  std::vector<BulletShadow> shadows_;
  /// Where the bullet may be, without the parts that the shadows hide.
  Cumulative danger_;
  /// Half our width, in guess factors.
  double half_width_ = 0;
  /// A sparse table of minima: entry [n][bin] is the least chance of a hit on a bot that is centred
  /// on any of the 2^n bins from `bin` on. Two entries then cover any range.
  std::array<Density, std::bit_width(bin_count)> least_;
};

}  // namespace epicycle
