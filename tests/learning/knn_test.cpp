#include "learning/knn.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "game/random.hpp"

namespace epicycle {
namespace {

KnnWeights even_weights() {
  KnnWeights weights;
  weights.axes.fill({.weight = 5, .exponent = 1});
  return weights;
}

Wave wave_with_speed(double speed, Span reach = {-1, 1}) {
  Wave wave{.reach = reach};
  wave.features.set(feature("speed"), speed);
  return wave;
}

std::vector<std::size_t> serials(const std::vector<Knn::Neighbour>& neighbours) {
  std::vector<std::size_t> found(neighbours.size());
  std::ranges::transform(neighbours, found.begin(), &Knn::Neighbour::serial);
  return found;
}

}  // namespace

TEST(Knn, FindsTheNearestOfThoseItStillHolds) {
  const KnnWeights weights = even_weights();
  Knn knn(weights, {.capacity = 700, .neighbours = 10});
  Random random(1);
  std::vector<Wave> waves(1000);
  for (Wave& wave : waves) {
    for (float& feature : wave.features) feature = static_cast<float>(random.uniform());
    knn.add(wave, 0);
  }
  const auto apart = [&](std::size_t serial) {
    double sum = 0;
    for (std::size_t i = 0; i < feature_count; ++i) {
      sum += std::abs(weights.coordinate(i, waves[serial].features[i]) -
                      weights.coordinate(i, waves[0].features[i]));
    }
    return sum;
  };
  std::vector<std::size_t> held(700);
  std::iota(held.begin(), held.end(), 300);
  std::ranges::sort(held, {}, apart);

  const std::vector<std::size_t> found = serials(knn.nearest(waves[0]));
  ASSERT_EQ(found.size(), 10U);
  for (const std::size_t serial : found) {
    EXPECT_GE(serial, 300U);
    EXPECT_LT(apart(serial), apart(held[9]) + 0.4) << "more than rounding to bytes explains";
  }
}

TEST(Knn, RecencyPrefersTheLaterOfTwoAlike) {
  KnnWeights weights = even_weights();
  weights.recency = 2;
  Knn knn(weights, {.capacity = 10, .neighbours = 10});
  Wave wave = wave_with_speed(1);
  knn.add(wave, -0.5);
  wave.shot_number = 50;
  knn.add(wave, 0.5);
  EXPECT_NEAR(knn.recall(wave).peak(), 0.5, bin_width);
}

TEST(Knn, RecallsByFeatureAndRescalesToTheReach) {
  Knn knn(even_weights(), {.capacity = 10, .neighbours = 10});
  knn.add(wave_with_speed(1), 0.8);
  knn.add(wave_with_speed(0), -0.4);
  EXPECT_NEAR(knn.recall(wave_with_speed(0.9, {-1, 0.5})).peak(), 0.4, bin_width);
  EXPECT_NEAR(knn.recall(wave_with_speed(0.1, {-1, 0.5})).peak(), -0.4, bin_width);
}

TEST(Density, MassIsInterpolatedWithinABin) {
  Density even;
  even.normalise();
  EXPECT_NEAR(Cumulative(even).within({0.101, 0.351}), 0.1, 1e-5);
  EXPECT_NEAR(Cumulative(even).within({-9, 9}), 1, 1e-5);
  EXPECT_EQ(Cumulative(even).within({}), 0);
}

}  // namespace epicycle
