// Tests which ticks the client answers, and when.
#include <limits>

#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

/// The radar is locked, so the side to which it turns tells which tick an intent answers.
class TurnsTest : public ClientTest {
 protected:
  void SetUp() override {
    start_on_raw({"--set", "radar.mode=lock"});
    raw.accept();
    raw.upgrade();
    raw.ask(captured("ServerHandshake"));
    raw.ask(captured("GameStartedEventForBot", R"({"teammateIds":[]})"));
  }

  static std::string left(int turn, int round = 1) { return tick_with_enemy_at(2, turn, round); }
  static std::string right(int turn, int round = 1) { return tick_with_enemy_at(-2, turn, round); }

  void send_at_once(const std::vector<std::string>& messages) {
    std::string bytes;
    for (const std::string& message : messages) bytes += frame(message);
    raw.write(bytes);
  }

  /// Sends the messages together, and returns the side to which the one answer turns the radar.
  std::string answer_to(const std::vector<std::string>& messages) {
    send_at_once(messages);
    const bool is_left = raw.receive().at("radarTurnRate") > 0;
    return !is_silent() ? "more than one" : is_left ? "left" : "right";
  }

  bool is_silent(const std::vector<std::string>& messages = {}) {
    send_at_once(messages);
    // The bot replies once it has read all there is, which may be after the first pong.
    for (int ping = 0; ping < 3; ++ping) {
      raw.write(frame("", Frame::ping));
      if (raw.read_frame().first != Frame::pong) return false;
    }
    return true;
  }
};

TEST_F(TurnsTest, EachIntentAnswersTheTickJustSent) {
  for (int turn = 1; turn < 10; turn += 2) {
    EXPECT_EQ(answer_to({left(turn)}), "left");
    EXPECT_EQ(answer_to({right(turn + 1)}), "right");
  }
}

TEST_F(TurnsTest, ARoundsFirstTurnIsPlayedWhateverComesWithIt) {
  const std::string started = captured("RoundStartedEvent");
  const auto ended = [](int round) { return protocol::encode(protocol::RoundEnded{round, 1}); };
  EXPECT_EQ(answer_to({started, right(1)}), "right");
  EXPECT_EQ(answer_to({ended(1), right(1, 2), started}), "right");
  EXPECT_EQ(answer_to({right(1, 3), ended(2)}), "right");
  EXPECT_EQ(answer_to({captured("tick of death", R"({"roundNumber":3})"), right(1, 4)}), "right");
}

TEST_F(TurnsTest, NoAnswerSpillsIntoTheNextRound) {
  const auto ended = [](int round) { return protocol::encode(protocol::RoundEnded{round, 9}); };
  EXPECT_TRUE(is_silent({left(8), captured("tick of death")}));
  EXPECT_TRUE(is_silent({left(9, 2), ended(2)}));
  EXPECT_TRUE(is_silent({ended(3), left(9, 3)}));
}

TEST_F(TurnsTest, OfTicksThatHaveQueuedUpAllAreTakenInAndTheNewestIsAnswered) {
  std::vector<std::string> queue;
  for (int turn = 1; turn <= 12; ++turn) {
    queue.push_back(captured("tick with BulletFiredEvent",
                             R"({"roundNumber":1, "turnNumber":)" + std::to_string(turn) + "}"));
    queue.emplace_back(R"({"type":"SkippedTurnEvent","turnNumber":1})");
  }
  queue.push_back(right(1, 2));
  queue.emplace_back(R"({"type":"Gossip"})");
  EXPECT_EQ(answer_to(queue), "right");
  EXPECT_TRUE(is_silent({captured("GameEndedEventForBot")}));
  EXPECT_TRUE(logs("(0 of 12), skipped turns 12"));
}

TEST_F(TurnsTest, ATickThatWasOvertakenIsNotAnswered) {
  EXPECT_EQ(answer_to({right(2), left(1)}), "right");
  EXPECT_EQ(answer_to({right(4)}), "right");
  EXPECT_TRUE(is_silent({left(3)}));
  EXPECT_EQ(answer_to({left(5)}), "left");
}

TEST_F(TurnsTest, SeveralTicksThatOneOvertookAreNotAnswered) {
  EXPECT_EQ(answer_to({right(41)}), "right");
  EXPECT_TRUE(is_silent({left(39)}));
  EXPECT_TRUE(is_silent({left(40)}));
  EXPECT_TRUE(is_silent({left(40)}));
  EXPECT_EQ(answer_to({right(42), left(40)}), "right");
}

TEST_F(TurnsTest, ATickThatComesAgainGetsTheSameOrders) {
  const nlohmann::json first = raw.ask(left(41));
  ASSERT_NE(first["targetSpeed"], 0);
  for (int time = 0; time < 6; ++time) EXPECT_EQ(raw.ask(left(41)), first);
  EXPECT_EQ(answer_to({right(42), right(42)}), "right");
}

TEST_F(TurnsTest, AFalseTurnOrRoundNumberDoesNotSilenceIt) {
  constexpr int most = std::numeric_limits<int>::max();
  int turn = 0;
  for (const std::string& lie : {left(5000), left(most), left(-most), left(1, most), left(9, 2)}) {
    EXPECT_EQ(raw.ask(lie)["type"], "BotIntent");
    EXPECT_EQ(raw.ask(left(++turn))["type"], "BotIntent");
  }
  EXPECT_TRUE(is_silent({protocol::encode(protocol::RoundEnded{1, 1})}));
  EXPECT_EQ(raw.ask(left(++turn))["type"], "BotIntent");
}

TEST_F(TurnsTest, AMessageMayComeInPartsOrAsBinary) {
  const std::string tick = right(1);
  raw.write(frame(tick.substr(0, 50), Frame::first_part) + frame("", Frame::ping));
  EXPECT_EQ(raw.read_frame().first, Frame::pong);
  raw.write(frame(tick.substr(50), Frame::last_part));
  EXPECT_LT(raw.receive()["radarTurnRate"], 0);
  raw.write(frame(left(2), Frame::binary));
  EXPECT_GT(raw.receive()["radarTurnRate"], 0);
}

}  // namespace
}  // namespace epicycle
