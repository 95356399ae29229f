#pragma once

#include <array>
#include <cstddef>

#include "fit/training_set.hpp"
#include "learning/knn.hpp"

namespace epicycle::fit {

/// The logarithms of a model's numbers: its weights, its exponents, and then the rest.
using Parameters = std::array<double, 2 * feature_count + 3>;

Parameters parameters_of(const KnnWeights& weights);
/// A feature that is not among `features` gets no weight.
KnnWeights weights_of(const Parameters& parameters, FeatureSet features);

struct Loss {
  /// The mean of -log(chance given to the right answer / chance under an even spread), in nats. It
  /// is below 0 for a model that knows anything.
  double value = 0;
  /// With the choice of neighbours held fixed.
  Parameters gradient{};
};

/// Replays a training set through the bot's own search, and answers at most `most_queries` of its
/// queries, evenly spaced from one that `phase` chooses.
Loss evaluate(const KnnWeights& weights, Knn::Size size, const TrainingSet& set,
              std::size_t most_queries, std::size_t phase);

}  // namespace epicycle::fit
