#include "bot/learning/mixture.hpp"

#include <gtest/gtest.h>

#include <array>

#include "api/game/random.hpp"

namespace epicycle {

// The enemy fires left three times in four. We are on the left a tenth of the time, so most of the
// bullets that we see are on the right.
TEST(Mixture, FindsTheTrueWeightsThoughWeDodgeTheLikelierModel) {
  const Settings settings;
  Mixture mixture(settings, std::array{0.5, 0.5});
  Random random(1);
  for (int wave = 0; wave < 1000; ++wave) {
    const bool we_are_left = random.chance(0.1);
    const bool hit = random.chance(0.75) == we_are_left;
    const std::array exposure{we_are_left ? 1.0 : 0.0, we_are_left ? 0.0 : 1.0};
    mixture.learn(exposure, hit ? std::span<const double>(exposure) : std::span<const double>());
    mixture.reweigh();
  }
  EXPECT_NEAR(mixture.weights()[0], 0.75, 0.06);
}

TEST(Mixture, AModelThatWeNeverTestKeepsOurRespect) {
  const Settings settings;
  Mixture mixture(settings, std::array{0.5, 0.5});
  for (int wave = 0; wave < 100; ++wave) mixture.learn(std::array{0.0, 0.5}, {});
  mixture.reweigh();
  EXPECT_GT(mixture.weights()[0], 0.8);
}

TEST(Mixture, ForgetsOldBulletsAtOnceWhenFewerAreToBeKept) {
  Settings settings;
  Mixture mixture(settings, std::array{0.5, 0.5});
  const auto see = [&](std::array<double, 2> likelihood, int bullets) {
    for (int i = 0; i < bullets; ++i) {
      mixture.learn(std::array{0.5, 0.5}, likelihood);
      mixture.reweigh();
    }
  };
  see({1, 0}, 200);
  settings.set("danger.kept_bullets", 10);
  see({0, 1}, 10);
  EXPECT_GT(mixture.weights()[1], 0.7);
}

}  // namespace epicycle
