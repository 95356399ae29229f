#include "bot/learning/knn.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "api/game/random.hpp"
#include "bot/models/knn_model.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {
namespace {

KnnWeights even_weights() {
  KnnWeights weights;
  weights.axes.fill({.weight = 5, .exponent = 1});
  return weights;
}

LoggedWave wave_with_speed(double speed, FactorRange reach = {-1, 1}) {
  LoggedWave wave{{}, reach};
  wave.features.set(feature("speed"), speed);
  return wave;
}

Features random_features(Random& random) {
  Features features;
  for (std::size_t i = 0; i < feature_count; ++i) features.set(i, random.uniform());
  return features;
}

std::vector<std::size_t> serials(const std::vector<Knn::Neighbour>& neighbours) {
  std::vector<std::size_t> found(neighbours.size());
  std::ranges::transform(neighbours, found.begin(), &Knn::Neighbour::serial);
  return found;
}

// The guess factor that a model expects most, after two waves.
double recalled(const KnnWeights& weights, const LoggedWave& first, double first_factor,
                const LoggedWave& second, double second_factor, const LoggedWave& asked) {
  const ModelSpec spec{.name = "test",
                       .role = Role::danger,
                       .size = {10, 10},
                       .metric = std::make_shared<Metric>(weights, 10)};
  KnnModel model(spec);
  model.learn(first, first_factor);
  model.learn(second, second_factor);
  return model.predict(asked, {Settings(), {}, {}}).peak();
}

}  // namespace

TEST(Knn, FindsWhatSortingAllThatItHoldsWould) {
  Random random(1);
  KnnWeights weights = even_weights();
  weights.recency = 2;
  for (const std::size_t added : {1, 9, 32, 33, 699, 700, 701, 1500}) {
    const Metric metric(weights, 700);
    Knn knn(metric, 10);
    std::vector<Features> waves(added);
    for (Features& wave : waves) knn.add(wave = random_features(random));
    const Features asked = random_features(random);
    const auto rank = [&](std::size_t serial) {
      int steps = metric.age_penalties((added - 1) % 700)[serial % 700];
      for (std::size_t axis = 0; axis < metric.axis_count(); ++axis) {
        steps += std::abs(metric.coordinate(axis, waves[serial]) - metric.coordinate(axis, asked));
      }
      return std::pair(std::min(steps, 255), added - serial);
    };
    std::vector<std::size_t> held(std::min<std::size_t>(added, 700));
    std::iota(held.begin(), held.end(), added - held.size());
    std::ranges::sort(held, {}, rank);
    held.resize(std::min<std::size_t>(held.size(), 10));
    std::ranges::sort(held, std::greater());
    EXPECT_EQ(serials(knn.nearest(asked)), held) << added;
  }
}

TEST(Knn, EveryInstructionSetMeasuresAndFindsTheSame) {
  Random random(1);
  constexpr std::size_t columns = 4;
  const std::array<std::uint8_t, 3> query{10, 50, 90};
  std::vector<Column> points(columns * query.size());
  for (Column& column : points) std::ranges::generate(column, [&] { return random.below(150); });
  const std::vector<std::uint8_t> penalties(columns * column_size, 20);
  const auto found_by = [&](auto run) {
    std::vector<Column> distances(columns);
    run(MeasureDistances{points, query, penalties.data(), distances});
    std::vector<std::uint32_t> slots(columns * column_size);
    slots.resize(run(FindWithin{distances, 120, slots.data()}));
    return std::pair(distances, slots);
  };
  const auto baseline = found_by([](const auto& kernel) { return kernel(simd::Baseline()); });
  EXPECT_TRUE(baseline == found_by([](const auto& kernel) { return simd::run(kernel); }));
  EXPECT_GT(baseline.second.size(), 10U);
}

TEST(Knn, OfWavesThatAreAllAlikeTheNewestAreTakenAndAllCount) {
  const Metric metric(even_weights(), 100);
  Knn knn(metric, 3);
  for (int i = 0; i < 101; ++i) knn.add({});
  EXPECT_THAT(serials(knn.nearest({})), testing::ElementsAre(100, 99, 98));
  EXPECT_GT(knn.nearest({}).back().weight, 0);
}

TEST(Knn, RecencyPrefersTheLaterOfTwoAlike) {
  KnnWeights weights = even_weights();
  weights.recency = 2;
  const LoggedWave wave = wave_with_speed(1);
  EXPECT_NEAR(recalled(weights, wave, -0.5, wave, 0.5, wave), 0.5, bin_width);
}

TEST(Knn, RecallsByFeatureAndRescalesToTheReachAsFarAsItIsToldTo) {
  KnnWeights weights = even_weights();
  const auto at_speed = [&](double speed) {
    return recalled(weights, wave_with_speed(1), 0.8, wave_with_speed(0), -0.4,
                    wave_with_speed(speed, {-1, 0.5}));
  };
  EXPECT_NEAR(at_speed(0.9), 0.4, bin_width);
  EXPECT_NEAR(at_speed(0.1), -0.4, bin_width);
  weights.scaling = 0;
  EXPECT_NEAR(at_speed(0.9), 0.8, bin_width);
}

TEST(Density, PowersAreTheLibrarysAndTheSameWithEveryInstructionSet) {
  Density plain = Density::around(0.3, 0.2);
  Density fastest = plain;
  const Density before = plain;
  RaiseToPower{plain, 2.5F}(simd::Baseline());
  fastest.raise(2.5);
  EXPECT_TRUE(plain == fastest);
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    EXPECT_NEAR(plain[bin] / std::pow(before[bin], 2.5), 1, 1e-4);
  }
}

TEST(Density, WithinReachIsTheMassRoundEachBin) {
  const Cumulative cumulative(Density::around(-1.1, 0.3));
  for (const double half_width : {0.004, 0.07, 3.0}) {
    const Density chance = cumulative.mass_within(half_width);
    for (std::size_t bin = 0; bin < bin_count; ++bin) {
      const double factor = factor_of_bin(bin);
      EXPECT_NEAR(chance[bin], cumulative.within({factor - half_width, factor + half_width}),
                  0.01 * half_width);
    }
  }
}

TEST(Density, MassIsInterpolatedWithinABin) {
  Density even;
  even.normalise();
  EXPECT_NEAR(Cumulative(even).within({0.101, 0.351}), 0.1, 1e-5);
  EXPECT_NEAR(Cumulative(even).within({-9, 9}), 1, 1e-5);
  EXPECT_EQ(Cumulative(even).within({}), 0);
}

}  // namespace epicycle
