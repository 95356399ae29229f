#pragma once

#include <span>
#include <utility>
#include <vector>

#include "learning/density.hpp"
#include "movement/danger.hpp"
#include "movement/targeting.hpp"
#include "settings/settings.hpp"
#include "tracking/shadow.hpp"
#include "tracking/wave.hpp"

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
  double chance(Span span) const {
    double mass = danger_.within(span);
    for (const Span shade : shaded_) mass -= danger_.within(span & shade);
    return mass;
  }

  /// The safest place for a bot to stand among the guess factors in `range`.
  struct Refuge {
    Span span;
    double chance;
  };
  Refuge refuge(Span range) const;

  /// The disjoint spans in which the bullet would have shown itself: the shadows, and `swept`.
  std::vector<Span> watched(Span swept) const;

 private:
  struct CastShadow : Shadow {
    int bullet_id;
  };

  std::vector<CastShadow> shadows_;
  /// The shadows, merged.
  std::vector<Span> shaded_;
  Cumulative danger_;
  /// A bot's half-width, and the chance of a hit on one that is centred on each bin.
  double half_width_ = 0;
  Density standing_;
};

}  // namespace epicycle
