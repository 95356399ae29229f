#include <limits>

#include <gmock/gmock.h>

#include "api/protocol/codec.hpp"
#include "support/captured.hpp"

namespace epicycle::protocol {
namespace {

using nlohmann::json;

template <class Message>
Message decoded(const std::string& name, const std::string& patch = "{}") {
  return std::get<Message>(decode_server_message(captured(name, patch)));
}

/// Returns a message with its keys in the order of the captured ones.
std::string sorted(const std::string& message) { return json::parse(message).dump(); }

Events events_with(const std::string& type) { return decoded<Tick>("tick with " + type).events; }

TEST(ServerMessages, AGameHasItsTermsAndOurPlaceInIt) {
  const auto game = decoded<Game>("GameStartedEventForBot", R"({"gameSetup":{"arenaWidth":900}})");
  EXPECT_EQ(game.my_id, 4);
  EXPECT_THAT(game.teammates, testing::ElementsAre(3));
  EXPECT_EQ(game.type, "twinduel");
  EXPECT_EQ(game.field.width, 900);
  EXPECT_EQ(game.field.height, 800);
  EXPECT_EQ(game.rounds, 2);
  EXPECT_EQ(game.gun_cooling_rate, 0.1);
  EXPECT_EQ(game.max_inactivity_turns, 450);
  EXPECT_EQ(game.turn_timeout_us, 1'000'000);
}

TEST(ServerMessages, WeWriteAGamesTermsAsTheServerDoes) {
  const json theirs = json::parse(captured("GameStartedEventForBot"));
  const json ours = json::parse(encode(decoded<Game>("GameStartedEventForBot")));
  for (const char* key : {"type", "myId", "teammateIds"}) EXPECT_EQ(ours.at(key), theirs.at(key));
  for (const char* key : {"gameType", "arenaWidth", "arenaHeight", "numberOfRounds",
                          "gunCoolingRate", "maxInactivityTurns", "turnTimeout", "readyTimeout"}) {
    EXPECT_EQ(ours.at("gameSetup").at(key), theirs.at("gameSetup").at(key)) << key;
  }
}

TEST(ServerMessages, ATickHasOurState) {
  const auto tick = decoded<Tick>("TickEventForBot", R"({"roundNumber":3, "botState":{
      "x":1, "y":2, "direction":3, "gunDirection":4, "radarDirection":5, "speed":6, "turnRate":7,
      "gunTurnRate":8, "radarTurnRate":9, "radarSweep":10}})");
  const BotState& self = tick.self;
  EXPECT_THAT((std::vector{self.position.x, self.position.y, self.direction, self.gun_direction,
                           self.radar_direction, self.speed, self.turn_rate, self.gun_turn_rate,
                           self.radar_turn_rate, self.radar_sweep, self.energy, self.gun_heat}),
              testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100, 2.9));
  EXPECT_EQ(tick.round, 3);
  EXPECT_EQ(tick.turn, 1);
  EXPECT_EQ(self.enemy_count, 2);
}

TEST(ServerMessages, EventsAreSortedByKind) {
  const Scan scan = events_with("ScannedBotEvent").scans.at(2);
  EXPECT_EQ(scan.id, 1);
  EXPECT_EQ(scan.speed, -8);
  EXPECT_EQ(events_with("BulletFiredEvent").shots.at(0).id, 5);
  EXPECT_EQ(events_with("BulletHitWallEvent").misses.at(0).id, 7);
  const BulletHit hit = events_with("BulletHitBotEvent").hits.at(0);
  EXPECT_EQ(hit.victim, 2);
  EXPECT_EQ(hit.damage, 0.4);
  EXPECT_EQ(hit.victim_energy, 95.6);
  EXPECT_EQ(events_with("BulletHitBulletEvent").clashes.at(0).other.owner, 2);
  const Collision collision = events_with("BotHitBotEvent").collisions.at(0);
  EXPECT_EQ(collision.other, 2);
  EXPECT_TRUE(collision.we_rammed);
  EXPECT_EQ(events_with("TeamMessageEvent").messages.at(0).peer, 3);
  EXPECT_TRUE(events_with("BotHitWallEvent").hit_wall);
  EXPECT_TRUE(events_with("WonRoundEvent").won_round);
}

