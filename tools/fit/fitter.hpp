// Fits the models' weights to sets of waves. Each function takes at least one set, all
// of one role, and leaves the models of other roles alone.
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

}  // namespace epicycle::fit
