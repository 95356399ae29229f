#include "fit/loss.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "bot/learning/votes.hpp"

namespace epicycle::fit {
namespace {

using ByByte = std::array<float, Features::top_byte + 1>;

// Does what KnnModel::predict does, but with no rounding and for one case at a time. It can also
// work back from the answer to the slope of each parameter.
class Forecaster {
 public:
  explicit Forecaster(const KnnWeights& weights) : weights_(weights) {
    for (std::size_t i = 0; i < feature_count; ++i) {
      for (int byte = 0; byte <= Features::top_byte; ++byte) {
        coordinates_[i][byte] =
            static_cast<float>(weights.coordinate(i, 1.0 * byte / Features::top_byte));
      }
    }
  }

  double chance(const Case& asked) {
    count_votes(asked);
    blurred_ = votes_;
    blurred_.blur(weights_.blur);
    total_ = std::reduce(blurred_.begin(), blurred_.end());
    blurred_.normalise();
    forecast_ = sharpened(weights_, blurred_);
    return Cumulative(forecast_).within(asked.query->answer);
  }

  /// Adds `scale` times the slope of `right`, which `chance` has just given for that case.
  void add_slope(const Case& asked, double right, double scale, Parameters& slope) {
    const Density by_vote = slope_by_vote(asked.query->answer, right, scale, slope);
    float by_floor = 0;
    for (const auto& [distance, neighbour, nearness, factor] : cast_votes_) {
      const auto [upper, bin] = Density::Split(factor);
      const float rise = by_vote[bin + 1] - by_vote[bin];
      if (std::abs(factor) < factor_limit - bin_width) {
        slope[slot::scaling] +=
            (nearness - floor_.nearness) * rise / bin_width * factor * neighbour->log_stretch;
      }
      const auto by_weight = static_cast<float>(by_vote[bin] + upper * rise);
      by_floor -= by_weight;
      add_distance_slope(*asked.query, *neighbour, -nearness * by_weight, slope);
    }
    if (floor_.neighbour != nullptr) {
      add_distance_slope(*asked.query, *floor_.neighbour, -floor_.nearness * by_floor, slope);
    }
    for (std::size_t i = 0; i < feature_count; ++i) {
      by_coordinate_[i][asked.query->features.bytes[i]] += std::exchange(by_query_[i], 0);
    }
  }

  /// Adds what `add_slope` has gathered for the axes.
  void add_axis_slopes(Parameters& slope) const {
    for (std::size_t i = 0; i < feature_count; ++i) {
      const auto [weight, exponent] = weights_.axes[i];
      for (int byte = 0; byte <= Features::top_byte; ++byte) {
        const double base = KnnWeights::base(1.0 * byte / Features::top_byte);
        const double by_weight = by_coordinate_[i][byte] * std::pow(base, exponent);
        slope[slot::weight(i)] += by_weight;
        slope[slot::log_exponent(i)] += by_weight * weight * exponent * std::log(base);
      }
    }
  }

 private:
  struct Vote {
    float distance = 0;
    const Case::Neighbour* neighbour = nullptr;
    float nearness = 0;
    float factor = 0;
  };

  void count_votes(const Case& asked) {
    std::array<float, feature_count> query{};
    for (std::size_t i = 0; i < feature_count; ++i) {
      query[i] = coordinates_[i][asked.query->features.bytes[i]];
    }
    cast_votes_.clear();
    float least = 1e9F;
    for (const Case::Neighbour& neighbour : asked.neighbours) {
      std::array<float, 4> sums{static_cast<float>(weights_.recency) *
                                std::log(1 + neighbour.age / static_cast<float>(weights_.memory))};
#pragma GCC unroll 64
      for (std::size_t i = 0; i < feature_count; ++i) {
        sums[i % sums.size()] += std::abs(coordinates_[i][neighbour.features.bytes[i]] - query[i]);
      }
      cast_votes_.push_back({std::reduce(sums.begin(), sums.end()), &neighbour});
      least = std::min(least, cast_votes_.back().distance);
    }
    const auto nearness = [&](float distance) {
      return std::exp(std::max(least - distance, -20.0F));
    };
    floor_ = {};
    if (cast_votes_.size() > asked.count) {
      const auto last = cast_votes_.begin() + static_cast<std::ptrdiff_t>(asked.count);
      std::ranges::nth_element(cast_votes_, last, {}, &Vote::distance);
      floor_ = {last->distance, last->neighbour, nearness(last->distance + 0.01F)};
      cast_votes_.resize(asked.count);
    }
    votes_ = {};
    for (Vote& vote : cast_votes_) {
      vote.nearness = nearness(vote.distance);
      vote.factor = vote.neighbour->factor *
                    std::exp(static_cast<float>(weights_.scaling) * vote.neighbour->log_stretch);
      votes_.add(vote.factor, vote.nearness - floor_.nearness);
    }
  }

