// Checks what the reply benchmark sends and counts. Nothing here depends on how long anything
// takes.
#include <algorithm>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "api/protocol/codec.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/sparring/roster.hpp"
#include "bench/replies.hpp"
#include "support/programs.hpp"

namespace epicycle::bench {
namespace {

using arena::read_recorded_bots;
using arena::RecordedBot;
using arena::RecordedRound;
using os::Process;
using testing::HasSubstr;

/// Encodes a tick in a form that can be compared. Events come in no fixed order, and no recording
/// says who won a round.
std::string as_sent(Tick tick, BotId id) {
  tick.events.won_round = false;
  std::ranges::sort(tick.events.hits, {},
                    [](const BulletHit& hit) { return std::pair(hit.bullet.id, hit.victim); });
  std::ranges::sort(tick.events.clashes, {}, [](const BulletClash& clash) {
    return std::pair(clash.bullet.id, clash.other.id);
  });
  return protocol::encode(tick, id);
}

/// A battle of built-in bots, with the ticks that each was really sent.
struct Played {
  explicit Played(std::initializer_list<const char*> names) {
    std::vector<arena::Side> sides;
    for (const char* name : names) {
      auto bot = arena::sparring::make_bot(arena::sparring::find(name)->recipe, 1);
      sides.emplace_back(arena::Side{name})
          .members.push_back({.name = name, .player = arena::make_player(std::move(bot))});
    }
    const arena::ObserverFeed feed(arena::participants_of(sides), [this](std::string_view line) {
      recording.append(line).push_back('\n');
    });
    arena::run_battle({.field = {400, 400}, .rounds = 2, .server = arena::server_1_1}, sides,
                      [&](const arena::World& world) {
                        feed(world);
                        for (const arena::Tank& tank : world.tanks) {
                          if (tank.in_play) ticks[tank.id].push_back(as_sent(tank.tick, tank.id));
                        }
                      });
  }

  [[nodiscard]] RecordedBot recorded(BotId id) const {
    std::istringstream stream(recording);
    return recorded_bot(read_recorded_bots(stream), id);
  }

  std::string recording;
  std::map<BotId, std::vector<std::string>> ticks;
};

TEST(ReplyBench, ARecordedBotHasTheTicksThatItWasSent) {
  const Played played({"rammer", "shielder", "spinner", "turret"});
  for (const char* event : {"BotHitBot", "BotHitWall", "BulletHitBullet", "BulletHitWall"}) {
    ASSERT_TRUE(played.recording.find(event) != std::string::npos) << event;
  }
  for (const auto& [id, sent] : played.ticks) {
    std::size_t count = 0;
    for (const RecordedRound& round : played.recorded(id).rounds) {
      for (const Tick& tick : round.ticks) ASSERT_EQ(as_sent(tick, id), sent.at(count++));
    }
    EXPECT_EQ(count, sent.size());
  }
}

TEST(ReplyBench, ARecordedBotKnowsItsTeammates) {
  std::ifstream file(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/twinduel.battle.gz");
  const Game game = recorded_bot(read_recorded_bots(file), 3).game;
  EXPECT_EQ(game.my_id, 3);
  EXPECT_THAT(game.teammates, testing::ElementsAre(4));
  EXPECT_EQ(game.field.width, 400);
}

TEST(ReplyBench, RefusesABotThatIsNotThereAndHalfAGame) {
  Played played({"turret", "duck"});
  EXPECT_THAT([&] { return played.recorded(3); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("2 duck")));
  played.recording.resize(played.recording.find('\n', played.recording.size() / 2));
  EXPECT_THAT([&] { return played.recorded(1); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("not one whole game")));
}

TEST(ReplyBench, PrintsARowForTheEchoAndForEachBotAtEachPace) {
  const Played played({"turret", "duck"});
  const Scratch scratch;
  Process bench({.arguments = {EPICYCLE_BINARY_DIR "/bin/reply_bench",
                               scratch.write("game", played.recording), "1",
                               EPICYCLE_BINARY_DIR "/bots/Epicycle"}});
  ASSERT_EQ(bench.wait(2 * patience), 0) << bench.errors();

  std::istringstream table(bench.output());
  table.ignore(1000, '\n');
  for (int row = 0; row < 4; ++row) {
    int pace = -1;
    double start = 0, median = 0, p99 = 0, most = 0, memory = 0, shots = 0;
    std::size_t replies = 0;
    std::string name;
    table >> pace >> start >> median >> p99 >> most >> memory >> replies >> shots >> name;
    EXPECT_EQ(pace, row / 2);
    EXPECT_EQ(name, row % 2 == 0 ? "echo" : "Epicycle");
    EXPECT_EQ(replies, played.ticks.at(1).size() - 2);
    EXPECT_TRUE(start > 0 && median > 0 && median <= p99 && p99 <= most && memory > 0);
    EXPECT_EQ(shots > 0, name == "Epicycle");
  }
}

TEST(ReplyBench, MemoryIsThePeakOfAllThatALauncherStarts) {
  const Process launcher({.arguments = {"sh", "-c", R"(python3 -c "$0" & python3 -c "$0"; wait)",
                                        "import os, time; b'x' * (50 << 20); os.write(1, b'.'); "
                                        "time.sleep(999)"}});
  ASSERT_TRUE(eventually([&] { return launcher.output() == ".."; }));
  EXPECT_GT(peak_memory_mib(launcher), 100);
  EXPECT_LT(peak_memory_mib(launcher), 200);
}

TEST(ReplyBench, AQuantileIsOneOfTheValues) {
  std::vector<double> values;
  for (int value = 200; value > 0; --value) values.push_back(value);
  EXPECT_EQ(quantile(values, 0.5), 100);
  EXPECT_EQ(quantile(values, 0.99), 198);
  EXPECT_EQ(quantile(values, 1), 200);
}

}  // namespace
}  // namespace epicycle::bench
