// Whether the bot knows of the shots that were really fired, under each order of a turn.
#include <gtest/gtest.h>

#include <cstdio>

#include "bot/battles/match.hpp"
#include "bot/epicycle.hpp"

namespace epicycle {
namespace {

struct Detections {
  /// Holds the waves that the first tank has just made against the shots of its enemies.
  void note(const Epicycle& us, const arena::World& world) {
    if (!world.tanks[0].alive()) return;
    for (const arena::Tank& enemy : world.tanks) {
      if (enemy.side == 0 || !enemy.alive()) continue;
      for (const Bullet& shot : enemy.tick.events.shots) {
        ++shots;
        last_shots[enemy.id] = shot;
      }
      const auto opponent = us.opponents().find(enemy.id);
      if (opponent == us.opponents().end() || !opponent->second.enemy.in_contact()) continue;
      const Wave* wave = opponent->second.enemy.incoming().fired();
      if (wave == nullptr) continue;
      const Bullet shot = std::exchange(last_shots[enemy.id], {});
      const bool is_right = std::abs(wave->power - shot.power) < 1e-6 &&
                            distance(wave->source, shot.position) < muzzle_error;
      ++(is_right ? found : false_waves);
    }
  }

  void print() const {
    std::printf("%d of %d shots detected, %d false waves\n", found, shots, false_waves);
  }

  double muzzle_error = 1e-6;
  int shots = 0;
  int found = 0;
  int false_waves = 0;
  std::map<BotId, Bullet> last_shots{};
};

arena::Server with_drain_after_scans(arena::Server server) {
  server.scans_after_drain = false;
  return server;
}

class ShotDetection : public testing::TestWithParam<arena::Server> {
 protected:
  void play(Match& match, arena::Setup setup) {
    setup.server = GetParam();
    match.play(setup, [&](const arena::World& world) { detections.note(match.us(), world); });
  }

  Detections detections;
};

TEST_P(ShotDetection, InADuelNearlyEveryShotIsDetectedAndNearlyNoWaveIsFalse) {
  for (const auto* enemy : {"weaver", "walls", "spinner", "rammer", "wanderer", "mirror", "gambler",
                            "surfer-basic", "surfer-gf", "surfer-flat", "shielder"}) {
    Match match(Settings{});
    play(match.against(enemy), {.rounds = 13});
  }
  detections.print();
  EXPECT_GT(detections.shots, 4000);
  EXPECT_GE(detections.found, 0.999 * detections.shots);
  EXPECT_LE(detections.false_waves, 0.001 * detections.found);
}

TEST_P(ShotDetection, TheFirstHitOfAGameAndTheFirstDrainMakeNoFalseWave) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    for (const auto* enemy : {"duck", "turret", "gf-basic"}) {
      Match match(without_shield());
      play(match.against(enemy), {.rounds = 1, .max_inactivity_turns = 40, .seed = seed});
    }
  }
  detections.print();
  EXPECT_GT(detections.shots, 200);
  EXPECT_EQ(detections.found, detections.shots);
  EXPECT_EQ(detections.false_waves, 0);
}

TEST_P(ShotDetection, TwinsTellEachOthersHitsFromShots) {
  detections.muzzle_error = 2 * rules::max_speed;
  for (const auto* enemy : {"walls-linear", "wolf", "surfer-gf", "melee-knn"}) {
    Match match(Settings{});
    match.joined_by(make_epicycle(Settings(), 2));
    match.against(enemy).joined_by(sparring_bot(enemy, 9));
    play(match, {.field = {800, 800}, .rounds = 30});
  }
  detections.print();
  EXPECT_GE(detections.found, 0.98 * detections.shots);
  EXPECT_LE(detections.false_waves, 0.015 * detections.found);
}

INSTANTIATE_TEST_SUITE_P(EachOrder, ShotDetection,
                         testing::Values(arena::server_1_4, arena::server_1_5,
                                         with_drain_after_scans(arena::server_1_5)),
                         [](const testing::TestParamInfo<arena::Server>& order) {
                           if (order.param.scans_after_drain) return "ScansLast";
                           return order.param.scans_after_hits ? "ScansBeforeTheDrain"
                                                               : "ScansFirst";
                         });

}  // namespace
}  // namespace epicycle
