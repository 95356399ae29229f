#include "fit/descent.hpp"

#include <cmath>

namespace epicycle::fit {
namespace {

constexpr std::size_t queries_a_step = 400;
constexpr double first_rate = 0.08;
constexpr double pull_back = 0.005;
constexpr double mean_retention = 0.85;
constexpr double square_retention = 0.98;

}  // namespace

KnnWeights fit_weights(const ModelSpec& model, std::span<const TrainingSet* const> sets,
                       std::size_t steps) {
  const Parameters origin = parameters_of(model.weights);
  Parameters parameters = origin;
  Parameters mean{};
  Parameters square{};
  for (std::size_t step = 0; step < steps; ++step) {
    const TrainingSet& set = *sets[step % sets.size()];
    const Loss loss = evaluate(weights_of(parameters, model.features), model.size, set,
                               queries_a_step, step / sets.size());
    const auto taken = static_cast<double>(step + 1);
    const double rate = first_rate * (1 - taken / static_cast<double>(steps + 1));
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      const double slope = loss.gradient[i] + pull_back * (parameters[i] - origin[i]);
      mean[i] = std::lerp(slope, mean[i], mean_retention);
      square[i] = std::lerp(slope * slope, square[i], square_retention);
      const double spread = std::sqrt(square[i] / (1 - std::pow(square_retention, taken)));
      parameters[i] -= rate * mean[i] / (spread + 1e-9);
    }
  }
  return weights_of(parameters, model.features);
}

}  // namespace epicycle::fit
