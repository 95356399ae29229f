#include "bot/gun/line_of_fire.hpp"

#include <gtest/gtest.h>

namespace epicycle {
namespace {

bool is_clear_past(const Mate& mate, double direction) {
  return LineOfFire(default_settings().team, {&mate, 1}, {0, {100, 500}, 2}).is_clear(direction);
}

TEST(LineOfFire, IsBlockedWhereATeammateWillBeAndNotWhereItIs) {
  const Track northbound = start_track({{{380, 500}, 90, 8}, 9, 100}, 0);
  const Mate mate{9, Route::along_arc(northbound, {1000, 1000}, Route::turns), true};
  EXPECT_TRUE(is_clear_past(mate, 0));
  EXPECT_FALSE(is_clear_past(mate, 33));
}

TEST(LineOfFire, ASilentTeammateGetsAWiderBerthAtAnyRange) {
  EXPECT_TRUE(is_clear_past({9, Route::standing({300, 500}), true}, 15));
  EXPECT_FALSE(is_clear_past({9, Route::standing({300, 500}), false}, 15));
  EXPECT_FALSE(is_clear_past({9, Route::standing({900, 500}), false}, 0));
}

TEST(LineOfFire, AParkedTeammateBlocksLittleMoreThanItsOwnWidth) {
  const Mate parked{.id = 9, .route = Route::standing({300, 500}), .is_parked = true};
  EXPECT_FALSE(is_clear_past(parked, 6));
  EXPECT_TRUE(is_clear_past(parked, 9));
}

TEST(LineOfFire, ATeammateThatTouchesUsBlocksHalfTheCircle) {
  EXPECT_FALSE(is_clear_past({9, Route::standing({120, 500}), true}, 80));
  EXPECT_TRUE(is_clear_past({9, Route::standing({120, 500}), true}, 100));
}

}  // namespace
}  // namespace epicycle
