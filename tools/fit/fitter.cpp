#include "fit/fitter.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <memory>
#include <nlopt.hpp>
#include <stdexcept>
#include <vector>

#include "fit/loss.hpp"
#include "fit/mix.hpp"

namespace epicycle::fit {
namespace {

// The fit has converged once two passes over all models gain less than this, in nats.
constexpr double least_gain = 0.0015;
constexpr int most_passes = 40;
// Other weights would find other neighbours, so a step goes only so far before they are found
// again.
constexpr int evaluations_a_step = 12;
constexpr double longest_step = 0.6;
// A unit of an axis's weight must gain this much, in nats.
constexpr double price_of_weight = 0.0001;
// An axis with less than this fraction of all the weight is not worth its time in the search.
constexpr double lightest_axis = 0.015;

// Has one model answer the queries, and returns its cases, with the rest of each set's mix as it
// stands.
std::vector<Case> answer_by(ModelTable models, std::size_t index, std::span<WaveSet> sets) {
  std::vector<Case> all;
  for (WaveSet& set : sets) {
    std::vector<Case> cases = find_cases(models[index], set);
    const std::vector<double> chances = chances_of(models[index].metric->weights(), cases);
    for (std::size_t i = 0; i < cases.size(); ++i) set.queries[i].chances[index] = chances[i];
    const Mix mix(set);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      cases[i].share = (1 - doubt) * mix.weights[index];
      cases[i].rest = mix.chance(set.queries[i]) - cases[i].share * chances[i];
    }
    std::ranges::move(cases, std::back_inserter(all));
  }
  return all;
}

// The optimiser works best if the loss curves about as much as a unit parabola.
constexpr double loss_scale = 100;

struct Objective {
  static double call(const Parameters& parameters, Parameters& gradient, void* data) {
    Objective& self = *static_cast<Objective*>(data);
    double loss = loss_of(weights_of(parameters), self.cases, gradient);
    for (std::size_t i = 0; i < feature_count; ++i) {
      loss += price_of_weight * parameters[slot::weight(i)];
      gradient[slot::weight(i)] += price_of_weight;
    }
    if (loss < self.least_loss) {
      self.least_loss = loss;
      self.best = parameters;
    }
    for (double& slope : gradient) slope *= loss_scale;
    return loss * loss_scale;
  }

  std::span<const Case> cases;
  Parameters best{};
  double least_loss = std::numeric_limits<double>::infinity();
};

KnnWeights pruned(KnnWeights weights) {
  double total = 0;
  for (const KnnWeights::Axis& axis : weights.axes) total += axis.weight;
  for (KnnWeights::Axis& axis : weights.axes) {
    if (axis.weight < lightest_axis * total) axis.weight = 0;
  }
  return weights;
}

void step(ModelSpec& model, std::span<const Case> cases) {
  Parameters parameters = parameters_of(model.metric->weights());
  Parameters low = lowest_parameters();
  Parameters high = highest_parameters(model.features);
  for (std::size_t i = 0; i < slot::count; ++i) {
    parameters[i] = std::clamp(parameters[i], low[i], high[i]);
    const double reach = longest_step * (i < feature_count ? std::max(parameters[i], 0.5) : 1);
    low[i] = std::max(low[i], parameters[i] - reach);
    high[i] = std::min(high[i], parameters[i] + reach);
  }
  Objective objective{cases};
  nlopt::opt optimiser(nlopt::LD_LBFGS, slot::count);
  optimiser.set_lower_bounds(low);
  optimiser.set_upper_bounds(high);
  optimiser.set_maxeval(evaluations_a_step);
  optimiser.set_min_objective(Objective::call, &objective);
  try {
    optimiser.optimize(parameters);
  } catch (const std::runtime_error&) {
    // At the optimum, rounding fails its line search. The best point so far stands.
    if (objective.best.empty()) throw;
  }
  model.metric = std::make_shared<Metric>(pruned(weights_of(objective.best)), model.size.capacity);
}

std::vector<std::size_t> fitted_of(ModelTable models, Role role) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < models.size(); ++index) {
    const ModelSpec& model = models[index];
    if (model.role == role && model.is_fitted()) indices.push_back(index);
  }
  return indices;
}

double mean_loss(std::span<const WaveSet> sets) {
  double loss = 0;
  double queries = 0;
  for (const WaveSet& set : sets) {
    loss += Mix(set).loss * static_cast<double>(set.queries.size());
    queries += static_cast<double>(set.queries.size());
  }
  return loss / queries;
}

}  // namespace

double answer_queries(ModelTable models, std::span<WaveSet> sets) {
  for (const std::size_t index : fitted_of(models, sets.front().role))
    answer_by(models, index, sets);
  return mean_loss(sets);
}

int fit_models(std::span<ModelSpec> models, std::span<WaveSet> sets) {
  std::vector<double> losses{answer_queries(models, sets)};
  const auto has_converged = [&] {
    return losses.size() > 2 && losses[losses.size() - 3] - losses.back() < least_gain;
  };
  while (!has_converged() && std::ssize(losses) <= most_passes) {
    for (const std::size_t index : fitted_of(models, sets.front().role)) {
      step(models[index], answer_by(models, index, sets));
      answer_by(models, index, sets);
    }
    losses.push_back(mean_loss(sets));
  }
  return static_cast<int>(losses.size()) - 1;
}

}  // namespace epicycle::fit
