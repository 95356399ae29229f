#include <gtest/gtest.h>

#include <array>

#include "api/game/damage.hpp"
#include "bot/melee/melee_enemy.hpp"
#include "bot/melee/melee_surfer.hpp"
#include "bot/melee/risk.hpp"

namespace epicycle {
namespace {

Track standing_enemy(BotId id, Vec2 position) { return start_track({{position}, id, 100}, 0); }

// The cost of driving north for ten turns, to end at `place`.
double cost_at(Vec2 place, const KnownBots& known, EnemyRating rating = {}) {
  const std::vector ratings(known.enemies.size(), rating);
  const Settings settings;
  const RiskMap risk(settings, {1000, 1000}, {.self = {{place}, 100}}, known, ratings);
  return risk.of({{place - Vec2{0, 80}, {0, 1}, 8}, 0}, {{place, {0, 1}, 8}, 10});
}

TEST(RiskMap, AnEnemyWithANearerTargetIsLessOfARiskUnlessTheyAreATeam) {
  const std::array pair{standing_enemy(2, {100, 500}), standing_enemy(3, {100, 600})};
  EXPECT_LT(cost_at({500, 500}, {.enemies = pair}),
            cost_at({500, 500}, {.enemies = pair, .enemies_are_a_team = true}));
}

TEST(RiskMap, AWeakGunThatWeCanHitDrawsUsAndAGoodOneRepels) {
  const std::array enemy{standing_enemy(2, {100, 500})};
  const auto gain_from_closing = [&](EnemyRating rating) {
    return cost_at({700, 500}, {.enemies = enemy}, rating) -
           cost_at({300, 500}, {.enemies = enemy}, rating);
  };
  EXPECT_GT(gain_from_closing({.menace = 0.2, .even_range = 600}), 0);
  EXPECT_LT(gain_from_closing({.menace = 2, .even_range = 60}), 0);
}

TEST(RiskMap, AnEnemyThatWeHitOnlyByChanceDoesNotDrawUs) {
  const std::array enemy{standing_enemy(2, {100, 500})};
  const EnemyRating dodger{.menace = 1, .even_range = 45};
  EXPECT_LT(cost_at({800, 500}, {.enemies = enemy}, dodger),
            cost_at({600, 500}, {.enemies = enemy}, dodger));
}

TEST(RiskMap, ALoneBotGivesUpGroundToDodgeEvenASmallChanceOfAHit) {
  const std::array enemy{standing_enemy(2, {100, 500})};
  const EnemyRating good_gun{.menace = 1.5, .even_range = 45};
  const double ground = cost_at({520, 500}, {.enemies = enemy}, good_gun) -
                        cost_at({600, 500}, {.enemies = enemy}, good_gun);
  EXPECT_GT(ground, 0);
  EXPECT_LT(ground, 0.01 * cost_of_hit(1));
}

TEST(RiskMap, ALegThroughATeammateCostsMoreThanOneBesideIt) {
  const std::array teammate{Teammate{9, Route::standing({500, 460}), true}};
  EXPECT_GT(cost_at({500, 540}, {.teammates = teammate}),
            2 * cost_at({580, 460}, {.teammates = teammate}));
}

TEST(Targeting, AShotAtANearerBotMayStillCrossOurWave) {
  const Wave wave{
      .source = {100, 500}, .speed = 14, .axis = {1, 0}, .range = 600, .degrees_per_factor = 35};
  const std::array enemies{standing_enemy(2, wave.source),
                           standing_enemy(3, wave.source + unit_vector(17.5) * 200)};
  const Targeting targeting = targeting_of(Settings(), wave, 2, {.enemies = enemies});
  // Hardly more than our half of the careless shots.
  EXPECT_NEAR(targeting.aimed_at_us, Settings().get("melee.careless_chance") / 2, 0.01);
  EXPECT_NEAR(targeting.strays.peak(), 0.5, 0.02);
  EXPECT_NEAR(targeting.aimed_at_us + Cumulative(targeting.strays).within({-2, 2}), 1, 1e-3);
  EXPECT_DOUBLE_EQ(
      targeting_of(Settings(), wave, 2, {.enemies = enemies, .enemies_are_a_team = true})
          .aimed_at_us,
      1);
}

}  // namespace
TEST(MeleeSurfer, DrivesTheRouteThatItTellsTeammatesThoughAPlanOutlastsItsFirstLeg) {
  Settings settings;
  settings.set("melee.leg_turns", 8);
  settings.set("melee.replan_turns", 20);
  const Field field{1000, 1000};
  const std::array enemies{standing_enemy(2, {300, 500}), standing_enemy(3, {700, 600})};
  const KnownBots known{.enemies = enemies};
  const std::array<EnemyRating, 2> ratings{};
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Random random(seed);
    std::vector<Pilot> courses;
    MeleeSurfer surfer(settings, courses);
    Tick tick{.turn = 1, .self = {{{500, 500}}, 100}};
    std::optional<Route> route;
    for (; tick.turn <= 16; ++tick.turn) {
      const Intent intent =
          surfer.drive({tick, field, known, enemies.data(), random}, ratings, false);
      if (!route) route = surfer.route(tick);
      static_cast<Motion&>(tick.self) =
          rules::drive(tick.self, intent.target_speed, intent.turn_rate);
    }
    EXPECT_LT(distance(tick.self.position, route->at(tick.turn)), 0.01) << seed;
  }
}

}  // namespace epicycle