  void add_distance_slope(const Query& query, const Case::Neighbour& neighbour, float by_distance,
                          Parameters& slope) {
    if (std::abs(by_distance) < 1e-4F) return;
    const float aged = neighbour.age / static_cast<float>(weights_.memory);
    slope[slot::recency] += by_distance * std::log(1 + aged);
    slope[slot::log_memory] -= by_distance * weights_.recency * aged / (1 + aged);
    const Features ours = query.features;
    const Features theirs = neighbour.features;
    std::array<float, feature_count> pulls{};
    for (std::size_t i = 0; i < feature_count; ++i) {
      const int sign = (theirs.bytes[i] > ours.bytes[i]) - (theirs.bytes[i] < ours.bytes[i]);
      pulls[i] = by_distance * static_cast<float>(sign);
      by_query_[i] -= pulls[i];
    }
    for (std::size_t i = 0; i < feature_count; ++i) by_coordinate_[i][theirs.bytes[i]] += pulls[i];
  }

  // Works back through the sharpening and the blur, whose own slopes are added on the way.
  Density slope_by_vote(FactorRange answer, double right, double scale, Parameters& slope) const {
    Density outside = forecast_;
    outside.clear(answer);
    Density by_blurred;
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      const auto by_log = static_cast<float>(scale * weights_.sharpness *
                                             (forecast_[bin] * (1 - right) - outside[bin]));
      slope[slot::log_sharpness] += by_log * std::log(blurred_[bin] + least_vote);
      by_blurred[bin] = by_log / (blurred_[bin] + least_vote);
    }
    const float mean =
        std::transform_reduce(by_blurred.begin(), by_blurred.end(), blurred_.begin(), 0.0F);
    for (float& each : by_blurred) each = (each - mean) / total_;

    constexpr double nudge = 0.01;
    Density wider = votes_;
    wider.blur(weights_.blur * std::exp(nudge));
    slope[slot::log_blur] +=
        std::transform_reduce(by_blurred.begin(), by_blurred.end(), wider.begin(), 0.0) / nudge;
    by_blurred.blur(weights_.blur);  // A blur is its own transpose.
    return by_blurred;
  }

  const KnnWeights& weights_;
  std::array<ByByte, feature_count> coordinates_{};
  std::array<ByByte, feature_count> by_coordinate_{};
  /// The members from here on describe the last case.
  std::vector<Vote> cast_votes_;
  /// The nearest neighbour that was left out, if any was.
  Vote floor_;
  std::array<float, feature_count> by_query_{};
  Density votes_;
  float total_ = 0;
  Density blurred_;
  Density forecast_;
};

}  // namespace

std::vector<Case> find_cases(const ModelSpec& model, const WaveSet& set) {
  std::span<const Sample> samples;
  if (set.samples.contains(model.learns_from)) samples = set.samples.at(model.learns_from);
  Knn knn(*model.metric, model.size.neighbours * 3 / 2);
  std::vector<Case> cases;
  for (const Query& query : set.queries) {
    while (knn.added() < samples.size() && samples[knn.added()].time <= query.time) {
      knn.add(samples[knn.added()].features);
    }
    Case& asked = cases.emplace_back(Case{&query, {}, model.size.neighbours});
    for (const Knn::Neighbour& neighbour : knn.nearest(query.features)) {
      const Sample& sample = samples[neighbour.serial];
      const double factor = sample.answer.middle();
      const double stretch =
          factor < 0 ? query.reach.low / sample.reach.low : query.reach.high / sample.reach.high;
      asked.neighbours.push_back({sample.features, static_cast<float>(factor),
                                  std::log(static_cast<float>(stretch)),
                                  static_cast<float>(knn.added() - 1 - neighbour.serial)});
    }
  }
  return cases;
}

std::vector<double> chances_of(const KnnWeights& weights, std::span<const Case> cases) {
  Forecaster forecaster(weights);
  std::vector<double> chances;
  for (const Case& asked : cases) chances.push_back(forecaster.chance(asked));
  return chances;
}

double loss_of(const KnnWeights& weights, std::span<const Case> cases, Parameters& gradient) {
  Forecaster forecaster(weights);
  gradient.assign(slot::count, 0);
  double loss = 0;
  for (const Case& asked : cases) {
    const double right = forecaster.chance(asked);
    const double mixed = asked.rest + asked.share * right;
    loss -= std::log(mixed);
    if (!asked.neighbours.empty())
      forecaster.add_slope(asked, right, -asked.share / mixed, gradient);
  }
  forecaster.add_axis_slopes(gradient);
  const auto count = static_cast<double>(cases.size());
  for (double& slope : gradient) slope /= count;
  return loss / count;
}

}  // namespace epicycle::fit
