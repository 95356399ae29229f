#include <gmock/gmock.h>

#include <cmath>

#include "arena/fight.hpp"
#include "arena/sparring/learners.hpp"
#include "arena/sparring/roster.hpp"

namespace epicycle::arena::sparring {
namespace {

double share_against(const std::string& bot, const std::string& opponent, int rounds) {
  return share(fight({bot, opponent}, {.rounds = rounds}), 0);
}

TEST(Sparring, EveryArmedBotFindsAndHitsADuck) {
  for (const Entry& entry : roster()) {
    if (!entry.recipe.gun.aim) continue;
    const Score score = fight({std::string(entry.name), "duck"}, {.rounds = 1}).sides[0].score;
    EXPECT_GT(score.bullet_damage, 20) << entry.name;
  }
}

TEST(Sparring, NobodyLeavesTheFieldInACrowdedMeleeOfAll) {
  std::vector<std::string> everyone;
  for (const Entry& entry : roster()) everyone.emplace_back(entry.name);
  fight(everyone, {.field = {400, 400}, .rounds = 3}, [](const World& world) {
    for (const Tank& tank : world.tanks) {
      const Vec2 position = tank.tick.self.position;
      ASSERT_LT(distance(position, rules::nearest_fit(world.setup.field, position)), 1e-9);
    }
  });
}

TEST(Sparring, TheArcHoldsItsSpeedAndTurnRateClearOfTheWalls) {
  std::vector<BotState> states;
  fight({"arc", "duck"}, {.rounds = 1, .seed = 2}, [&](const World& world) {
    // By then it has joined its circle.
    if (world.turn >= 200) states.push_back(world.tanks[0].tick.self);
  });
  ASSERT_FALSE(states.empty());
  const BotState& first = states.front();
  EXPECT_GT(first.speed, 0);
  EXPECT_GT(first.turn_rate * static_cast<double>(states.size()), 360) << "it drives a whole lap";
  for (const BotState& state : states) {
    ASSERT_EQ(state.speed, first.speed);
    ASSERT_EQ(state.turn_rate, first.turn_rate);
  }
}

TEST(Sparring, TheCircularGunHardlyMissesASteadyArc) {
  double shots = 0;
  double hits = 0;
  fight({"melee-circular", "arc"}, {.rounds = 5}, [&](const World& world) {
    const Events& events = world.tanks[0].tick.events;
    if (world.turn < 100) return;
    shots += static_cast<double>(events.misses.size() + events.hits.size());
    hits += static_cast<double>(events.hits.size());
  });
  EXPECT_GT(hits / shots, 0.9);
}

TEST(Sparring, TheTrackerFindsEveryShotOfADuelAndNoOthers) {
  std::optional<Tracker> tracker;
  int errors = 0;
  int shots = 0;
  fight({"orbiter", "gambler"}, {.rounds = 5}, [&](const World& world) {
    if (!tracker) tracker.emplace(game_for(world, world.tanks[0]), 1);
    tracker->update(world.tanks[0].tick);
    const std::vector<Bullet>& real = world.tanks[1].tick.events.shots;
    const double fired = real.empty() ? 0 : real[0].power;
    shots += fired > 0 ? 1 : 0;
    const Enemy* enemy = tracker->target();
    errors += enemy != nullptr && std::abs(enemy->shot_power - fired) > 1e-6 ? 1 : 0;
  });
  EXPECT_GT(shots, 100);
  EXPECT_EQ(errors, 0);
}

TEST(Sparring, LearningBeatsNotLearning) {
  EXPECT_GT(share_against("surfer-basic", "walls", 10), 90);
  EXPECT_GT(share_against("matcher-deep", "oscillator", 10), 65);
  EXPECT_GT(share_against("champion", "surfer-basic", 10), 75);
}

TEST(Sparring, TheShieldStarvesAnExactGunButNotAJitteredOne) {
  EXPECT_GT(share_against("shielder", "turret", 5), 97);
  EXPECT_LT(share_against("shielder", "champion", 5), 50);
}

TEST(Sparring, BothLearnersTellSituationsApart) {
  const Features slow{.lateral_speed = 0.1F};
  const Features fast{.lateral_speed = 0.9F};
  for (const WeightedLearner& weighted :
       {WeightedLearner{Segments({.lateral_speed = 2}, 100)},
        WeightedLearner{Neighbours({.lateral_speed = 1}, 3, 50)}}) {
    std::vector learners{weighted};
    EXPECT_EQ(predict_all(learners, slow).peak(), 0);
    for (int sample = 0; sample < 100; ++sample) {
      learn_all(learners, slow, -0.5);
      learn_all(learners, fast, 0.75);
    }
    EXPECT_EQ(predict_all(learners, slow).peak(), -0.5);
    EXPECT_EQ(predict_all(learners, fast).blurred(0.1).peak(), 0.75);
  }
}

}  // namespace
}  // namespace epicycle::arena::sparring
