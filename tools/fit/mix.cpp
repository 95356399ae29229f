#include "fit/mix.hpp"

#include <cmath>
#include <numeric>

namespace epicycle::fit {
namespace {

constexpr int refinements = 40;

double even_chance(const Query& query) {
  return (query.answer.high - query.answer.low) / (2 * factor_limit);
}

}  // namespace

// This is the expectation-maximisation algorithm.
Mix::Mix(const WaveSet& set) {
  const std::size_t models = set.queries.front().chances.size();
  weights.assign(models, 1.0 / static_cast<double>(models));
  for (int pass = 0; pass < refinements; ++pass) {
    std::vector<double> credit(models, 1e-9);
    for (const Query& query : set.queries) {
      const double total = chance(query);
      for (std::size_t m = 0; m < models; ++m) credit[m] += weights[m] * query.chances[m] / total;
    }
    const double total = std::reduce(credit.begin(), credit.end());
    for (std::size_t m = 0; m < models; ++m) weights[m] = credit[m] / total;
  }
  for (const Query& query : set.queries) {
    loss -= std::log(chance(query) / even_chance(query)) / static_cast<double>(set.queries.size());
  }
}

double Mix::chance(const Query& query) const {
  return doubt * even_chance(query) +
         (1 - doubt) *
             std::transform_reduce(weights.begin(), weights.end(), query.chances.begin(), 0.0);
}

}  // namespace epicycle::fit
