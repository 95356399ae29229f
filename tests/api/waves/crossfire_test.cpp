#include "api/waves/crossfire.hpp"

#include <gtest/gtest.h>

namespace epicycle {

/// Bot 3 has fired with power 2, from 280 away: that reaches bot 2 on turn 60, and would cost
/// it 10.
class CrossfireTest : public testing::Test {
 protected:
  CrossfireTest() { crossfire.add(3, {.turn = 40, .muzzle = {120, 300}, .power = 2}); }

  double unexplained(double drop, int turn = 63) const {
    return crossfire.unexplained({{{400, 300}}, 2}, turn - 6, turn, drop);
  }

  Crossfire crossfire;
};

TEST_F(CrossfireTest, AHitByAnotherBotIsTakenOutOfTheDrop) {
  EXPECT_EQ(unexplained(10), 0);
  EXPECT_DOUBLE_EQ(unexplained(11.5), 1.5);
  EXPECT_EQ(unexplained(1.5), 1.5);
}

TEST_F(CrossfireTest, ABulletThatIsNotThereYetOrHasGoneByExplainsNothing) {
  EXPECT_EQ(unexplained(11.5, 50), 11.5);
  EXPECT_EQ(unexplained(11.5, 80), 11.5);
}

TEST_F(CrossfireTest, AWeakHitIsNotMistakenForAShot) {
  crossfire.add(4, {.turn = 50, .muzzle = {400, 115}, .power = 0.5});
  EXPECT_EQ(unexplained(2), 0);
}

TEST_F(CrossfireTest, ATeammatesHitIsKnownOnTheTurnOnWhichItsBulletArrives) {
  // On turn 30 its tip, which is a step ahead, just touches the bot.
  const FriendlyBullet bullet{{{400, 248}, 29, {0, 17}}, 1};
  crossfire.set_friendly_bullets({&bullet, 1});
  EXPECT_DOUBLE_EQ(crossfire.unexplained({{{400, 300}}, 2}, 29, 30, 4 + 1.5), 1.5);
}

TEST_F(CrossfireTest, TheRefundForItsOwnHitDoesNotHideItsNextShot) {
  crossfire.add(2, {.turn = 45, .muzzle = {400, 300}, .power = 3});
  EXPECT_EQ(unexplained(-9), 0);
  EXPECT_DOUBLE_EQ(unexplained(-7), 2);
}

}  // namespace epicycle
