// What holds for every profile.
#include <gtest/gtest.h>

#include <cstdio>

#include "bot/battles/match.hpp"
#include "bot/epicycle.hpp"
#include "bot/radar/radar.hpp"
#include "bot/textbook/circular_gun.hpp"

namespace epicycle {
namespace {

// Unarmed, on another steady arc in each round.
class Circler final : public Bot {
  void start_game(const Game& /*game*/) override {}
  Intent play(const Tick& tick) override {
    const double speed = (tick.round % 3 == 0 ? -1 : 1) * (5.0 + tick.round % 4);
    return {.target_speed = speed,
            .turn_rate = (tick.round % 2 == 0 ? -1 : 1) * (4 - tick.round % 5 * 0.2)};
  }
};

// Over the rounds in which nothing got in the target's way.
double hit_rate_on_arcs(const Settings& settings) {
  struct Tally {
    double shots = 0;
    double hits = 0;
  } total, round;
  bool steady = true;
  Match(settings)
      .against(std::make_unique<Circler>())
      .play({.field = {1000, 1000}, .rounds = 80}, [&](const arena::World& world) {
        const Events& target = world.tanks[1].tick.events;
        steady = steady && !target.hit_wall && target.collisions.empty();
        round.shots += static_cast<double>(world.tanks[0].tick.events.shots.size());
        round.hits += static_cast<double>(target.hits.size());
        if (!world.round_over) return;
        if (steady) total = {total.shots + round.shots, total.hits + round.hits};
        round = {};
        steady = true;
      });
  EXPECT_GT(total.shots, 200);
  std::printf("%.0f hits of %.0f shots\n", total.hits, total.shots);
  return total.hits / total.shots;
}

Settings with_radar(Settings settings, RadarMode mode) {
  settings.set("radar.mode", mode);
  return settings;
}

}  // namespace

TEST(SteadyArc, TheTextbookBotHitsItWhetherScansAreFrequentOrNot) {
  EXPECT_GE(hit_rate_on_arcs(textbook_settings()), 0.97);
  EXPECT_GE(hit_rate_on_arcs(with_radar(textbook_settings(), RadarMode::lock)), 0.97);
}

TEST(SteadyArc, TheDefaultBotHitsItWhetherScansAreFrequentOrNot) {
  EXPECT_GE(hit_rate_on_arcs(Settings()), 0.9);
  EXPECT_GE(hit_rate_on_arcs(with_radar(Settings(), RadarMode::spin)), 0.9);
}

TEST(SteadyArc, LinearAimMissesIt) {
  Settings settings = textbook_settings();
  settings.set("gun.mode", GunMode::linear);
  EXPECT_LT(hit_rate_on_arcs(settings), 0.3);
}

class EitherProfile : public testing::TestWithParam<bool> {
 protected:
  Settings settings = GetParam() ? textbook_settings() : without_shield();
};
INSTANTIATE_TEST_SUITE_P(Bot, EitherProfile, testing::Bool(),
                         [](const auto& test) { return test.param ? "textbook" : "default"; });

TEST_P(EitherProfile, KeepsTheRadarTurningAndOffTheWallsInAnyField) {
  for (const Field field : {Field{400, 400}, Field{800, 600}, Field{400, 5000}}) {
    Match match(settings);
    match.against("orbiter").against("walls").against("rammer");
    match.play({.field = field, .rounds = 5}, [](const arena::World& world) {
      const Tick& tick = world.tanks[0].tick;
      ASSERT_FALSE(tick.events.hit_wall);
      if (world.turn > 1 && world.tanks[0].enabled()) {
        ASSERT_NE(tick.self.radar_sweep, 0);
      }
    });
  }
}

TEST(Patrol, FindsAStandingEnemyOrARammerInALargeField) {
  const auto rounds_found = [](double size, std::string_view enemy) {
    int found = 0;
    bool is_scanned = false;
    Match(textbook_settings())
        .against(enemy)
        .play({.field = {size, size}, .rounds = 200}, [&](const arena::World& world) {
          is_scanned = is_scanned || !world.tanks[0].tick.events.scans.empty();
          if (world.round_over && std::exchange(is_scanned, false)) ++found;
        });
    return found;
  };
  EXPECT_EQ(rounds_found(4000, "duck"), 200);
  EXPECT_GE(rounds_found(5000, "duck"), 185);
  EXPECT_GE(rounds_found(5000, "rammer"), 190);
}

TEST_P(EitherProfile, ThePreferredDistanceDecidesTheRange) {
  const auto mean_range = [&](double preferred) {
    settings.set("movement.preferred_distance", preferred);
    double sum = 0;
    double turns = 0;
    Match(settings).against("duck").play({.rounds = 10}, [&](const arena::World& world) {
      if (world.turn < 100) return;
      sum += distance(world.tanks[0].tick.self.position, world.tanks[1].tick.self.position);
      ++turns;
    });
    return sum / turns;
  };
  EXPECT_LT(mean_range(150) + 120, mean_range(500));
}

TEST_P(EitherProfile, NoShotSpendsTheReserve) {
  settings.set("power.reserve", 50);
  for (const auto* enemy : {"surfer-basic", "champion"}) {
    Match(settings).against(enemy).play({.rounds = 3}, [](const arena::World& world) {
      for (const Bullet& shot : world.tanks[0].tick.events.shots) {
        ASSERT_GE(world.tanks[0].before.energy - shot.power, 50 - 1e-9);
      }
    });
  }
}

TEST_P(EitherProfile, AFalselyHighTurnNumberDoesNotMakeTheRestOfTheRoundStale) {
  Epicycle bot(settings, model_table(), 1);
  bot.start_game({.my_id = 1});
  Tick tick{.round = 1, .self = {{{100, 100}}}, .events = {.scans = {{{{500, 500}}, 2, 100}}}};
  tick.self.enemy_count = 1;
  for (const int turn : {1, 2, 900'000, 3, 4, 5, 6, 7}) {
    tick.turn = turn;
    bot.play(tick);
  }
  ASSERT_EQ(bot.tracks().size(), 1U);
  EXPECT_EQ(bot.tracks().front().scan_turn, 7);

  tick.round = 0;
  tick.turn = 50;
  bot.play(tick);
  EXPECT_EQ(bot.tracks().front().scan_turn, 7) << "a late tick of an earlier round is no news";
}

TEST_P(EitherProfile, AStaleTickChangesNeitherThisTurnsOrdersNorLaterOnes) {
  const auto orders = [](const Intent& intent) {
    return std::tuple(intent.target_speed, intent.turn_rate, intent.gun_turn_rate,
                      intent.radar_turn_rate, intent.firepower);
  };
  settings.set("shield.enabled", false);
  Epicycle calm(settings, model_table(), 1);
  Epicycle pestered(settings, model_table(), 1);
  Tick tick{.round = 1, .self = {{{300, 300}}}, .events = {.scans = {{{{500, 400}}, 2, 100}}}};
  tick.self.enemy_count = 1;
  int driving_turns = 0;
  for (tick.turn = 10; tick.turn < 50; ++tick.turn) {
    const Intent wanted = calm.play(tick);
    driving_turns += wanted.target_speed != 0 ? 1 : 0;
    ASSERT_EQ(orders(pestered.play(tick)), orders(wanted));
    for (const int age : {2, 1, 0, 0, 0, 8}) {
      Tick stale = tick;
      stale.turn -= age;
      ASSERT_EQ(orders(pestered.play(stale)), orders(wanted)) << tick.turn << " less " << age;
    }
    static_cast<Motion&>(tick.self) =
        rules::drive(tick.self, wanted.target_speed, wanted.turn_rate);
  }
  EXPECT_GT(driving_turns, 10);
}

TEST(Epicycle, ATickThatComesOutOfOrderLosesNeitherItsShotNorItsHit) {
  Epicycle bot(without_shield(), model_table(), 1);
  bot.start_game({.my_id = 1});
  const Bullet ours{.id = 1, .owner = 1, .power = 1.5, .position = {100, 300}};
  for (const int turn : {38, 39, 41, 40, 40, 42}) {
    Tick tick{.round = 1,
              .turn = turn,
              .self = {{{100, 300}}, 100},
              .events = {.scans = {{{{600, 300}}, 2, 100}}}};
    tick.self.enemy_count = 1;
    if (turn == 40) {
      tick.events.shots = {ours};
      tick.events.hits = {{.bullet = ours, .victim = 2, .damage = 7, .victim_energy = 93}};
    }
    bot.play(tick);
  }
  EXPECT_EQ(bot.duel()->record.duel.points.ours, 7);
  const LoggedWave* fired = bot.duel()->enemy.outgoing().fired();
  ASSERT_NE(fired, nullptr);
  EXPECT_EQ(fired->turn, 39);
  EXPECT_EQ(fired->power, 1.5);
}

TEST(Epicycle, EverNewEnemyIdsDoNotPileUp) {
  Epicycle bot(Settings(), model_table(), 1);
  bot.start_game({.my_id = 1});
  Tick tick{.round = 1, .self = {{{100, 100}}}};
  tick.self.enemy_count = 100'000;
  for (BotId id = 2; id < 3'000; ++id) {
    tick.events.scans.push_back({{{500, 500}}, id, 100});
    if (id % 100 != 0) continue;
    ++tick.turn;
    bot.play(tick);
    tick.events.scans.clear();
    ASSERT_LE(bot.tracks().size(), 600U);
  }
}

TEST_P(EitherProfile, AnswersAnAbsurdTickWithAFiniteIntent) {
  Epicycle bot(settings, model_table(), 1);
  bot.start_game({.my_id = 1});
  Tick tick{.round = 1, .self = {{{100, 100}}}};
  tick.self.enemy_count = 1;
  for (const Motion enemy :
       {Motion{{500, 500}, 0, 8}, Motion{{1e300, 500}, 0, 8}, Motion{{500, 500}, 0, -1e9},
        Motion{{100, 100}, 0, 0}, Motion{{20, 580}, 1e200, 8}}) {
    for (int i = 0; i < 40; ++i) {
      ++tick.turn;
      tick.events.scans = {{enemy, 2, 100 - tick.turn * 0.2}};
      const Intent intent = bot.play(tick);
      ASSERT_TRUE(std::isfinite(intent.target_speed + intent.turn_rate + intent.gun_turn_rate +
                                intent.radar_turn_rate + intent.firepower));
    }
  }
}

}  // namespace epicycle
