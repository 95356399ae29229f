#include <gtest/gtest.h>

#include <array>

#include "Circular/circular.hpp"
#include "Escort/escort.hpp"
#include "Patrol/patrol.hpp"
#include "epicycle/fight.hpp"

namespace {

TEST(Examples, ThePatrolStandsOnEachOfItsPostsAndBeatsATurret) {
  struct Watched : Patrol {
    void on_tick() override {
      const std::array<Vec2, 4> posts{{{100, 100}, {700, 100}, {700, 500}, {100, 500}}};
      for (std::size_t i = 0; i < posts.size(); ++i) {
        if (distance(self().position, posts[i]) < 1e-6) visited[i] = true;
      }
    }
    std::array<bool, 4> visited{};
  } bot;
  EXPECT_GT(fight(bot, {"turret"}).share, 70);
  fight(bot, {"arc"});  // It takes long enough to kill for a whole lap.
  EXPECT_EQ(bot.visited, (std::array{true, true, true, true}));
}

TEST(Examples, CircularHitsNearlyEveryShotAtASteadyArc) {
  struct Counted : Circular {
    void on_tick() override {
      hits += tick().events.hits.size();
      misses += tick().events.misses.size();
    }
    std::size_t hits = 0;
    std::size_t misses = 0;
  } bot;
  fight(bot, {"arc"});
  EXPECT_GT(bot.hits, 5 * bot.misses);
}

TEST(Examples, TheDroidFightsOnlyOnItsLeadersWord) {
  struct Mute : Bot {
    void start_game(const Game& /*game*/) override {}
    Intent play(const Tick& /*tick*/) override { return {}; }
  } mute;
  Leader leader;
  Droid droid;
  const FightResult guided = fight({{leader}, {droid, true}}, {"weaver"});
  EXPECT_GT(guided.share, 60);
  EXPECT_GT(guided.ours.bullet_damage, 700);
  EXPECT_EQ(fight({{mute}, {droid, true}}, {"duck"}, {.rounds = 1}).ours.bullet_damage, 0);
}

}  // namespace
