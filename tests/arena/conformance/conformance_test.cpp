// Checks the simulator against captured games of the official server.
#include <gmock/gmock.h>

#include <cstdlib>

#include "arena/conformance/replay.hpp"

namespace epicycle::arena {
namespace {

using testing::HasSubstr;

constexpr const char* fixtures = EPICYCLE_SOURCE_DIR "/tests/arena/conformance/fixtures";

Capture duel_fixture() { return read_capture(std::string(fixtures) + "/1.1.0-1v1.jsonl.gz"); }

/// Adds `amount` to one number of the captured duel, and returns the mismatch that the replay then
/// reports.
std::string verdict_after_shift(const Address& address, const char* pointer, double amount) {
  Capture capture = duel_fixture();
  json& number = capture.messages.at(address).at(json::json_pointer(pointer));
  number = number.get<double>() + amount;
  return first_mismatch(std::move(capture)).value_or("no mismatch");
}

TEST(Conformance, EveryCaptureReplaysMessageForMessage) {
  const char* chosen = std::getenv("EPICYCLE_CAPTURES");
  const std::filesystem::path directory = chosen != nullptr && *chosen != 0 ? chosen : fixtures;
  int captures = 0;
  for (const auto& file : std::filesystem::directory_iterator(directory)) {
    if (!file.path().string().ends_with(".jsonl.gz")) continue;
    ++captures;
    EXPECT_EQ(first_mismatch(read_capture(file)), std::nullopt) << file.path();
  }
  EXPECT_GT(captures, 0) << "there is no *.jsonl.gz in " << directory;
}

TEST(Conformance, NoticesAnObservedPositionThatIsOffByAHundredth) {
  EXPECT_THAT(verdict_after_shift({1, 101, 0, "TickEventForObserver"}, "/botStates/0/x", 0.01),
              HasSubstr("round 1, turn 101: /botStates"));
}

TEST(Conformance, NoticesABotsOwnPositionThatIsOffByAHundredth) {
  EXPECT_THAT(verdict_after_shift({1, 101, 2, "TickEventForBot"}, "/botState/y", 0.01),
              HasSubstr("to 2 in round 1, turn 101: /botState/y"));
}

TEST(Conformance, NoticesAFinalScoreThatIsOffByOne) {
  EXPECT_THAT(
      verdict_after_shift({0, 0, 0, "GameEndedEventForObserver"}, "/results/0/totalScore", 1),
      HasSubstr("GameEndedEventForObserver"));
}

}  // namespace
}  // namespace epicycle::arena
