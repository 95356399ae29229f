#include "bot/waves/danger.hpp"

#include <gtest/gtest.h>

#include "bot/models/table.hpp"

namespace epicycle {
namespace {

/// Shows the estimator waves at a bot that drives across the line of fire at full speed.
class DangerTest : public testing::Test {
 protected:
  DangerTest() {
    for (int turn = 1; turn <= 40; ++turn)
      history.add({{{600, 8.0 * turn - 20}, 90, 8}, turn, {100, 300}});
    wave = launch_wave(field, history, {41, {100, 300}, 2});
  }

  Forecast forecast(const DangerEstimator& estimator) const {
    const Situation situation{settings, field, history};
    return estimator.forecast(wave, situation, estimator.recall(wave, situation));
  }

  double chance_near(const DangerEstimator& estimator, double factor) const {
    return Cumulative(forecast(estimator).blend).within({factor - 0.1, factor + 0.1});
  }

  Settings settings;
  Field field{800, 600};
  History history;
  LoggedWave wave;
};

TEST_F(DangerTest, AFewSeenBulletsShowWhereAnEnemyAims) {
  for (const double factor : {-0.5, 0.0, 0.5}) {
    DangerEstimator estimator(settings, model_table());
    EXPECT_LT(chance_near(estimator, factor), 0.5) << factor;
    for (int shot = 0; shot < 8; ++shot) {
      estimator.judge(wave, forecast(estimator), {{&wave.reach, 1}, factor});
      estimator.learn_bullet(wave, factor);
    }
    EXPECT_GT(chance_near(estimator, factor), 0.5) << factor;
  }
}

TEST_F(DangerTest, WithoutTheNetworkTheModelsThatAreOnCountAlike) {
  for (const char* key : {"surf.network", "surf.flatteners", "surf.bullet_learning"})
    settings.set(key, false);
  const Forecast simple_guns = forecast({settings, model_table()});
  double sum = 0;
  double models = 0;
  for (const Density& each : simple_guns.by_model) {
    sum += each[bin_of(0)];
    models += Cumulative(each).within({-2, 2});
  }
  EXPECT_NEAR(simple_guns.blend[bin_of(0)], sum / models, 1e-5);

  settings.set("surf.simple_guns", false);
  const DangerEstimator anywhere(settings, model_table());
  EXPECT_NEAR(chance_near(anywhere, 0), chance_near(anywhere, 0.2), 0.01);
}

}  // namespace
}  // namespace epicycle
