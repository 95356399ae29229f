#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "bot/learning/density.hpp"
#include "bot/movement/danger.hpp"
#include "bot/movement/targeting.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/shadow.hpp"
#include "bot/tracking/wave.hpp"

namespace epicycle {

/// An enemy wave that may hit us, with the chance of its bullet being in any part of it.
class EnemyWave {
 public:
  EnemyWave(const Wave& of, Forecast forecast_of) : wave(of), forecast(std::move(forecast_of)) {}

  Wave wave;
  Forecast forecast;
  Targeting targeting{};

  void add_shadow(int bullet_id, const Shadow& shadow);
  /// Takes back the shadow that a bullet which ended on `turn` had yet to cast.
  bool drop_shadow(int bullet_id, int turn);

  /// Must follow any change of the danger or the shadows. `danger` supposes that we are the target.
  void assess(const DangerSettings& settings, const Density& danger);

  /// The chance that the bullet is within `span`, and gets as far as us.
  double chance(Span span) const { return danger_.within(span); }
  const Cumulative& danger() const { return danger_; }

  /// The least chance of a hit on a bot that stands among the guess factors in `range`, and the
  /// span that it then covers.
  double least_chance(Span range) const {
    const std::size_t low = bin_of(range.low);
    const std::size_t count = bin_of(range.high) + 1 - low;
    const auto level = static_cast<std::size_t>(std::bit_width(count)) - 1;
    return std::min(least_[level][low], least_[level][low + count - (std::size_t{1} << level)]);
  }
  Span refuge(Span range) const;

  /// The disjoint spans in which the bullet would have shown itself: the shadows, and `swept`.
  std::vector<Span> watched(Span swept) const;

 private:
  struct CastShadow : Shadow {
    int bullet_id;
  };

  std::vector<CastShadow> shadows_;
  /// Without what the shadows hide.
  Cumulative danger_;
  /// A bot's half-width.
  double half_width_ = 0;
  /// For each n, the least chance of a hit on a bot that is centred on one of the 2^n bins from
  /// each bin on.
  std::array<Density, std::bit_width(bin_count)> least_;
};

}  // namespace epicycle
