#include "bot/gun/melee_gun.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "bot/gun/circular_gun.hpp"

namespace epicycle {

/// We stand in the middle of the field, with a cool gun that points east.
class MeleeGunTest : public testing::Test {
 protected:
  MeleeGunTest() { settings.gun.jitter = 0; }

  void add_enemy(double bearing, double range, double speed = 0) {
    const Motion motion{us + unit_vector(bearing) * range, bearing + 90, speed};
    enemies.push_back(start_track({motion, static_cast<BotId>(2 + enemies.size()), 100}, 0));
  }

  /// Plays until the gun fires, and returns its direction then.
  std::optional<double> first_shot() {
    tick.self.enemy_count = static_cast<int>(enemies.size());
    const KnownBots known{.enemies = enemies, .mates = mates};
    for (tick.turn = 1; tick.turn < 20; ++tick.turn) {
      for (Track& enemy : enemies)
        enemy = start_track({rules::drive(enemy, enemy.speed, 0), enemy.id, 100}, tick.turn);
      Intent intent;
      gun.observe({tick}, known);
      gun.work(tick, known, us, random, intent);
      power = intent.firepower;
      if (power > 0) return relative_angle(tick.self.gun_direction);
      tick.self.gun_direction += intent.gun_turn_rate;
    }
    return std::nullopt;
  }

  const Vec2 us{500, 500};
  Settings settings = default_settings();
  Game game{.my_id = 1, .field = {1000, 1000}};
  Metric metric{KnnWeights::plain(all_features), 1000};
  MeleeGunRecord record{metric};
  MeleeGun gun{settings, game, record};
  Tick tick{.round = 1, .self = {{us}, 100}};
  std::vector<Track> enemies;
  std::vector<Mate> mates;
  Random random{1};
  double power = 0;
};

TEST_F(MeleeGunTest, FiresAtTheEnemyThatItIsLikelierToHit) {
  add_enemy(-40, 450);
  add_enemy(40, 150);
  EXPECT_NEAR(first_shot().value(), 40, 0.5);
}

TEST_F(MeleeGunTest, PrefersAnAngleAtWhichAMissMayHitAnother) {
  add_enemy(-40, 400);
  add_enemy(40, 420);
  add_enemy(40, 470);
  EXPECT_NEAR(first_shot().value(), 40, 0.5);
}

TEST_F(MeleeGunTest, LeadsAMovingEnemy) {
  add_enemy(0, 200, 4);
  const double direction = first_shot().value();
  const Vec2 meeting = aim_point(settings.gun, game.field, enemies[0], {tick.turn, us, power});
  EXPECT_GT(direction, 12);
  EXPECT_NEAR(direction, direction_of(meeting - us), 0.5);
}

TEST_F(MeleeGunTest, DoesNotFireThroughATeammate) {
  add_enemy(-40, 450);
  add_enemy(40, 150);
  mates = {{9, Route::standing(us + unit_vector(40) * 80), true}};
  EXPECT_NEAR(first_shot().value(), -40, 0.5);
}

TEST_F(MeleeGunTest, AHitCountsOnlyForTheBotThatItWasAimedAt) {
  add_enemy(-40, 450);
  add_enemy(40, 150);
  first_shot();
  const Bullet bullet{.id = 7, .owner = 1};
  for (const Events& events :
       {Events{.shots = {bullet}}, Events{.hits = {{bullet, 2}}}, Events{.hits = {{bullet, 3}}}}) {
    tick.events = events;
    gun.observe({tick}, {.enemies = enemies});
  }
  EXPECT_EQ(record.targets.at(2).hits, 0);
  EXPECT_EQ(record.targets.at(3).hits, 1);
}

TEST_F(MeleeGunTest, AShotThatDoesNotPayIsFiredOnlyToLearnTheOdds) {
  add_enemy(40, 480);
  ASSERT_TRUE(first_shot());
  EXPECT_EQ(power, rules::min_power);

  for (int shot = 0; shot < 100; ++shot) record.targets.at(2).hit_rate.add_shot(480, 2);
  EXPECT_FALSE(first_shot());
}

TEST_F(MeleeGunTest, KeepsToTheJitterAndTheTolerance) {
  add_enemy(23, 150);  // Its edge is 6.9 degrees from its centre, and the gun turns by 20.
  settings.gun.tolerance = 0.5;
  EXPECT_EQ(first_shot(), 20);
  tick.self.gun_direction = 0;
  settings.gun.tolerance = 0.1;
  EXPECT_EQ(first_shot(), 23);
  settings.gun.jitter = 1;
  const double error = std::abs(first_shot().value() - 23);
  EXPECT_GT(error, 0.01);
  EXPECT_LT(error, 6.9);
}

}  // namespace epicycle
