#include <gmock/gmock.h>

#include "api/protocol/codec.hpp"
#include "support/captured.hpp"

namespace epicycle::protocol {
namespace {

std::string fault_in(const std::string& text) {
  try {
    decode_server_message(text);
  } catch (const MalformedMessage& error) {
    return error.what();
  }
  return "none";
}

std::string nested(int depth) {
  return R"({"type":"New","a":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
}

TEST(MalformedMessages, BrokenSyntaxIsLocatedAndNotQuoted) {
  EXPECT_EQ(fault_in(R"({"secret":hush})"), "it is not JSON at byte 11");
  EXPECT_EQ(fault_in(""), "it is not JSON at byte 1");
  EXPECT_EQ(fault_in("{} {}"), "it is not JSON at byte 4");
  EXPECT_EQ(fault_in("[]"), "an object was expected");
  EXPECT_EQ(fault_in("[1e999]"), "it holds a number that is too large");
}

TEST(MalformedMessages, AFieldThatDoesNotFitIsNamed) {
  const auto tick = [](const char* patch) { return fault_in(captured("TickEventForBot", patch)); };
  EXPECT_EQ(tick(R"({"type":null})"), R"("type" is missing)");
  EXPECT_EQ(tick(R"({"type":1})"), R"("type" is not a string)");
  EXPECT_EQ(tick(R"({"botState":{"x":"far"}})"), R"("x" is not a number)");
  EXPECT_EQ(tick(R"({"botState":7})"), R"("botState" is not an object)");
  EXPECT_EQ(tick(R"({"turnNumber":1e12})"), R"("turnNumber" is out of range)");
  EXPECT_EQ(tick(R"({"events":7})"), R"("events" is not a list)");
  EXPECT_EQ(tick(R"({"events":[{"type":"BulletFiredEvent"}]})"), R"("bullet" is missing)");
  EXPECT_EQ(fault_in(captured("GameStartedEventForBot", R"({"gameSetup":{"arenaWidth":0}})")),
            "its arena has no room for a bot");
  EXPECT_EQ(
      fault_in(captured("GameStartedEventForBot", R"({"gameSetup":{"arenaHeight":1000000}})")),
      "its arena is too large");
  EXPECT_EQ(fault_in(captured("GameStartedEventForBot", R"({"gameSetup":{"gunCoolingRate":0}})")),
            "its gun cooling rate is absurd");
}

TEST(MalformedMessages, SizeAndNestingHaveLimits) {
  EXPECT_EQ(fault_in(nested(64)), "none");
  EXPECT_EQ(fault_in(nested(65)), "it nests deeper than 64 levels");
  std::string text = nested(2);
  text.resize(std::size_t{4} << 20, ' ');
  EXPECT_EQ(fault_in(text), "none");
  EXPECT_THAT(fault_in(text + " "), testing::HasSubstr("longer than"));
}

TEST(MalformedMessages, ListsAndValuesHaveLimits) {
  const auto lists = [](std::size_t count, std::size_t length) {
    return fault_in(
        nlohmann::json{{"type", "New"}, {"a", std::vector(count, std::vector<int>(length))}}
            .dump());
  };
  EXPECT_EQ(lists(1, 4096), "none");
  EXPECT_EQ(lists(1, 4097), "it holds a list or an object of more than 4096 members");
  EXPECT_EQ(lists(99, 1000), "none");
  EXPECT_EQ(lists(100, 1000), "it holds more than 100000 values");
}

TEST(MalformedMessages, ATinyNumberIsNoFault) {
  EXPECT_EQ(fault_in(R"({"type":"New", "a":1e-999} )"), "none");
}

TEST(MalformedMessages, BracketsInAStringDoNotNest) {
  EXPECT_EQ(fault_in(R"({"type":"\")" + std::string(100, '[') + R"("})"), "none");
}

}  // namespace
}  // namespace epicycle::protocol
