#pragma once

#include <span>

#include "fit/loss.hpp"

namespace epicycle::fit {

/// The weights with the least loss on `sets`, found by `steps` of Adam (Kingma and Ba, 2015) from
/// the model's own. A pull back towards those keeps features that these few opponents happen not to
/// need.
KnnWeights fit_weights(const ModelSpec& model, std::span<const TrainingSet* const> sets,
                       std::size_t steps);

}  // namespace epicycle::fit
