#include "api/game/cooling.hpp"

#include <gtest/gtest.h>

#include "epicycle/rules.hpp"

namespace epicycle {

// Recorded games show cycles of 12, 14, 15 and 17 turns, of which one is the shot itself.
TEST(Cooling, TakesAsManyTurnsAsOnTheServer) {
  EXPECT_EQ(cooling_turns(rules::gun_heat(0.1), 0.1), 11);
  EXPECT_EQ(cooling_turns(rules::gun_heat(1), 0.1), 13);
  EXPECT_EQ(cooling_turns(rules::gun_heat(2), 0.1), 14);
  EXPECT_EQ(cooling_turns(rules::gun_heat(3), 0.1), 16);
  EXPECT_EQ(cooling_turns(rules::start_gun_heat, 0.1), 30);
  EXPECT_EQ(cooling_turns(0, 0.1), 0);
}

TEST(Cooling, CountsDownByOneOnEveryTurn) {
  for (int tenths = 1; tenths <= 30; ++tenths) {
    double heat = rules::gun_heat(tenths / 10.0);
    for (int left = cooling_turns(heat, 0.1); left > 0; --left, heat -= 0.1) {
      ASSERT_EQ(cooling_turns(heat, 0.1), left) << tenths;
    }
    EXPECT_LE(heat, 0);
  }
}

}  // namespace epicycle
