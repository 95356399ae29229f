// The loss that the fit minimises for one nearest-neighbour model, and its gradient.
#pragma once

#include <span>
#include <vector>

#include "fit/battle_log.hpp"
#include "fit/parameters.hpp"

namespace epicycle::fit {

/// A query, with the neighbours that the bot's own search finds for it among the earlier samples.
struct Case {
  struct Neighbour {
    Features features;
    float factor;
    /// The logarithm of the query's reach over the neighbour's, on the side of that guess factor.
    float log_stretch;
    /// How many samples came after the neighbour.
    float age;
  };

  const Query* query;
  /// There are more neighbours than the `count` that the model takes, so that other weights can
  /// choose other ones.
  std::vector<Neighbour> neighbours;
  std::size_t count;
  /// The model's weight in the mix for this opponent, and the chance that the rest of the mix gives
  /// to the answer.
  double share = 1;
  double rest = 0;
};

std::vector<Case> find_cases(const ModelSpec& model, const WaveSet& set);

/// Returns the chance that `weights` give to the answer of each case.
std::vector<double> chances_of(const KnnWeights& weights, std::span<const Case> cases);

/// Returns the mean of -log(chance that the mix gives to the answer). Its slope against each
/// parameter goes to `gradient`.
double loss_of(const KnnWeights& weights, std::span<const Case> cases, Parameters& gradient);

}  // namespace epicycle::fit
