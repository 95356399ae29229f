// Duels in the arena, where the truth is known. The bounds on strength are loose: they catch
// a part that has broken, and `epicycle-arena compare` judges the rest.
#include <gmock/gmock.h>

#include "bot/battles/match.hpp"
#include "bot/epicycle.hpp"

namespace epicycle {
namespace {

std::string_view gun_after_fighting(std::string_view enemy) {
  Match match(without_shield());
  match.against(enemy).play({.rounds = 8});
  return match.us().duel()->record.gun.virtual_guns.best().name;
}

}  // namespace

TEST(Duel, SimpleGunsMissFromTheFirstRound) {
  for (const auto* enemy : {"see-saw", "walls-linear", "orbiter", "stop-and-go"}) {
    EXPECT_GT(Match(without_shield()).against(enemy).play({.rounds = 5}), 97) << enemy;
  }
}

TEST(Duel, TheTextbookBotIsBeaten) {
  Match match(without_shield());
  match.against(std::make_unique<Epicycle>(textbook_settings(), model_table(), 2));
  EXPECT_GT(match.play({.rounds = 10}), 95);
}

TEST(Duel, SurfersRammersAndShieldersAreBeaten) {
  for (const auto* enemy : {"surfer-knn", "rammer", "shielder"}) {
    EXPECT_GT(Match(without_shield()).against(enemy).play({.rounds = 8}), 78) << enemy;
  }
}

TEST(Duel, TheGunIsChosenOnEvidence) {
  EXPECT_EQ(gun_after_fighting("arc"), "circular");
  EXPECT_THAT(gun_after_fighting("oscillator"), testing::AnyOf("knn", "anti-surfer", "network"));
  EXPECT_EQ(gun_after_fighting("mirror-gf"), "anti-mirror");
}

TEST(Duel, ALearningGunHitsWhatTheCircularGunMisses) {
  const auto skill = [](bool learns) {
    Settings settings = without_shield();
    for (const char* key : {"gun.neighbours", "gun.anti_surfer"}) settings.set(key, learns);
    settings.set("gun.anti_mirror", false);
    Match match(settings);
    match.against("oscillator").play({.rounds = 5});
    return match.us().duel()->record.duel.our_hit_rate.skill();
  };
  EXPECT_GT(skill(true), 1.5 * skill(false));
}

TEST(Duel, SpareTimeChangesNoDecision) {
  struct Hurried final : Bot {
    void start_game(const Game& game) override { bot->start_game(game); }
    Intent play(const Tick& tick) override { return bot->play(tick); }
    std::unique_ptr<Bot> bot = make_epicycle(without_shield(), 2);
  };
  const auto path_of = [](std::unique_ptr<Bot> bot) {
    std::vector<Vec2> path;
    Match(without_shield())
        .against(std::move(bot))
        .play({.rounds = 2}, [&](const arena::World& world) {
          path.push_back(world.tanks[1].tick.self.position);
        });
    return path;
  };
  EXPECT_TRUE(path_of(std::make_unique<Hurried>()) == path_of(make_epicycle(without_shield(), 2)));
}

TEST(Duel, LearningLastsForAGameAndNoLonger) {
  Match match(without_shield());
  match.against("walls-linear");
  std::vector<bool> at_round_start;
  const auto note = [&](const arena::World& world) {
    if (world.turn == 20)
      at_round_start.push_back(has_learned(match.us().duel()->record, "real-flattener"));
  };
  match.play({.rounds = 3}, note);
  match.play({.rounds = 1}, note);
  EXPECT_THAT(at_round_start, testing::ElementsAre(false, true, true, false));
}

}  // namespace epicycle
