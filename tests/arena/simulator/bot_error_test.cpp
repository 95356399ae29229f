#include "arena/simulator/bot_error.hpp"

#include <gtest/gtest.h>

namespace epicycle::arena {

TEST(BotError, ExceptionsThatDifferOnlyInNumbersOrAddressesAreAlike) {
  const auto are_alike = [](const char* one, const char* other) {
    return BotError{.text = one}.is_like({.text = other});
  };
  EXPECT_TRUE(are_alike("IndexError: -1", "IndexError: 27"));
  EXPECT_TRUE(are_alike("KeyError: <Foo at 0x7fab10>", "KeyError: <Foo at 0x7fcd20>"));
  EXPECT_TRUE(are_alike("no wave for Bot@a1b2", "no wave for Bot@3fe"));
  EXPECT_FALSE(are_alike("KeyError: 'face'", "KeyError: 'bead'"));
}

}  // namespace epicycle::arena
