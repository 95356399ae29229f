#include "bot/duel/shot_choice.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "bot/tracking/escape.hpp"

namespace epicycle {

/// The enemy is due east, and likeliest to be hit at guess factor 0.3.
class ShotChoiceTest : public testing::Test {
 protected:
  std::vector<float> savings(int turn, std::span<const Vec2> velocities) const {
    std::vector<float> saved;
    for (const Vec2 velocity : velocities) saved.push_back(saves(turn, velocity) ? saving : 0);
    return saved;
  }

  ShotChoice choice(int spare_turns = 1) const {
    const LoggedWave wave{{.turn = 50,
                           .power = 1,
                           .speed = 17,
                           .axis = {1, 0},
                           .degrees_per_factor = open_escape_angle(17)}};
    return choose_shot(Settings(), {0, wave, Density::around(0.3, 0.2), 0.1, prices, 1, would_kill,
                                    spare_turns, std::bind_front(&ShotChoiceTest::savings, this)});
  }

  Prices prices{.our_point = 1, .their_point = 1, .our_energy = 0.1, .their_energy = 1};
  std::function<bool(int turn, Vec2 velocity)> saves = [](int, Vec2) { return false; };
  float saving = 1;
  bool would_kill = false;
};

TEST_F(ShotChoiceTest, WithNoShadowToGainItFiresAtOnceAtTheLikeliestHit) {
  EXPECT_EQ(choice().turn, 50);
  EXPECT_NEAR(choice().factor, 0.3, bin_width);
  EXPECT_EQ(choice().power, 1);
}

TEST_F(ShotChoiceTest, TheAngleMovesForAShadowThatIsWorthIt) {
  saves = [](int, Vec2 velocity) { return velocity.y < 0; };
  EXPECT_NEAR(choice().factor, -0.02, 0.02);
  saving = 0.01F;
  EXPECT_NEAR(choice().factor, 0.3, bin_width);
}

TEST_F(ShotChoiceTest, SoDoesThePower) {
  saves = [](int, Vec2 velocity) { return length(velocity) > 17.1; };
  EXPECT_LT(choice().power, 1);
}

TEST_F(ShotChoiceTest, NoShadowMakesItStrongerOrSpoilsAKill) {
  saves = [](int, Vec2 velocity) { return length(velocity) < 16.9; };
  EXPECT_EQ(choice().power, 1);
  saves = [](int, Vec2 velocity) { return length(velocity) > 17.1; };
  would_kill = true;
  EXPECT_EQ(choice().power, 1);
}

TEST_F(ShotChoiceTest, ItWaitsForAShadowOnlyWhileItHasTurnsToSpare) {
  saves = [](int turn, Vec2) { return turn == 51; };
  EXPECT_EQ(choice(1).turn, 51);
  EXPECT_EQ(choice(0).turn, 50);
}

}  // namespace epicycle
