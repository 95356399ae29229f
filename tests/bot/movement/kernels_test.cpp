// The vector kernels, held to the plain physics that they repeat, and to each other.
#include <gtest/gtest.h>

#include "api/game/random.hpp"
#include "bot/movement/path_batch.hpp"
#include "bot/movement/shelter.hpp"
#include "support/surf_scene.hpp"

namespace epicycle {
namespace {

// Anywhere on a small field, so that walls and corners are met.
void scatter(SurfScene& scene, Random& random) {
  const auto anywhere = [&] { return Vec2{random.uniform(18, 582), random.uniform(18, 382)}; };
  scene.field = {600, 400};
  scene.enemy = anywhere();
  scene.start = {anywhere(), unit_vector(random.uniform(0, 360)), random.below(17) - 8.0};
  for (const int age : {12, 0}) {
    Wave& wave = scene.add_wave(age, Density::around(random.uniform(-1, 1), 0.3)).wave;
    wave.axis = unit_towards(scene.enemy, scene.start.position);
    wave.unit *= age == 0 ? 1 : -1;
  }
}

Walk walked(const PathProblem& problem, const Leg& leg) {
  Walk walk{problem.start};
  while (walk.bot.turn < leg.end_turn) {
    problem.pilots[leg.pilot].advance(walk.bot, leg.drives_on(walk.bot.turn));
    for (std::size_t i = 0; i < problem.hazards.size(); ++i) {
      walk.swept[i] =
          walk.swept[i] | problem.hazards[i].threat->wave.touch(walk.bot.position, walk.bot.turn);
    }
  }
  return walk;
}

bool is_near(Span a, Span b) {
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
    const PathProblem problem{scene.start, pilots, scene.hazards, {}};
    PathBatch plain(scene.settings.surf, problem);
    PathBatch fastest(scene.settings.surf, problem);
    std::vector<Leg> legs(11);
    for (Leg& leg : legs) {
      leg = {static_cast<std::size_t>(random.below(2)), random.chance(0.5), random.below(30),
             20 + random.below(20)};
      plain.add({scene.start}, leg);
      fastest.add({scene.start}, leg);
    }
    plain.drive(std::nullopt, simd::plain_kernels);
    fastest.drive(std::nullopt);
    for (std::size_t i = 0; i < legs.size(); ++i) {
      ASSERT_TRUE(plain.bot(i).position == fastest.bot(i).position);
      ASSERT_EQ(plain.swept(i, 1).low, fastest.swept(i, 1).low);
      const Walk walk = walked(problem, legs[i]);
      ASSERT_EQ(plain.bot(i).turn, walk.bot.turn);
      const bool agrees = distance(plain.bot(i).position, walk.bot.position) < 0.05 &&
                          is_near(plain.swept(i, 0), walk.swept[0]) &&
                          is_near(plain.swept(i, 1), walk.swept[1]);
      strays += agrees ? 0 : 1;
    }
  }
  EXPECT_LE(strays, 5) << "of 1100; rounding may tip only the odd choice of gear";
}

TEST(Kernels, AWaveThatIsStillToComeCanBeMetAsFarAsTheBotCanDrive) {
  SurfScene scene;
  scene.start.speed = 8;
  const Wave& wave = scene.add_wave(20, Density::around(0, 1)).wave;
  scene.add_wave(32, Density::around(0, 1));
  const std::vector<Pilot> pilots = scene.orbits();
  const PathProblem problem{scene.start, pilots, scene.hazards, {}};
  PathBatch batch(scene.settings.surf, problem);
  batch.add({scene.start}, {0, false, 0, 1});
  batch.drive(std::nullopt);
  const Vec2 position = batch.bot(0).position;
  const auto factor_at = [&](double way) {
    const double arc = way * distance_in(wave.turns_to(position, 1), way * 8) *
                       scene.settings.surf.lateral_fraction;
    return wave.factor_of(position) + to_degrees(arc / 450) / wave.unit;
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
    Shelter shelter{scene.field, scene.hazards, {}};
    for (const Plan& plan : plans) shelter.plans.push_back(&plan);
    std::vector<Vec2> velocities(21);
    for (Vec2& velocity : velocities) {
      velocity =
          unit_vector(direction_of(scene.enemy - scene.start.position) + random.uniform(-40, 40)) *
          rules::bullet_speed(random.uniform(0.1, 3));
    }
    const Flights flights{scene.start.position, 1, velocities};
    const std::vector<float> savings = shelter.savings(flights);
    ASSERT_EQ(savings, shelter.savings(flights, simd::plain_kernels));
    for (std::size_t i = 0; i < velocities.size(); ++i) {
      const Flight flight{flights.muzzle, flights.turn, velocities[i]};
      const Plan& plan = shelter.best_plan(flight);
      double saving = plans.front().cost - plan.cost;
      for (std::size_t h = 0; h < scene.hazards.size(); ++h) {
        const auto& [threat, stake] = scene.hazards[h];
        saving += stake * threat->chance(plan.spans[h] &
                                         cast_shadow(scene.field, threat->wave, flight, 0).span);
      }
      EXPECT_NEAR(savings[i], saving, 0.002);
      useful += saving > 0.01 ? 1 : 0;
    }
  }
  EXPECT_GT(useful, 40);
}

}  // namespace epicycle
