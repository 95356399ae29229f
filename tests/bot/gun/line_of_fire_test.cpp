#include <gtest/gtest.h>

#include "bot/gun/hold_fire.hpp"

namespace epicycle {
namespace {

bool is_clear_past(const Teammate& teammate, double direction) {
  return LineOfFire(Settings(), {&teammate, 1}, {0, {100, 500}, 2}).is_clear(direction);
}

TEST(LineOfFire, IsBlockedWhereATeammateWillBeAndNotWhereItIs) {
  const Track northbound = start_track({{{380, 500}, 90, 8}, 9, 100}, 0);
  const Teammate teammate{9, Route::along_arc(northbound, {1000, 1000}, Route::turns), true};
  EXPECT_TRUE(is_clear_past(teammate, 0));
  EXPECT_FALSE(is_clear_past(teammate, 33));
}

TEST(LineOfFire, ASilentTeammateGetsAWiderBerthAtAnyRange) {
  EXPECT_TRUE(is_clear_past({9, Route::standing({300, 500}), true}, 15));
  EXPECT_FALSE(is_clear_past({9, Route::standing({300, 500}), false}, 15));
  EXPECT_FALSE(is_clear_past({9, Route::standing({900, 500}), false}, 0));
}

TEST(LineOfFire, AParkedTeammateBlocksLittleMoreThanItsOwnWidth) {
  const Teammate parked{.id = 9, .route = Route::standing({300, 500}), .is_parked = true};
  EXPECT_FALSE(is_clear_past(parked, 6));
  EXPECT_TRUE(is_clear_past(parked, 9));
}

TEST(LineOfFire, ATeammateThatTouchesUsBlocksHalfTheCircle) {
  EXPECT_FALSE(is_clear_past({9, Route::standing({120, 500}), true}, 80));
  EXPECT_TRUE(is_clear_past({9, Route::standing({120, 500}), true}, 100));
}

}  // namespace
}  // namespace epicycle
