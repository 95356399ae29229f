#include "fit/loss.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace epicycle::fit {
namespace {

constexpr std::size_t recency_slot = 2 * feature_count;
constexpr std::size_t blur_slot = recency_slot + 1;
constexpr std::size_t sharpness_slot = recency_slot + 2;

// This part of each forecast is spread evenly, so that one wild answer cannot rule the fit.
constexpr double doubt = 0.2;

// A sharper model imitates the sparring guns better, and every other gun worse.
constexpr double sharpest = 2.5;

double log_likelihood(const Density& forecast, Span answer) {
  const double even = (answer.high - answer.low) / (2 * factor_limit);
  return std::log(doubt + (1 - doubt) * Cumulative(forecast).within(answer) / even);
}

// The slope of the log-likelihood against the vote in each bin, back through the sharpening and the
// blur.
Density vote_slope(const KnnWeights& weights, const Density& votes, const Density& forecast,
                   Span answer) {
  const double even = (answer.high - answer.low) / (2 * factor_limit);
  const double right = Cumulative(forecast).within(answer);
  const double scale = (1 - doubt) / (doubt * even + (1 - doubt) * right) * weights.sharpness;
  Density blurred = votes;
  blurred.blur(weights.blur);

  Density slope;
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    const auto start = static_cast<double>(bin);
    const double inside = std::clamp(bin_position(answer.high) - start, 0.0, 1.0) -
                          std::clamp(bin_position(answer.low) - start, 0.0, 1.0);
    slope[bin] = static_cast<float>(scale * (inside - right) * forecast[bin] / blurred[bin]);
  }
  slope.blur(weights.blur);  // A blur is its own transpose.
  return slope;
}

// Adds `pull` times the slope of the distance between two waves.
void add_distance_slope(const KnnWeights& weights, const Wave& a, const Wave& b, double pull,
                        Parameters& slope) {
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (a.features[i] == b.features[i] || weights.axes[i].weight == 0) continue;
    const auto [low, high] = std::minmax(a.features[i], b.features[i]);
    const KnnWeights::Axis& axis = weights.axes[i];
    const double near = weights.coordinate(i, low);
    const double far = weights.coordinate(i, high);
    // d(w x^e) / d(log e) = w x^e log(x^e).
    const auto bend = [&](double at) {
      return at * std::log(static_cast<float>(at / axis.weight));
    };
    slope[i] += pull * (far - near);
    slope[feature_count + i] += pull * (bend(far) - bend(near));
  }
  slope[recency_slot] +=
      pull * weights.recency * KnnWeights::log_age(std::max(a.shot_number - b.shot_number, 0));
}

void add_query(const KnnWeights& weights, const Knn& knn, const TrainingSet& set,
               const Sample& query, Loss& loss) {
  const std::vector<Knn::Neighbour> neighbours = knn.nearest(query.wave);
  const Density votes = knn.votes(query.wave, neighbours);
  const Density forecast = shape(weights, votes);
  const double score = log_likelihood(forecast, query.answer);
  loss.value -= score;
  if (neighbours.empty()) return;

  constexpr double nudge = 0.02;
  for (const auto& [slot, number] :
       {std::pair{blur_slot, &KnnWeights::blur}, {sharpness_slot, &KnnWeights::sharpness}}) {
    KnnWeights nudged = weights;
    nudged.*number *= std::exp(nudge);
    loss.gradient[slot] -= (log_likelihood(shape(nudged, votes), query.answer) - score) / nudge;
  }

  const Density slope = vote_slope(weights, votes, forecast, query.answer);
  for (const Knn::Neighbour& neighbour : neighbours) {
    const Sample& sample = set.samples[neighbour.serial];
    Density::Split split(
        from_scaled_factor(query.wave, to_scaled_factor(sample.wave, sample.answer.middle())));
    const double pull =
        neighbour.weight * std::lerp(slope[split.bin], slope[split.bin + 1], split.upper);
    if (std::abs(pull) > 1e-4)
      add_distance_slope(weights, query.wave, sample.wave, pull, loss.gradient);
  }
}

}  // namespace

Parameters parameters_of(const KnnWeights& weights) {
  Parameters parameters{};
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (weights.axes[i].weight == 0) continue;
    parameters[i] = std::log(weights.axes[i].weight);
    parameters[feature_count + i] = std::log(weights.axes[i].exponent);
  }
  parameters[recency_slot] = std::log(weights.recency);
  parameters[blur_slot] = std::log(weights.blur);
  parameters[sharpness_slot] = std::log(weights.sharpness);
  return parameters;
}

KnnWeights weights_of(const Parameters& parameters, FeatureSet features) {
  KnnWeights weights{.recency = std::exp(parameters[recency_slot]),
                     .blur = std::exp(parameters[blur_slot]),
                     .sharpness = std::min(std::exp(parameters[sharpness_slot]), sharpest)};
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (!features.contains(i)) continue;
    weights.axes[i] = {std::min(std::exp(parameters[i]), Knn::heaviest_axis),
                       std::exp(parameters[feature_count + i])};
  }
  return weights;
}

Loss evaluate(const KnnWeights& weights, Knn::Size size, const TrainingSet& set,
              std::size_t most_queries, std::size_t phase) {
  const std::size_t stride = 1 + set.queries.size() / most_queries;
  Knn knn(weights, size);
  Loss loss;
  double asked = 0;
  for (std::size_t i = phase % stride; i < set.queries.size(); i += stride) {
    const Sample& query = set.queries[i];
    while (knn.added() < set.samples.size() && set.samples[knn.added()].time <= query.time) {
      const Sample& sample = set.samples[knn.added()];
      knn.add(sample.wave, sample.answer.middle());
    }
    add_query(weights, knn, set, query, loss);
    ++asked;
  }
  loss.value /= std::max(asked, 1.0);
  for (double& slope : loss.gradient) slope /= std::max(asked, 1.0);
  return loss;
}

}  // namespace epicycle::fit
