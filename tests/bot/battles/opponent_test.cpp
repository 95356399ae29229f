// The shield's policy and the following of an enemy in a melee, on scripted turns.
#include "bot/opponent.hpp"

#include <gtest/gtest.h>

#include <optional>

#include "bot/battles/match.hpp"
#include "bot/models/table.hpp"

namespace epicycle {

/// Both bots stand still, 500 apart. The enemy's gun is cool from turn 30.
class OpponentTest : public testing::Test {
 protected:
  OpponentTest() { start_round(); }

  void start_round() {
    tick.turn = 0;
    enemy.energy = tick.self.energy = 100;
    opponent.emplace(settings, game, enemy.id, record, crossfire);
  }

  bool is_shielding_on(int turn) {
    while (tick.turn < turn) {
      opponent->follow_in_duel({next_tick(true)}, &track);
      opponent->shield_policy.update(tick, settings.get("shield.enabled") != 0);
    }
    return opponent->shield_policy.is_up();
  }

  void play_melee_until(int turn, int turns_a_scan) {
    tick.self.enemy_count = 3;
    while (tick.turn < turn) {
      const Tick& next = next_tick((tick.turn + 1) % turns_a_scan == 0);
      opponent->follow_in_melee({next}, track.id != 0 ? &track : nullptr, {});
    }
  }

  const Tick& next_tick(bool has_scan) {
    ++tick.turn;
    tick.events = {};
    if (has_scan) {
      tick.events.scans = {enemy};
      track = start_track(enemy, tick.turn);
    }
    return tick;
  }

  int setting(std::string_view key) const { return static_cast<int>(settings.get(key)); }

