#include "bot/learning/network.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <fstream>

#include "api/game/random.hpp"
#include "bot/learning/learning_kernel.hpp"
#include "bot/models/network_inputs.hpp"
#include "bot/models/table.hpp"
#include "bot/models/trained.hpp"
#include "bot/models/visit_counts.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {
namespace {

// tests/tools/train/trainer_test.py makes the same numbers.
std::vector<float> wavy_numbers(std::size_t count, double scale) {
  std::vector<float> numbers(count);
  for (std::size_t i = 0; i < count; ++i)
    numbers[i] = static_cast<float>(scale * std::sin(static_cast<double>(i * i % 1009)));
  return numbers;
}

// This is the number of weights for a context of 5 numbers and 3 channels.
constexpr std::size_t small_network = (6 + 3 * 81) * 80 + 32 * (3 + 32);

TEST(Network, ForecastsAsTheTrainerDoes) {
  NetworkInputs inputs{wavy_numbers(5, 1), std::vector<Cells>(3)};
  const std::vector<float> levels = wavy_numbers(3 * cell_count, 1);
  for (std::size_t i = 0; i < levels.size(); ++i) inputs.channels[i % 3][i / 3] = levels[i];
  const Density forecast = Network(wavy_numbers(small_network, 0.2), 5, 3).predict(inputs);

  std::ifstream file(EPICYCLE_SOURCE_DIR "/tests/tools/train/wavy_forecast.txt");
  Cells expected{};
  for (float& chance : expected) ASSERT_TRUE(file >> chance);
  for (std::size_t cell = 1; cell < cell_count; ++cell) {
    const float chance = (3 * expected[cell] + expected[cell - 1]) / 8;
    EXPECT_NEAR(forecast[2 * cell], chance, 0.02 * chance) << cell;
  }
}

TEST(Network, RefusesTheWeightsOfAnotherShape) {
  for (const std::size_t count : {small_network - 1, small_network + 1})
    EXPECT_THROW(Network(wavy_numbers(count, 1), 5, 3), std::invalid_argument);
}

TEST(Network, EveryInstructionSetGivesTheSameBits) {
  Random random(1);
  std::vector<Cells> rows(50);
  for (Cells& row : rows) std::ranges::generate(row, [&] { return random.uniform(-1, 1); });
  Cells plain{};
  Cells fastest{};
  const std::vector<float> weights = wavy_numbers(rows.size(), 1);
  AddWeightedRows{weights, rows, plain}(simd::Baseline());
  simd::run(AddWeightedRows{weights, rows, fastest});
  EXPECT_EQ(plain, fastest);
  EXPECT_NE(plain, Cells{});
}

TEST(Network, TheShippedOnesWereTrainedOnTodaysModelsAndFeatures) {
  for (const auto& [name, trained] :
       {std::pair("network", trained_gun), std::pair("danger-network", trained_danger)}) {
    EXPECT_TRUE(std::ranges::equal(trained.models, model_named(model_table(), name).above) &&
                std::ranges::equal(trained.features, feature_table, {}, {}, &Feature::name))
        << "Run scripts/train";
  }
}

TEST(NetworkInputs, GoByNameAndAreNeutralForWhatIsGone) {
  const std::string_view models[] = {"old", "kept"};
  const std::string_view features[] = {"gone", "speed"};
  const std::string_view above[] = {"kept", "new"};
  LoggedWave wave{{}, {-0.5, 1}};
  wave.features.set(feature("speed"), 1);
  const std::vector forecasts{Density::around(0.5, 0.1), Density::around(0, 0.1)};
  const NetworkInputs inputs = InputGatherer(models, features, above).gather(wave, forecasts);
  EXPECT_EQ(inputs.channels[0], Cells{});
  EXPECT_EQ(inputs.channels[1], levels_of(forecasts[0]));
  EXPECT_THAT(std::span(inputs.context).first(4), testing::ElementsAre(-0.5, 1, 0.5, 1));
}

TEST(TrackRecord, AModelThatIsRightScoresWellAlthoughWeDodgeIt) {
  // The enemy always fires ahead, where we go on only one wave in ten.
  const std::vector levels{levels_of(Density::around(0.8, 0.1)),
                           levels_of(Density::around(-0.8, 0.1))};
  const FactorRange ahead{0.7, 0.9};
  const FactorRange behind{-0.9, -0.7};
  TrackRecord record(0.999);
  for (int wave = 0; wave < 100; ++wave) {
    record.add(levels, {-1, 1},
               wave % 10 == 0 ? Outcome{{&ahead, 1}, 0.8} : Outcome{{&behind, 1}, std::nullopt});
  }
  std::vector<float> scores;
  record.describe(levels.size(), scores);
  EXPECT_GT(scores[0], 0.5);
  EXPECT_LT(scores[1], -0.5);
}

TEST(VisitCounts, EachSegmentLearnsApartAndForgetsOldVisits) {
  VisitCounts counts(
      {.name = "test", .role = Role::danger, .features = only({"speed"}), .depth = 2});
  LoggedWave fast;
  fast.features.set(feature("speed"), 1);
  const LoggedWave slow;
  for (int visit = 0; visit < 50; ++visit) counts.learn(fast, 0.8);
  counts.learn(slow, 0);
  const auto peak = [&](const LoggedWave& wave) {
    return counts.predict(wave, {Settings(), {}, {}}).peak();
  };
  EXPECT_NEAR(peak(fast), 0.8, bin_width);
  EXPECT_NEAR(peak(slow), 0, bin_width);
  for (int visit = 0; visit < 2; ++visit) counts.learn(fast, -0.4);
  EXPECT_NEAR(peak(fast), -0.4, bin_width);
}

}  // namespace
}  // namespace epicycle
