#include <gtest/gtest.h>

#include "fit/descent.hpp"
#include "fit/opponents.hpp"
#include "fit/source_text.hpp"
#include "game/random.hpp"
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
    const double factor = wave.features[static_cast<std::size_t>(Feature::speed)] * 1.6 - 0.8;
    const Span answer{factor - 0.06, factor + 0.06};
    set.queries.push_back({wave, answer, time});
    set.samples.push_back({wave, answer, time + 1});
  }
  return set;
}

}  // namespace

TEST(Fit, FindsTheFeatureThatMattersAndDoesBetterOnACourseLeftOut) {
  const TrainingSet taught = speed_set(1);
  const KnnWeights plain = plain_calibration().main_gun;
  const KnnWeights fitted = fit_weights(plain, knn_size::bullets, std::array{&taught}, 50);

  const auto heaviest = std::ranges::max_element(fitted.axes, {}, &KnnWeights::Axis::weight);
  EXPECT_EQ(feature_names[static_cast<std::size_t>(heaviest - fitted.axes.begin())], "speed");
  const TrainingSet left_out = speed_set(2);
  EXPECT_GT(evaluate(fitted, knn_size::bullets, left_out, 500, 0).score,
            evaluate(plain, knn_size::bullets, left_out, 500, 0).score + 0.3);
}

TEST(Fit, NoViewIsCheckedOnAnOpponentThatTaughtIt) {
  for (const Subject& subject : syllabus()) {
    for (const std::string& name : subject.validation) {
      EXPECT_EQ(std::ranges::count(subject.training, name), 0) << subject.name;
    }
  }
}

TEST(Fit, TheShippedFileHasTodaysFeaturesAndModels) {
  EXPECT_EQ(source_text(fitted_calibration()),
            read_file(EPICYCLE_SOURCE_DIR "/src/learning/fitted.cpp"));
}

}  // namespace epicycle::fit
