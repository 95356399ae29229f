#include <gtest/gtest.h>

#include "fit/descent.hpp"
#include "fit/opponents.hpp"
#include "fit/source_text.hpp"
#include "game/random.hpp"
#include "models/table.hpp"
#include "support/scratch.hpp"

namespace epicycle::fit {
namespace {

// The answer follows from the speed alone, and all other features are noise.
TrainingSet speed_set(std::uint64_t seed) {
  Random random(seed);
  TrainingSet set;
  for (int time = 0; time < 500; ++time) {
    Wave wave{.reach = {-1, 1}};
    for (float& feature : wave.features) feature = static_cast<float>(random.uniform());
    const double factor = wave.features[feature("speed")] * 1.6 - 0.8;
    const Span answer{factor - 0.06, factor + 0.06};
    set.queries.push_back({wave, answer, time});
    set.samples.push_back({wave, answer, time + 1});
  }
  return set;
}

ModelSpec plain_model(FeatureSet features) {
  return {.name = "test",
          .role = Role::danger,
          .make = nullptr,
          .features = features,
          .size = {.capacity = 1'000, .neighbours = 30},
          .weights = KnnWeights::plain(features)};
}

}  // namespace

TEST(Fit, FindsTheFeatureThatMattersAndLowersTheLossOnASetLeftOut) {
  const TrainingSet training = speed_set(1);
  const ModelSpec model = plain_model(all_features);
  const KnnWeights fitted = fit_weights(model, std::array{&training}, 50);

  const auto heaviest = std::ranges::max_element(fitted.axes, {}, &KnnWeights::Axis::weight);
  EXPECT_EQ(feature_table[heaviest - fitted.axes.begin()].name, "speed");
  const TrainingSet left_out = speed_set(2);
  EXPECT_LT(evaluate(fitted, model.size, left_out, 500, 0).value,
            evaluate(model.weights, model.size, left_out, 500, 0).value - 0.3);
}

TEST(Fit, GivesNoWeightToAFeatureThatTheRowLeavesOut) {
  const TrainingSet training = speed_set(1);
  const KnnWeights fitted =
      fit_weights(plain_model(only({"speed", "power"})), std::array{&training}, 10);
  EXPECT_GT(fitted.axes[feature("speed")].weight, fitted.axes[feature("power")].weight);
  EXPECT_GT(fitted.axes[feature("power")].weight, 0);
  EXPECT_EQ(fitted.axes[feature("approach")].weight, 0);
}

TEST(Fit, NoModelIsCheckedOnAnOpponentThatItWasFittedTo) {
  for (const ModelSpec& model : model_table()) {
    const Opponents opponents = opponents_of(model);
    for (const std::string& name : opponents.validation) {
      EXPECT_EQ(std::ranges::count(opponents.training, name), 0) << model.name;
    }
  }
}

TEST(Fit, TheShippedFileHasTodaysFeaturesAndModels) {
  EXPECT_EQ(fitted_text(model_table()), read_file(EPICYCLE_SOURCE_DIR "/src/models/fitted.cpp"))
      << "Run scripts/fit";
}

TEST(Fit, WritesAPriorIntoItsOwnRowOnly) {
  ModelSpec model = plain_model(all_features);
  model.prior = 0.25;
  EXPECT_EQ(
      with_priors(R"({.name = "a", .prior = 1}, {.name = "test", .prior = 0.5}, {.name = "b"})",
                  {&model, 1}),
      R"({.name = "a", .prior = 1}, {.name = "test", .prior = 0.250}, {.name = "b"})");
  EXPECT_THROW(with_priors(R"({.name = "test"}, {.name = "b", .prior = 1})", {&model, 1}),
               std::runtime_error);
}

}  // namespace epicycle::fit