TEST(ServerMessages, WhetherSomeoneWatchesOurDrawingsGoesBothWays) {
  EXPECT_FALSE(decoded<Tick>("TickEventForBot").self.is_debugging);
  const auto tick = decoded<Tick>("TickEventForBot", R"({"botState":{"isDebuggingEnabled":true}})");
  EXPECT_TRUE(tick.self.is_debugging);
  EXPECT_EQ(json::parse(encode(tick, 4))["botState"]["isDebuggingEnabled"], true);
}

TEST(ServerMessages, AMalformedTeamMessageCostsOnlyItself) {
  const auto tick = decoded<Tick>("TickEventForBot", R"({"events":[
      {"type":"TeamMessageEvent", "senderId":3, "messageType":"A", "message":{"not":"text"}},
      {"type":"TeamMessageEvent", "senderId":3, "message":"no type"},
      {"type":"TeamMessageEvent", "messageType":"C", "message":"no sender"},
      {"type":"TeamMessageEvent", "senderId":3, "messageType":"", "message":"sound"},
      {"type":"BotHitWallEvent"}]})");
  ASSERT_EQ(tick.events.messages.size(), 1);
  EXPECT_EQ(tick.events.messages[0].text, "sound");
  EXPECT_TRUE(tick.events.hit_wall);
}

TEST(ServerMessages, DeathsGoBothWays) {
  const std::string patch = R"({"events":[{"type":"BotDeathEvent","victimId":2,"turnNumber":1}]})";
  const auto tick = decoded<Tick>("TickEventForBot", patch);
  EXPECT_THAT(tick.events.deaths, testing::ElementsAre(2));
  EXPECT_EQ(json::parse(encode(tick, 4))["events"], json::parse(patch)["events"]);
}

TEST(ServerMessages, WeWriteTicksAsTheServerDoes) {
  int ticks = 0;
  for (const auto& [name, message] : all_captured().items()) {
    if (message["type"] != "TickEventForBot") continue;
    EXPECT_EQ(json::parse(encode(decoded<Tick>(name), 4)), message) << name;
    ++ticks;
  }
  EXPECT_EQ(ticks, 11);
}

TEST(ServerMessages, WeWriteTheStartAndEndOfARoundAsTheServerDoes) {
  const auto ended = decoded<RoundEnded>("RoundEndedEventForBot");
  EXPECT_EQ(ended.turn, 514);
  EXPECT_EQ(ended.results.total, 210);
  EXPECT_EQ(sorted(encode(ended)), captured("RoundEndedEventForBot"));
  EXPECT_EQ(sorted(encode(decoded<RoundStarted>("RoundStartedEvent"))),
            captured("RoundStartedEvent"));
  EXPECT_EQ(sorted(encode(decoded<GameEnded>("GameEndedEventForBot"))),
            captured("GameEndedEventForBot"));
  EXPECT_EQ(sorted(encode(decoded<ServerHandshake>("ServerHandshake"))),
            captured("ServerHandshake", R"({"features":null})"));
}

TEST(ServerMessages, EveryDoubleInATickIsWrittenAsAFiniteFloat) {
  Tick tick;
  tick.self.position = {8, -0.0};
  tick.self.direction = 1e22;
  tick.self.speed = std::numeric_limits<double>::infinity();
  EXPECT_THAT(encode(tick, 4),
              testing::HasSubstr(R"("x":8.0,"y":-0.0,"direction":1e+22,"speed":0.0,)"));
}

TEST(ServerMessages, WhatALaterReleaseAddsIsIgnored) {
  const auto tick = decoded<Tick>("TickEventForBot", R"({"weather":[1], "botState":{"mood":{}},
      "events":[{"type":"MeteorEvent"}, {"type":"BotHitWallEvent","wall":"north"}]})");
  EXPECT_TRUE(tick.events.hit_wall);
  EXPECT_TRUE(std::holds_alternative<Unknown>(decode_server_message(R"({"type":"Gossip"})")));
}

}  // namespace
}  // namespace epicycle::protocol
