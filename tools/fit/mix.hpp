// How the models of one role share out one opponent.
#pragma once

#include <vector>

#include "fit/battle_log.hpp"

namespace epicycle::fit {

struct Mix {
  /// The best weights for the set's queries, by their chances as they stand.
  explicit Mix(const WaveSet& set);

  /// The chance that it gives to a query's answer.
  double chance(const Query& query) const;

  /// For each model of the table. They add up to 1.
  std::vector<double> weights;
  /// The mean of -log(chance of the answer / its chance under an even spread), in nats. It is below
  /// 0 for models that know anything.
  double loss = 0;
};

/// The part of every forecast that is spread evenly, so that one wild answer cannot rule the fit.
inline constexpr double doubt = 0.05;

}  // namespace epicycle::fit
