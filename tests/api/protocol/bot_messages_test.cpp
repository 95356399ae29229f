#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>

#include <gtest/gtest.h>

#include "api/protocol/codec.hpp"
#include "support/captured.hpp"

namespace epicycle::protocol {
namespace {

using nlohmann::json;

TEST(BotMessages, AnIntentHasEveryField) {
  const Intent intent{.target_speed = 1,
                      .turn_rate = 2,
                      .gun_turn_rate = 3,
                      .radar_turn_rate = 4,
                      .firepower = 0.5,
                      .adjust_radar_for_body_turn = false,
                      .messages = {{0, "All", "a"}, {7, "One", "b"}}};
  EXPECT_EQ(json::parse(encode(intent, no_colors())), json::parse(R"({"type":"BotIntent",
      "targetSpeed":1, "turnRate":2, "gunTurnRate":3, "radarTurnRate":4, "firepower":0.5,
      "adjustGunForBodyTurn":true, "adjustRadarForBodyTurn":false, "adjustRadarForGunTurn":true,
      "rescan":false, "fireAssist":false,
      "teamMessages":[{"messageType":"All", "message":"a"},
                      {"messageType":"One", "message":"b", "receiverId":7}]})"));
  EXPECT_EQ(std::get<Intent>(decode_bot_message(encode(intent, {}))).messages.at(1).peer, 7);
}

TEST(BotMessages, AnIntentIsValidJsonWhateverTheBotAsksFor) {
  const Intent intent{.target_speed = std::numeric_limits<double>::quiet_NaN(),
                      .turn_rate = -std::numeric_limits<double>::infinity(),
                      .messages = {{.text = "\xff"}}};
  const json sent = json::parse(encode(intent, {}));
  EXPECT_EQ(sent["targetSpeed"], 0);
  EXPECT_EQ(sent["turnRate"], 0);
  EXPECT_EQ(sent["teamMessages"][0]["message"], "\uFFFD");
}

TEST(BotMessages, ConsoleTextAndDrawingsGoBothWays) {
  const Intent intent{
      .std_out = "a \"b\"\\\n", .std_err = "\x1b\xc3(\n", .debug_graphics = "<svg></svg>"};
  const json sent = json::parse(encode(intent, {}));
  EXPECT_EQ(sent["stdOut"], intent.std_out);
  EXPECT_EQ(sent["stdErr"], "\x1b\uFFFD(\n");
  EXPECT_EQ(sent["debugGraphics"], "<svg></svg>");
  const auto received = std::get<Intent>(decode_bot_message(sent.dump()));
  EXPECT_EQ(received.std_out, intent.std_out);
  EXPECT_EQ(received.std_err, "\x1b\uFFFD(\n");
  EXPECT_EQ(received.debug_graphics, "<svg></svg>");
}

TEST(BotMessages, WhatAnIntentOmitsOrNullsGetsTheServersDefault) {
  const auto intent = std::get<Intent>(
      decode_bot_message(R"({"type":"BotIntent", "turnRate":null, "teamMessages":null})"));
  EXPECT_EQ(intent.turn_rate, 0);
  EXPECT_FALSE(intent.adjust_gun_for_body_turn || intent.adjust_radar_for_body_turn ||
               intent.adjust_radar_for_gun_turn || intent.rescan);
  EXPECT_TRUE(intent.fire_assist);
}

TEST(BotMessages, ANumberCrossesTheWireToTheLastBit) {
  std::mt19937_64 random(1);
  std::vector<double> numbers{-0.0, 8, 1e22, 123456789012345678901.0, 5e-324, 0.1 + 0.2};
  for (int i = 0; i < 500; ++i) {
    numbers.push_back(std::uniform_real_distribution(-360.0, 360.0)(random));
    numbers.push_back(std::bit_cast<double>(random()));
  }
  for (const double number : numbers) {
    if (!std::isfinite(number)) continue;
    const auto intent = std::get<Intent>(decode_bot_message(encode({.turn_rate = number}, {})));
    EXPECT_EQ(std::bit_cast<std::uint64_t>(intent.turn_rate), std::bit_cast<std::uint64_t>(number))
        << number;
  }
}

TEST(BotMessages, AnOrderMayBeOfAnySize) {
  const auto intent =
      std::get<Intent>(decode_bot_message(R"({"type":"BotIntent","turnRate":1e308})"));
  EXPECT_EQ(intent.turn_rate, 1e308);
}

TEST(BotMessages, WhatTheServerAcceptedSurvivesARoundTrip) {
  const auto intent = std::get<Intent>(decode_bot_message(captured("BotIntent")));
  EXPECT_EQ(json::parse(encode(intent, no_colors())),
            json::parse(captured("BotIntent", R"({"gunTurnRate":0})")));
  EXPECT_EQ(
      json::parse(encode(std::get<BotHandshake>(decode_bot_message(captured("BotHandshake")))))
          .dump(),
      captured("BotHandshake", R"({"countryCodes":[], "gameTypes":[]})"));
  EXPECT_EQ(encode(std::get<BotReady>(decode_bot_message(captured("BotReady")))),
            captured("BotReady"));
}

}  // namespace
}  // namespace epicycle::protocol
