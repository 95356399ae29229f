#pragma once

#include <span>

#include "fit/loss.hpp"

namespace epicycle::fit {

/// The weights that does best on `sets`, found by `steps` of Adam (Kingma and Ba, 2015) from
/// `start`. A pull back towards `start` keeps features that these few opponents happen not to need.
KnnWeights fit_weights(const KnnWeights& start, Knn::Size size,
                       std::span<const TrainingSet* const> sets, std::size_t steps);

}  // namespace epicycle::fit
