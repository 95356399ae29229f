#include <gtest/gtest.h>

#include "fit/descent.hpp"
#include "fit/source_text.hpp"
#include "fit/syllabus.hpp"
#include "game/random.hpp"
#include "support/scratch.hpp"

namespace epicycle::fit {
namespace {

// The answer follows from the speed alone, and all other features are noise.
Course speed_course(std::uint64_t seed) {
  Random random(seed);
  Course course;
  for (int time = 0; time < 500; ++time) {
    Wave wave{.reach = {-1, 1}};
    for (float& feature : wave.features) feature = static_cast<float>(random.uniform());
    const double factor = wave.features[static_cast<std::size_t>(Feature::speed)] * 1.6 - 0.8;
    const Span answer{factor - 0.06, factor + 0.06};
    course.questions.push_back({wave, answer, time});
    course.samples.push_back({wave, answer, time + 1});
  }
  return course;
}

}  // namespace

TEST(Fit, FindsTheFeatureThatMattersAndDoesBetterOnACourseLeftOut) {
  const Course taught = speed_course(1);
  const View plain = plain_calibration().main_gun;
  const View fitted = fit_view(plain, memory_size::bullets, std::array{&taught}, 50);

  const auto heaviest = std::ranges::max_element(fitted.axes, {}, &View::Axis::weight);
  EXPECT_EQ(feature_names[static_cast<std::size_t>(heaviest - fitted.axes.begin())], "speed");
  const Course left_out = speed_course(2);
  EXPECT_GT(sit_exam(fitted, memory_size::bullets, left_out, 500, 0).score,
            sit_exam(plain, memory_size::bullets, left_out, 500, 0).score + 0.3);
}

TEST(Fit, NoViewIsCheckedOnAnOpponentThatTaughtIt) {
  for (const Subject& subject : syllabus()) {
    for (const std::string& examiner : subject.examiners) {
      EXPECT_EQ(std::ranges::count(subject.teachers, examiner), 0) << subject.name;
    }
  }
}

TEST(Fit, TheShippedFileHasTodaysFeaturesAndModels) {
  EXPECT_EQ(source_text(fitted_calibration()),
            read_file(EPICYCLE_SOURCE_DIR "/src/learning/fitted.cpp"));
}

}  // namespace epicycle::fit
