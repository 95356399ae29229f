// Teams in the arena, where the truth is known.
#include <gtest/gtest.h>

#include <functional>

#include "arena/scene.hpp"
#include "bot/brain/match.hpp"
#include "bot/team/recipients.hpp"

namespace epicycle {
namespace {

const arena::Setup twin_duel{.game_type = "twinduel", .field = {800, 800}, .rounds = 10};

/// What the first side did in a battle.
struct TeamRecord {
  void note(const arena::World& world) {
    const auto is_ours = [&](BotId id) {
      return world.tanks[static_cast<std::size_t>(id - 1)].side == 0;
    };
    for (const arena::Tank& tank : world.tanks) {
      if (tank.side != 0) continue;
      for (const BulletHit& hit : tank.tick.events.hits) {
        if (hit.bullet.owner == tank.id)
          (is_ours(hit.victim) ? to_mates : to_enemies)[tank.id] += hit.damage;
      }
      for (const Collision& collision : tank.tick.events.collisions)
        bumps += is_ours(collision.other) ? 1 : 0;
      most_messages = std::max(most_messages, tank.intent.messages.size());
    }
  }

  std::map<BotId, double> to_mates;
  std::map<BotId, double> to_enemies;
  int bumps = 0;
  std::size_t most_messages = 0;
  double share = 0;
};

TeamRecord fight_pair(Match& match, std::string_view enemy, const arena::Setup& setup = twin_duel) {
  TeamRecord record;
  record.share = match.against(enemy)
                     .joined_by(sparring_bot(enemy, 9))
                     .play(setup, [&](const arena::World& world) { record.note(world); });
  return record;
}

std::unique_ptr<Bot> twin(const Settings& settings = default_settings()) {
  return make_epicycle(settings, 2);
}

/// An Epicycle whose messages are tampered with on their way out.
class Garbled : public Bot {
 public:
  explicit Garbled(std::function<void(std::vector<TeamMessage>&)> tamper)
      : tamper_(std::move(tamper)) {}

  void start_game(const Game& game) override { bot_->start_game(game); }
  Intent play(const Tick& tick) override {
    Intent intent = bot_->play(tick);
    tamper_(intent.messages);
    return intent;
  }

 private:
  std::function<void(std::vector<TeamMessage>&)> tamper_;
  std::unique_ptr<Bot> bot_ = twin();
};

/// An Epicycle as the program plays it, which knows that the first `epicycles` bots are such.
class Wary : public Bot {
 public:
  Wary(std::uint64_t seed, BotId epicycles)
      : bot_(make_epicycle(default_settings(), seed)), epicycles_(epicycles) {}

  void start_game(const Game& game) override {
    std::vector<BotId> known = game.teammates;
    std::erase_if(known, [this](BotId id) { return id > epicycles_; });
    recipients_ = Recipients(game.teammates, known);
    bot_->start_game(game);
  }
  Intent play(const Tick& tick) override {
    Intent intent = bot_->play(tick);
    recipients_.address(tick, intent);
    return intent;
  }

 private:
  std::unique_ptr<Bot> bot_;
  BotId epicycles_;
  Recipients recipients_;
};

double share_with_garbled_twin(std::function<void(std::vector<TeamMessage>&)> tamper) {
  Match match(default_settings());
  return fight_pair(match.joined_by(std::make_unique<Garbled>(std::move(tamper))), "spinner",
                    {.field = {800, 800}, .rounds = 4})
      .share;
}

}  // namespace

TEST(Team, TwinsBeatTeamsAndNeitherShootNorRamEachOther) {
  for (const auto* enemy : {"walls-linear", "pincer", "wolf"}) {
    Match match(default_settings());
    TeamRecord record = fight_pair(match.joined_by(twin()), enemy);
    EXPECT_GT(record.share, 55) << enemy;
    EXPECT_LT(record.to_mates[1] + record.to_mates[2],
              0.02 * (record.to_enemies[1] + record.to_enemies[2]))
        << enemy;
    EXPECT_LE(record.bumps, 4) << enemy;
  }
}

TEST(Team, ADroidFightsFromItsTeammatesScans) {
  Match match(default_settings());
  TeamRecord record = fight_pair(match.joined_by(twin(), true), "walls-linear");
  EXPECT_GT(record.to_enemies[2], record.to_enemies[1] / 2);
  EXPECT_GT(record.share, 70);
}

TEST(Team, SomebodyElsesBotIsNotShot) {
  for (const Settings& settings : {default_settings(), textbook_settings()}) {
    Match match(settings);
    TeamRecord record = fight_pair(match.joined_by(sparring_bot("melee-circular", 5)), "weaver");
    EXPECT_GT(record.to_enemies[1], 300);
    EXPECT_LT(record.to_mates[1], 0.05 * record.to_enemies[1]);
  }
}

TEST(Team, AnEnemyThatStandsBesideAParkedTeammateIsStillKilledSoon) {
  for (const Vec2 enemy : {Vec2{440, 400}, {360, 400}, {400, 445}}) {
    arena::World world = arena::stage({{{100, 400}, 0, 0}, {{400, 400}, 0, 0}, {enemy, 0, 1}},
                                      {.field = {800, 800}});
    const std::unique_ptr<Bot> bot = twin();
    bot->start_game(arena::game_for(world, world.tanks[0]));
    while (!world.round_over) {
      world.tanks[0].intent = bot->play(world.tanks[0].tick);
      arena::play_turn(world);
    }
    EXPECT_LT(world.turn, 400) << enemy.x;
    EXPECT_EQ(world.tanks[1].tick.self.energy, 100) << enemy.x;
  }
}

TEST(Team, MalformedAndForeignMessagesAreNoWorseThanSilence) {
  const double with_silence = share_with_garbled_twin([](auto& messages) { messages.clear(); });
  EXPECT_GT(with_silence, 65);
  EXPECT_EQ(with_silence, share_with_garbled_twin([](std::vector<TeamMessage>& messages) {
              for (TeamMessage& message : messages) message.text.resize(message.text.size() / 2);
              messages.push_back({0, "Point", R"({"x": 1, "y": 2})"});
            }));
}

TEST(Team, LateMessagesDoNoHarm) {
  EXPECT_GT(share_with_garbled_twin(
                [held = std::vector<std::vector<TeamMessage>>(4)](auto& messages) mutable {
                  held.push_back(messages);
                  messages = held.front();
                  held.erase(held.begin());
                }),
            65);
}

TEST(Team, SevenWithAStrangerAmongThemKeepToFourMessagesATurn) {
  Match match(default_settings());
  for (int i = 0; i < 5; ++i) match.joined_by(std::make_unique<Wary>(2 + i, 6));
  match.joined_by(sparring_bot("melee-circular", 1)).against("wolf");
  for (int i = 0; i < 4; ++i) match.joined_by(sparring_bot("wolf", 2 + i));
  const TeamRecord record = fight_pair(match, "spinner", {.field = {1200, 1200}, .rounds = 2});
  EXPECT_GT(record.share, 55);
  EXPECT_EQ(record.most_messages, 4U);
}

}  // namespace epicycle
