// In each of these there is at least one set, and all are of one role. The models of other roles
// are left alone.
#pragma once

#include <span>

#include "fit/battle_log.hpp"

namespace epicycle::fit {

/// Has each model with a metric answer the queries. Returns the mean loss over all of them.
double answer_queries(ModelTable models, std::span<WaveSet> sets);

/// Fits the models together, starting from the weights that they have. Each set has its own mix, so
/// each model is drawn to the opponents that it explains best, and comes to stand for a family of
/// them. Returns how many passes that took.
int fit_models(std::span<ModelSpec> models, std::span<WaveSet> sets);

/// A prior is mostly the weight that the model earns on average. The queries must be answered.
void fit_priors(std::span<ModelSpec> models, std::span<const WaveSet> sets);

}  // namespace epicycle::fit
