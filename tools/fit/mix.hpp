// Finds the mixture of the models of one role that explains one opponent best.
#pragma once

#include <vector>

#include "fit/battle_log.hpp"

namespace epicycle::fit {

struct Mix {
  /// Finds the best weights for the set's queries, by their chances as they stand.
  explicit Mix(const WaveSet& set);

  /// Returns the chance that the mixture gives to a query's answer.
  double chance(const Query& query) const;

  /// There is a weight for each model of the table, and they add up to 1.
  std::vector<double> weights;
  /// The mean of -log(chance of the answer / its chance under an even spread), in nats. It is below
  /// 0 for models that know anything.
  double loss = 0;
};

/// The part of every forecast that is spread evenly, so that one wild answer cannot rule the fit.
inline constexpr double doubt = 0.05;

}  // namespace epicycle::fit
