// The vector kernels give what the same rules give for one case in double precision, and give the
// same bits with every instruction set.
#include <gtest/gtest.h>

#include "api/game/random.hpp"
#include "bot/duel/alternative_plans.hpp"
#include "bot/movement/path_batch.hpp"
#include "support/surf_scene.hpp"

namespace epicycle {
namespace {

// Anywhere on a small field, so that walls and corners are met.
void scatter(SurfScene& scene, Random& random) {
  const auto anywhere = [&] { return Vec2{random.uniform(18, 582), random.uniform(18, 382)}; };
  scene.field = {600, 400};
  scene.enemy = anywhere();
  scene.start = {{anywhere(), unit_vector(random.uniform(0, 360)), random.below(17) - 8.0}};
  for (const int age : {12, 0}) {
    LoggedWave& wave = scene.add_wave(age, Density::around(random.uniform(-1, 1), 0.3)).wave;
    wave.axis = unit_towards(scene.enemy, scene.start.position);
    wave.degrees_per_factor *= age == 0 ? 1 : -1;
  }
}

PartialPath walked(const PathProblem& problem, const Leg& leg) {
  PartialPath path{problem.start};
  while (path.bot.turn < leg.end_turn) {
    problem.pilots[leg.pilot].advance(path.bot, leg.drives_on(path.bot.turn));
    for (std::size_t i = 0; i < problem.waves.size(); ++i) {
      path.swept[i] =
          path.swept[i] | problem.waves[i].enemy_wave->wave.touch(path.bot.position, path.bot.turn);
    }
  }
  return path;
}

bool is_near(FactorRange a, FactorRange b) {
  if (a.empty() || b.empty()) return a.empty() == b.empty();
  return std::abs(a.low - b.low) < 0.002 && std::abs(a.high - b.high) < 0.002;
}

}  // namespace

TEST(Kernels, PathsGoWhereTheirPilotsWouldAndTouchWhatTheyWould) {
  Random random(1);
  int strays = 0;
  for (int trial = 0; trial < 100; ++trial) {
    SurfScene scene;
    scatter(scene, random);
    std::vector<Pilot> pilots = scene.orbits();
    if (trial % 2 == 0) pilots.assign(2, {scene.field, unit_vector(random.uniform(0, 360))});
    const PathProblem problem{scene.start, pilots, scene.waves, {}};
    PathBatch plain(scene.settings, problem);
    PathBatch fastest(scene.settings, problem);
    std::vector<Leg> legs(11);
    for (Leg& leg : legs) {
      leg = {static_cast<std::size_t>(random.below(2)), random.chance(0.5), random.below(30),
             20 + random.below(20)};
      plain.add({scene.start}, leg);
      fastest.add({scene.start}, leg);
    }
    plain.kernel(std::nullopt)(simd::Baseline());
    simd::run(fastest.kernel(std::nullopt));
    for (std::size_t i = 0; i < legs.size(); ++i) {
      ASSERT_TRUE(plain.bot(i).position == fastest.bot(i).position);
      ASSERT_EQ(plain.swept(i, 1).low, fastest.swept(i, 1).low);
      const PartialPath path = walked(problem, legs[i]);
      ASSERT_EQ(plain.bot(i).turn, path.bot.turn);
      const bool agrees = distance(plain.bot(i).position, path.bot.position) < 0.05 &&
                          is_near(plain.swept(i, 0), path.swept[0]) &&
                          is_near(plain.swept(i, 1), path.swept[1]);
      strays += agrees ? 0 : 1;
    }
  }
  EXPECT_LE(strays, 5) << "of 1100; rounding may tip only the odd choice of gear";
}

TEST(Kernels, AWaveThatIsStillToComeCanBeMetAsFarAsTheBotCanDrive) {
  SurfScene scene;
  scene.start.speed = 8;
  const LoggedWave& wave = scene.add_wave(20, Density::around(0, 1)).wave;
  scene.add_wave(32, Density::around(0, 1));
  const std::vector<Pilot> pilots = scene.orbits();
  const PathProblem problem{scene.start, pilots, scene.waves, {}};
  PathBatch batch(scene.settings, problem);
  batch.add({scene.start}, {0, false, 0, 1});
  simd::run(batch.kernel(std::nullopt));
  const Vec2 position = batch.bot(0).position;
  const auto factor_at = [&](double way) {
    const double arc = way * generic::distance_in(wave.turns_to(position, 1), way * 8.0) *
                       scene.settings.get("surf.lateral_fraction");
    return wave.factor_of(position) + to_degrees(arc / 450) / wave.degrees_per_factor;
  };
  EXPECT_TRUE(is_near(batch.reach(0, 0), {factor_at(-1), factor_at(1)}));
  EXPECT_TRUE(batch.reach(0, 1).empty());
}

TEST(Kernels, ABulletSavesWhatItsShadowsTakeOffTheBestPlan) {
  Random random(1);
  int useful = 0;
  for (int trial = 0; trial < 40; ++trial) {
    SurfScene scene;
    scatter(scene, random);
    const std::vector<Plan> plans = scene.plan(40);
    AlternativePlans alternatives{scene.field, scene.waves, {}};
    for (const Plan& plan : plans) alternatives.plans.push_back(&plan);
    std::vector<Vec2> velocities(21);
    for (Vec2& velocity : velocities) {
      velocity =
          unit_vector(direction_of(scene.enemy - scene.start.position) + random.uniform(-40, 40)) *
          rules::bullet_speed(random.uniform(0.1, 3));
    }
    const CandidateBullets candidates{scene.start.position, 1, velocities};
    const std::vector<float> savings = alternatives.savings(candidates);
    ASSERT_EQ(savings, alternatives.savings(candidates, /*uses_baseline=*/true));
    for (std::size_t i = 0; i < velocities.size(); ++i) {
      const BulletPath bullet{candidates.muzzle, candidates.turn, velocities[i]};
      const Plan& plan = alternatives.best_behind(bullet);
      double saving = plans.front().cost - plan.cost;
      for (std::size_t h = 0; h < scene.waves.size(); ++h) {
        const auto& [enemy_wave, hit_cost] = scene.waves[h];
        saving += hit_cost *
                  enemy_wave->chance(plan.covered[h] &
                                     cast_shadow(scene.field, enemy_wave->wave, bullet, 0).factors);
      }
      EXPECT_NEAR(savings[i], saving, 0.002);
      useful += saving > 0.01 ? 1 : 0;
    }
  }
  EXPECT_GT(useful, 40);
}

}  // namespace epicycle
