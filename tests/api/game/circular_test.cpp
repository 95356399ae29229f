#include "epicycle/circular.hpp"

#include <gtest/gtest.h>

namespace epicycle {

TEST(TrackedBot, TwoScansGiveThePathThatTheServerWillDrive) {
  Motion truth{{400, 300}, 350, 6};
  TrackedBot enemy;
  enemy.update({truth, 2, 100}, 10);
  EXPECT_EQ(enemy.turn_rate, 0);
  for (int turn = 10; turn < 14; ++turn) truth = rules::drive(truth, 6, 4);
  enemy.update({truth, 2, 100}, 14);
  EXPECT_NEAR(enemy.turn_rate, 4, 1e-9);
  for (int turn = 14; turn < 40; ++turn) truth = rules::drive(truth, 6, 4);
  EXPECT_NEAR(distance(enemy.arc_from(40, {}).position(), truth.position), 0, 1e-9);
}

TEST(TrackedBot, AnotherBotOrAnEarlierTurnStartsAfresh) {
  TrackedBot enemy;
  enemy.update({{{}, 0, 8}, 2, 100}, 10);
  enemy.update({{{}, 4, 8}, 3, 100}, 11);
  EXPECT_EQ(enemy.scan_count, 1);
  enemy.update({{{}, 8, 8}, 3, 100}, 12);
  EXPECT_EQ(enemy.turn_rate, 4);
  enemy.update({{{}, 90, 0}, 3, 100}, 1);
  EXPECT_EQ(enemy.turn_rate, 0);
}

// After n turns the target is sqrt(300^2 + (8n)^2) away, and the bullet reaches 20(n + 1). That is
// 323 against 320 on turn 15, and 326 against 340 on turn 16.
TEST(Intercept, MeetsTheTargetOnTheFirstTurnThatTheBulletReachesIt) {
  const Arc met = intercept(Arc({{400, 300}, 90, 8}, 0, {}), {100, 300}, 20);
  EXPECT_NEAR(distance(met.position(), {400, 300 + 16 * 8}), 0, 1e-9);
  EXPECT_FALSE(met.met_wall());
}

TEST(Intercept, ABulletThatCouldNeverArriveIsRefused) {
  EXPECT_THROW(intercept(Arc({{400, 300}}, 0, {}), {100, 100}, 0), std::invalid_argument);
}

}  // namespace epicycle
