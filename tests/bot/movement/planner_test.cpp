#include "bot/movement/planner.hpp"

#include <gtest/gtest.h>

#include "support/surf_scene.hpp"

namespace epicycle {
namespace {

Density dangerous_but_for(FactorRange gap) {
  Density danger;
  for (std::size_t bin = 0; bin < bin_count; ++bin)
    danger[bin] = gap.contains(factor_of_bin(bin)) ? 0 : 1;
  danger.normalise();
  return danger;
}

}  // namespace

TEST(Planner, ThreadsAGapInEachOfTwoWavesAndTakesThePathThatItPromises) {
  SurfScene scene;
  scene.add_wave(14, dangerous_but_for({0.1, 0.3}));
  scene.add_wave(0, dangerous_but_for({-0.1, 0.1}));
  const Plan plan = scene.plan().front();
  ASSERT_EQ(plan.leg_count, 2U);

  PredictedBot bot = scene.start;
  for (std::size_t i = 0; i < plan.leg_count; ++i) {
    const EnemyWave& enemy_wave = scene.enemy_waves[i];
    FactorRange swept;
    while (!enemy_wave.wave.has_passed(bot.position, bot.turn)) {
      scene.orbits()[plan.legs[i].pilot].advance(bot, plan.legs[i].drives_on(bot.turn));
      swept = swept | enemy_wave.wave.touch(bot.position, bot.turn);
    }
    EXPECT_EQ(bot.turn, plan.legs[i].end_turn);
    EXPECT_NEAR(swept.low, plan.covered[i].low, 0.005);
    EXPECT_NEAR(swept.high, plan.covered[i].high, 0.005);
    EXPECT_LT(enemy_wave.chance(swept), 0.003);
  }
}

TEST(Planner, TimedLegsDodgeWavesThatArriveTogetherFromTwoSides) {
  SurfScene scene;
  scene.add_wave(14, dangerous_but_for({0.1, 0.4}));
  EnemyWave& from_south = scene.add_wave(14, dangerous_but_for({}));
  from_south.wave.source = {550, 50};
  from_south.wave.axis = {0, 1};
  from_south.assess(scene.settings, dangerous_but_for({0.05, 0.35}));

  std::vector<Pilot> fan;
  for (int direction = 0; direction < 360; direction += 15)
    fan.emplace_back(scene.field, unit_vector(direction));
  const auto anywhere = [](const PredictedBot&, const PredictedBot&) { return 0.0; };
  // The chance of being hit by either wave, on the path that is planned for some of them.
  const auto risk_planning_for = [&](std::span<const WeightedWave> waves) {
    const Plan plan = plan_timed_legs(scene.settings, {scene.start, fan, waves, anywhere});
    const Route route = route_of(plan, fan, scene.start);
    double risk = 0;
    for (const EnemyWave& enemy_wave : scene.enemy_waves) {
      FactorRange swept;
      for (int turn = 1; turn <= Route::turns; ++turn)
        swept = swept | enemy_wave.wave.touch(route.at(turn), turn);
      const auto planned = std::ranges::find(waves, &enemy_wave, &WeightedWave::enemy_wave);
      if (waves.size() > 1) {
        EXPECT_NEAR(plan.covered[planned - waves.begin()].middle(), swept.middle(), 0.01);
      }
      risk += swept.empty() ? 1 : enemy_wave.chance(swept);
    }
    return risk;
  };
  EXPECT_LT(risk_planning_for(scene.waves), 0.01);
  EXPECT_GT(risk_planning_for(std::span(scene.waves).first(1)), 0.02);
  EXPECT_GT(risk_planning_for(std::span(scene.waves).last(1)), 0.02);
}

TEST(Planner, AWaveThatPassesDuringAnothersLegIsDodgedToo) {
  SurfScene scene;
  scene.add_wave(1, dangerous_but_for({-0.6, 0.6}));
  scene.add_wave(0, dangerous_but_for({0.25, 0.45}));
  for (const int waves : {1, 2}) {
    scene.settings.set("surf.waves", waves);
    const Plan plan = scene.plan().front();
    const Leg& leg = plan.legs.front();
    PredictedBot bot = scene.start;
    FactorRange swept;
    while (bot.turn < leg.end_turn) {
      scene.orbits()[leg.pilot].advance(bot, leg.drives_on(bot.turn));
      swept = swept | scene.enemy_waves[1].wave.touch(bot.position, bot.turn);
    }
    ASSERT_FALSE(swept.empty());
    EXPECT_LT(scene.enemy_waves[1].chance(swept), 0.003);
    EXPECT_LE(plan.covered[1].low, swept.low + 0.005);
    EXPECT_GE(plan.covered[1].high, swept.high - 0.005);
  }
}

TEST(Planner, HidesInAShadowUntilItsBulletIsGone) {
  SurfScene scene;
  const Density even = dangerous_but_for({});
  EnemyWave& enemy_wave = scene.add_wave(0, even);
  enemy_wave.add_shadow(7, {{-0.5, -0.3}, 15});
  enemy_wave.assess(scene.settings, even);
  EXPECT_NEAR(scene.plan().front().covered[0].middle(), -0.4, 0.04);
  EXPECT_NEAR(enemy_wave.chance({-0.45, -0.35}), 0, 1e-6);

  EXPECT_FALSE(enemy_wave.drop_shadow(7, 15));
  EXPECT_TRUE(enemy_wave.drop_shadow(7, 14));
  enemy_wave.assess(scene.settings, even);
  EXPECT_NEAR(enemy_wave.chance({-0.45, -0.35}), 0.04, 1e-4);
}

}  // namespace epicycle
