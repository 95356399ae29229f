// Holds the waves of epicycle/waves.hpp against the bullets that really hit, as an author would.
#include "epicycle/waves.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "epicycle/fight.hpp"

namespace epicycle {
namespace {

/// A bot that is easy to hit and confuses the books: it drives into walls and enemies, and fires
/// weak shots, whose damage looks like the cost of a shot. It keeps its radar on one enemy.
struct Clumsy : Bot {
  void start_game(const Game& started) override { game = started; }

  Intent play(const Tick& tick) override {
    detector.update(game, tick);
    waves += static_cast<int>(detector.fired().size());
    for (const BulletHit& hit : tick.events.hits) {
      if (hit.victim == game.my_id) check(hit.bullet, tick);
    }
    if (tick.events.scans.empty() || spins_radar) return {.radar_turn_rate = 45};
    last_range = distance(tick.self.position, tick.events.scans.front().position);
    const double bearing = direction_of(tick.events.scans.front().position - tick.self.position);
    return {.target_speed = tick.turn % 120 < 60 ? 8.0 : -8.0,
            .turn_rate = 1,
            .gun_turn_rate = relative_angle(bearing - tick.self.gun_direction),
            .radar_turn_rate = 2 * relative_angle(bearing - tick.self.radar_direction),
            .firepower = tick.self.energy > 2 ? 0.1 * (1 + tick.turn % 7) : 0};
  }

  void check(const Bullet& bullet, const Tick& tick) {
    // From server 1.5 on a bot does not scan on the turn of its death, so nothing can show a shot
    // that kills it on the bullet's first step.
    const double first_step = 2 * rules::bullet_speed(bullet.power) + rules::bot_radius;
    if (tick.self.energy < 0 && tick.events.scans.empty() &&
        last_range < first_step + rules::max_speed)
      return;
    ++hits;
    const auto wave = std::ranges::find_if(detector.ended(), [&](const DetectedWave& each) {
      return each.bullet && each.bullet->id == bullet.id;
    });
    if (wave == detector.ended().end()) return;
    ++hits_with_a_wave;
    const Vec2 place = wave->source + unit_vector(bullet.direction) * wave->radius(tick.turn);
    const FactorRange us = wave->touch(tick.self.position, tick.turn);
    const double factor = wave->factor_along(bullet.direction);
    if (wave->shooter == bullet.owner && std::abs(wave->power - bullet.power) < 1e-6 &&
        distance(place, bullet.position) < 1e-3 && factor > us.low - 1e-3 &&
        factor < us.high + 1e-3)
      ++hits_explained_exactly;
  }

  bool spins_radar = false;
  Game game;
  WaveDetector detector;
  double last_range = INFINITY;
  int waves = 0;
  int hits = 0;
  int hits_with_a_wave = 0;
  int hits_explained_exactly = 0;
};

class DetectedWaves : public testing::TestWithParam<const char*> {};

TEST_P(DetectedWaves, ExplainEveryHitInADuel) {
  Clumsy bot;  // One detector serves for all the games.
  for (const std::string& enemy : built_in_bots()) {
    fight(bot, {enemy}, {.rounds = 3, .server = GetParam()});
    ASSERT_EQ(bot.hits_explained_exactly, bot.hits) << enemy;
  }
  EXPECT_GT(bot.hits, 700);
}

TEST_P(DetectedWaves, NeverComeFromAnEnemyThatDoesNotFire) {
  Clumsy bot;
  for (const char* enemy : {"duck", "arc"})
    fight(bot, {enemy}, {.rounds = 3, .server = GetParam()});
  EXPECT_EQ(bot.waves, 0);
}

TEST_P(DetectedWaves, ExplainMostHitsInAMeleeUnderASpinningRadar) {
  Clumsy bot;
  bot.spins_radar = true;
  fight(bot, {"walls-linear", "wanderer", "orbiter", "melee-circular"},
        {.rounds = 20, .field = {1000, 1000}, .server = GetParam()});
  EXPECT_GT(bot.hits, 100);
  EXPECT_GT(bot.hits_with_a_wave, 0.9 * bot.hits);
}

INSTANTIATE_TEST_SUITE_P(EachServer, DetectedWaves, testing::Values("1.1", "1.4", "1.5"));

}  // namespace
}  // namespace epicycle