  Settings settings;
  Game game{.my_id = 1};
  OpponentRecord record{settings, model_table()};
  Crossfire crossfire;
  std::optional<Opponent> opponent;
  Tick tick{.round = 1, .self = {{{100, 300}, 90}}};
  Scan enemy{{{600, 300}, 90}, 2, 100};
  Track track{};
};

using GunHeatTest = OpponentTest;

TEST_F(GunHeatTest, APunctualEnemysShotIsSurfedFromTheTurnThatItIsDue) {
  settings.set("shield.enabled", false);
  const auto waves_on = [&](int turn) {
    is_shielding_on(turn);
    return opponent->waves.all().size();
  };
  EXPECT_EQ(waves_on(29), 0U);
  EXPECT_EQ(waves_on(30), 1U);
  enemy.energy -= 2;
  EXPECT_EQ(waves_on(31), 1U);
  EXPECT_TRUE(opponent->waves.all().front().wave.real);

  // The next is due on turn 45, and comes five turns late. So the one after is not foreseen.
  EXPECT_EQ(waves_on(45), 2U);
  EXPECT_EQ(waves_on(46), 1U);
  waves_on(50);
  enemy.energy -= 2;
  for (int turn = 51; turn <= 71; ++turn) {
    waves_on(turn);
    EXPECT_TRUE(opponent->waves.all().back().wave.real) << turn;
  }
}

using ShieldPolicyTest = OpponentTest;

TEST_F(ShieldPolicyTest, OpensTheGameAndGivesUpOnAnEnemyThatHoldsItsFire) {
  for (int round = 0; round < setting("shield.attempts"); ++round) {
    EXPECT_TRUE(is_shielding_on(30 + setting("shield.patience_turns")));
    EXPECT_FALSE(is_shielding_on(31 + setting("shield.patience_turns")));
    start_round();
  }
  EXPECT_FALSE(is_shielding_on(1));
}

TEST_F(ShieldPolicyTest, StaysDownOnceARammerHasComeNear) {
  enemy = {{{400, 300}, 180, 8}, 2, 100};
  ASSERT_TRUE(is_shielding_on(5));
  enemy.position.x = 250;
  EXPECT_FALSE(is_shielding_on(6));
  enemy.position.x = 600;
  EXPECT_FALSE(is_shielding_on(7));
}

TEST_F(ShieldPolicyTest, DodgesAnUnparriedBulletUnlessItsGunWasReadyForUs) {
  ASSERT_TRUE(is_shielding_on(35));
  enemy.energy -= 2;  // At 14 a turn, it reaches our centre on turn 70.
  settings.set("shield.patience_turns", 100);
  EXPECT_TRUE(is_shielding_on(60));
  EXPECT_FALSE(is_shielding_on(62));

  start_round();
  ASSERT_TRUE(is_shielding_on(30));
  enemy.energy -= 2;
  EXPECT_TRUE(is_shielding_on(70));
}

TEST_F(ShieldPolicyTest, DodgesABulletWhoseHitWouldEndItAnyway) {
  game.rounds = 1;
  settings.set("shield.patience_turns", 100);
  ASSERT_TRUE(is_shielding_on(30));
  enemy.energy -= 2;  // It reaches our centre on turn 65.
  EXPECT_TRUE(is_shielding_on(50));
  EXPECT_FALSE(is_shielding_on(58));
}

TEST_F(ShieldPolicyTest, IsNotRaisedOnAHotGunAtTheEndOfAMelee) {
  play_melee_until(200, 1);
  enemy.energy -= 3;
  play_melee_until(203, 1);
  tick.self.enemy_count = 1;
  EXPECT_FALSE(is_shielding_on(204));
}

TEST_F(ShieldPolicyTest, ARoundThatIsLostAfterLongShieldingIsHeldAgainstTheShield) {
  const auto lose_round = [&](double enemy_energy) {
    start_round();
    tick.self.enemy_count = 1;
    enemy.energy = enemy_energy;
    is_shielding_on(30);
    enemy.energy -= 2;
    EXPECT_TRUE(is_shielding_on(31));
    tick.self.energy = 0.2;
    EXPECT_FALSE(is_shielding_on(32));
    tick.self.energy = -1;
    is_shielding_on(33);
  };
  lose_round(100);
  EXPECT_EQ(record.shield.fighting.theirs, 60);
  record.shield = {};
  record.duel.points = {};
  lose_round(30);
  EXPECT_EQ(record.shield.fighting.theirs, 0);
  EXPECT_EQ(record.shield.points_lost, 60);
}

TEST_F(ShieldPolicyTest, SaysOnceWhenItRisesAndWhyItFalls) {
  tick.self.enemy_count = 1;
  is_shielding_on(1);
  EXPECT_TRUE(opponent->shield_policy.take_announcement().starts_with(
      "Round 1, turn 1: shield up, because "));
  is_shielding_on(38);
  EXPECT_EQ(opponent->shield_policy.take_announcement(), "");
  is_shielding_on(60);
  EXPECT_EQ(opponent->shield_policy.take_announcement(),
            "Round 1, turn 39: shield down, because the enemy holds its fire\n");
}

TEST_F(ShieldPolicyTest, IsNotRaisedIfWeWouldRunDryFirst) {
  tick.self.energy = 5;
  EXPECT_FALSE(is_shielding_on(1));
}

TEST_F(ShieldPolicyTest, IsRaisedThoughTheEnemyEndedTheLastRoundWithWeakShots) {
  record.its_shots.last_power = 0.1;
  EXPECT_TRUE(is_shielding_on(1));
}

TEST_F(ShieldPolicyTest, StaysUpWhileItPromisesAGreaterShareThanFighting) {
  const auto is_raised = [&](ShieldRecord so_far, int rounds = 35) {
    record.shield = so_far;
    game.rounds = rounds;
    start_round();
    return is_shielding_on(1);
  };
  EXPECT_TRUE(is_raised({.energy_faced = 4, .points_lost = 20}));
  EXPECT_FALSE(is_raised({.energy_faced = 4, .points_lost = 20}, 10));
  EXPECT_FALSE(is_raised({.energy_faced = 6, .points_lost = 30}));
  EXPECT_TRUE(is_raised({.energy_faced = 800, .points_lost = 60}));
  EXPECT_FALSE(is_raised(
      {.energy_faced = 800, .points_lost = 60, .fighting = {1600, 10}, .rounds_fought = 10}));
}

using MeleeEnemyTest = OpponentTest;

TEST_F(MeleeEnemyTest, ADropBetweenSparseScansIsTheOnlyWave) {
  play_melee_until(40, 8);
  enemy.energy -= 1.5;
  play_melee_until(48, 8);
  ASSERT_EQ(opponent->enemy.incoming().flying().size(), 1U);
  ASSERT_EQ(opponent->waves.all().size(), 1U);
  const LoggedWave& wave = opponent->waves.all().front().wave;
  EXPECT_EQ(wave.power, 1.5);
  EXPECT_EQ(wave.source, enemy.position);
  EXPECT_EQ(wave.turn, 43);
  EXPECT_EQ(wave.turn_error, 3.5);
}

TEST_F(MeleeEnemyTest, ADropTooLargeForAShotIsNoWave) {
  play_melee_until(40, 8);
  enemy.energy -= 10;
  play_melee_until(48, 8);
  EXPECT_TRUE(opponent->waves.all().empty());
}

TEST_F(MeleeEnemyTest, AnEnemyThatARadarHoldsHasAWaveForEveryTurn) {
  play_melee_until(setting("melee.locked_turns"), 1);
  EXPECT_TRUE(opponent->enemy.incoming().flying().empty());
  play_melee_until(setting("melee.locked_turns") + 5, 1);
  EXPECT_EQ(opponent->enemy.incoming().flying().size(), 5U);

  start_round();
  play_melee_until(setting("melee.locked_turns"), 1);
  EXPECT_TRUE(opponent->enemy.incoming().flying().empty());
}

TEST_F(MeleeEnemyTest, ABulletOnItsWayToANearerBotTeachesNothing) {
  const auto learns_from_a_hit = [&](std::span<const Track> others) {
    start_round();
    play_melee_until(39, 1);
    enemy.energy -= 2;
    opponent->follow_in_melee({next_tick(true)}, &track, {.enemies = others});
    play_melee_until(70, 1);
    next_tick(true);
    tick.events.hits = {{{.owner = 2, .power = 2, .position = {152, 300}, .direction = 180}, 1}};
    opponent->follow_in_melee({tick}, &track, {});
    EXPECT_EQ(opponent->enemy.seen_bullets().size(), 1U);
    opponent->use_spare_time();
    return has_learned(record, "bullets");
  };
  const Track between = start_track({{{520, 300}}, 3, 100}, 0);
  EXPECT_FALSE(learns_from_a_hit({&between, 1}));
  EXPECT_TRUE(learns_from_a_hit({}));
}

TEST_F(MeleeEnemyTest, ABulletOutlivesItsOwner) {
  play_melee_until(40, 8);
  enemy.energy -= 2;
  play_melee_until(48, 8);
  track = {};
  play_melee_until(70, 1000);
  EXPECT_TRUE(opponent->enemy.has_waves_flying());
  play_melee_until(90, 1000);
  EXPECT_FALSE(opponent->enemy.in_contact());
}

}  // namespace epicycle
