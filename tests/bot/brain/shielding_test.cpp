// When the shield is used, in whole duels.
#include <gtest/gtest.h>

#include "bot/brain/match.hpp"

namespace epicycle {
namespace {

/// An Epicycle of whose intents some are lost. A server then repeats the one before.
class Unheard final : public Bot {
 public:
  Unheard(double loss, std::uint64_t seed)
      : loss_(loss), random_(seed), bot_(make_epicycle(default_settings(), seed)) {}

  void start_game(const Game& game) override { bot_->start_game(game); }
  Intent play(const Tick& tick) override {
    Intent intent = bot_->play(tick);
    if (!random_.chance(loss_)) last_ = std::move(intent);
    return last_;
  }

 private:
  double loss_;
  Random random_;
  std::unique_ptr<Bot> bot_;
  Intent last_;
};

arena::BattleResult duel_of(std::unique_ptr<Bot> us, std::unique_ptr<Bot> enemy,
                            const arena::Setup& setup) {
  std::vector<arena::Side> sides(2);
  sides[0].members.push_back({.player = arena::make_player(std::move(us))});
  sides[1].members.push_back({.player = arena::make_player(std::move(enemy))});
  return arena::run_battle(setup, sides);
}

std::unique_ptr<Bot> easy_or_built_in(std::string_view name) {
  if (name != "easy") return sparring_bot(name, 1);
  return make_epicycle(load_settings(EPICYCLE_SOURCE_DIR "/config/easy.json"), 1);
}

}  // namespace

TEST(Shielding, StaysUpOnlyAgainstAGunThatItCanRead) {
  const auto rounds_shielded = [](std::string_view enemy) {
    Match match(default_settings());
    int rounds = 0;
    match.against(enemy).play({.rounds = 10}, [&](const arena::World& world) {
      rounds += world.turn == 200 && match.us().duel()->is_shielding() ? 1 : 0;
    });
    return rounds;
  };
  EXPECT_GE(rounds_shielded("surfer-basic"), 5);
  EXPECT_EQ(rounds_shielded("gambler"), 0);
}

TEST(Shielding, GivesWayToAFightWithEasyPrey) {
  for (const auto* enemy : {"turret", "easy"}) {
    const auto result_with = [&](const Settings& settings) {
      return duel_of(make_epicycle(settings, 1), easy_or_built_in(enemy), {.rounds = 10});
    };
    const arena::BattleResult usual = result_with(default_settings());
    const arena::BattleResult fought = result_with(without_shield());
    EXPECT_GT(usual.sides[0].score.bullet_damage, 0.85 * fought.sides[0].score.bullet_damage)
        << enemy;
    EXPECT_GT(arena::share(usual, 0), 98) << enemy;
  }
}

TEST(Shielding, CostsLittleInAGameOfOneRound) {
  const auto mean_share = [](const Settings& settings) {
    double sum = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      for (const auto* enemy : {"spinner", "walls-linear", "orbiter", "knn-basic"}) {
        sum += Match(settings).against(enemy).play({.rounds = 1, .seed = seed}) / 40;
      }
    }
    return sum;
  };
  EXPECT_GT(mean_share(default_settings()), mean_share(without_shield()) - 2);
}

TEST(Shielding, OutlastsTheLossOfOneIntentInAHundred) {
  // The first is soon fought, and the second shielded all game.
  for (const auto& [enemy, least] : {std::pair{"turret", 99}, {"surfer-basic", 96}}) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      const arena::BattleResult result =
          duel_of(std::make_unique<Unheard>(0.01, seed), sparring_bot(enemy, seed),
                  {.rounds = 35, .seed = seed});
      EXPECT_GT(arena::share(result, 0), least) << enemy << ", seed " << seed;
    }
  }
}

}  // namespace epicycle
