// Checks what the report works out from a recording against what really happened in the game.
#include "arena/report/explanation.hpp"

#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "arena/program.hpp"
#include "arena/read_gzip.hpp"
#include "arena/reading.hpp"
#include "arena/simulator/gun_table.hpp"

namespace epicycle::arena::report {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Explaining : public ArenaProgram {
 protected:
  Reading record(const std::string& battle) {
    results = ask("battle --record a.battle.gz " + battle);
    return Reading(read_file(scratch.path() / "a.battle.gz"));
  }

  /// Returns games that were recorded by the official server, by the first release, and by this
  /// build.
  std::vector<Reading> all_kinds_of_game() {
    std::vector<Reading> games;
    for (const char* game : {"1v1", "twinduel"}) {
      games.emplace_back(read_file(fmt::format(
          EPICYCLE_SOURCE_DIR "/tests/arena/conformance/fixtures/1.1.0-{}.jsonl.gz", game)));
    }
    games.emplace_back(read_file(stored_recording));
    games.push_back(record("--game melee --rounds 3 epicycle rammer spinner walls weaver rammer"));
    return games;
  }

  nlohmann::json results;
};

bool has_hit(const FiredShot& shot, BotId bot) {
  return shot.fate == FiredShot::Fate::hit_bot && std::ranges::count(shot.met, bot) > 0;
}

TEST_F(Explaining, AShotIsAmongTheAnglesThatHitJustWhenTheServerSaysItHit) {
  std::map<bool, int> checked;
  for (const auto& [overview, rounds] : all_kinds_of_game()) {
    for (const Round& round : rounds) {
      for (const auto& [id, shot] : round.shots) {
        const std::optional<Explanation> why = explain(shot, round, overview);
        if (!why || !why->arrival) continue;
        const bool is_hit = has_hit(shot, why->target);
        if (!is_hit && shot.fate != FiredShot::Fate::hit_wall) continue;
        ++checked[is_hit];
        EXPECT_EQ(why->window.holds(shot.bullet.direction), is_hit) << overview.game_type << id;
        EXPECT_EQ(why->gap <= 0, is_hit) << overview.game_type << id;
      }
    }
  }
  EXPECT_GT(checked[true], 100);
  EXPECT_GT(checked[false], 50);
}

TEST_F(Explaining, AShotOfAHeadOnGunHasGuessFactorZeroAndOnlyTheCircularGunAlwaysHitsACircle) {
  const auto [overview, rounds] = record("turret arc --rounds 3");
  std::map<std::string, int> hits;
  int shots = 0;
  for (const Round& round : rounds) {
    for (const auto& [id, shot] : round.shots) {
      const Explanation why = explain(shot, round, overview).value();
      // By turn 150 the target has settled on its circle.
      if (!why.arrival || shot.turn < 150) continue;
      ++shots;
      // The turret aims at where the target is when it fires, which is one step beyond what it had
      // seen.
      EXPECT_NEAR(why.guess_factor(shot.bullet.direction) * why.unit, 0,
                  to_degrees(std::asin(rules::max_speed / why.range)));
      for (const auto& [gun, direction] : why.aims) hits[gun] += why.window.holds(direction);
    }
  }
  EXPECT_GT(shots, 30);
  EXPECT_EQ(hits["circular"], shots);
  EXPECT_LT(hits["linear"], shots / 2);
  EXPECT_LT(hits["head-on"], shots / 2);
}

TEST_F(Explaining, EveryPointOfEnergyAndEveryDeathHasACause) {
  EnergyTotals all;
  for (const auto& [overview, rounds] : all_kinds_of_game()) {
    for (const Round& round : rounds) {
      for (const auto& [id, totals] : round.energy.totals_by_bot()) {
        const double energy = round.poses.at(id).back().energy;
        // Turns have been cut out of the official server's games, so some of their energy is
        // unexplained.
        if (overview.warnings.empty()) {
          EXPECT_NEAR(totals.other, 0, 1e-6) << overview.game_type;
        }
        EXPECT_NEAR(totals.start + totals.paid_back - totals.fired - totals.hits - totals.walls -
                        totals.rams - totals.inactivity - totals.other,
                    std::max(energy, 0.0), 1e-6);
        EXPECT_EQ(totals.death && totals.death->cause != Death::Cause::unknown, energy < 0);
        all.walls += totals.walls;
        all.rams += totals.rams;
      }
    }
  }
  EXPECT_GT(all.walls, 0);
  EXPECT_GT(all.rams, 0);
}

TEST_F(Explaining, BotsThatNeverFireDieOfInactivity) {
  const EnergyTotals totals =
      record("duck duck --rounds 1").rounds.at(0).energy.totals_by_bot().at(1);
  EXPECT_NEAR(totals.inactivity, 100, 1e-6);
}

TEST_F(Explaining, EpicyclesNoteNamesAGunThatPointedWhereTheShotWent) {
  const std::map<std::string, std::string> games{
      {"epicycle arc --set gun.shadow_weight=0 --set gun.jitter=0", "circular"},
      {"epicycle orbiter --set gun.shadow_weight=0 --set gun.jitter=0", "network"},
      {"epicycle arc --set gun.mode=linear", "linear"},
      {"epicycle walls spinner weaver --game melee", "play-it-forward"}};
  for (const auto& [battle, expected] : games) {
    int shots = 0;
    for (const Round& round : record(battle + " --rounds 2").rounds) {
      for (const auto& [id, shot] : round.shots) {
        ASSERT_EQ(shot.note.has_value(), shot.bullet.owner == 1) << battle;
        if (!shot.note || shot.note->gun != expected) continue;
        ++shots;
        const auto aim = std::ranges::find(shot.note->aims, expected, &GunAim::gun);
        ASSERT_NE(aim, shot.note->aims.end());
        const ArcForecast& forecast = shot.note->forecast;
        const Pose& seen = round.poses.at(shot.note->target).at(forecast.turn - 1);
        EXPECT_LT(distance(forecast.position, seen.position), 1e-6) << battle;
        const double range = distance(shot.bullet.position, seen.position);
        EXPECT_LT(std::abs(to_radians(relative_angle(aim->direction - shot.bullet.direction))),
                  rules::bot_radius / range)
            << battle;
      }
    }
    EXPECT_GT(shots, 5) << battle;
  }
}

TEST_F(Explaining, TheShiftsInANoteAddUpToWhereTheShotWentAndEachHasItsCause) {
  AimShifts seen;
  // With a wide tolerance, the gun often fires before it has finished turning.
  for (const std::string battle :
       {"epicycle surfer-knn --rounds 3", "epicycle rammer --rounds 2",
        "epicycle rammer walls spinner weaver --game melee --rounds 3"}) {
    for (const Round& round : record(battle + " --set gun.tolerance=2").rounds) {
      for (const auto& [id, shot] : round.shots) {
        if (!shot.note || shot.note->shifts.jitter == 0) continue;
        const auto [shadows, reach, jitter, turning] = shot.note->shifts;
        const double aim =
            std::ranges::find(shot.note->aims, shot.note->gun, &GunAim::gun)->direction;
        EXPECT_NEAR(relative_angle(shot.bullet.direction - aim), shadows + reach + jitter + turning,
                    1e-6);
        // The gun was told to turn on the turn before the one that ordered the shot.
        const std::vector<Pose>& poses = round.poses.at(1);
        const double gun = poses.at(shot.turn - 3).gun_direction;
        if (std::abs(turning) > 1e-6) {
          EXPECT_NEAR(std::abs(relative_angle(shot.bullet.direction - gun)), 20, 1e-6);
        }
        if (reach != 0) {
          EXPECT_GT(std::abs(relative_angle(aim - gun)), 20);
        }
        if (shadows != 0) {
          EXPECT_TRUE(std::ranges::any_of(round.shots, [&](const auto& entry) {
            return entry.second.bullet.owner != 1 && entry.second.turn < shot.turn;
          }));
        }
        seen.shadows += std::abs(shadows);
        seen.turning += std::abs(turning);
      }
    }
  }
  EXPECT_GT(seen.shadows, 1);
  EXPECT_GT(seen.turning, 0.1);
}

TEST_F(Explaining, TheShieldAimsAtBulletsUntilItFinishesOffAnEnemyThatCannotFire) {
  int parries = 0;
  for (const Round& round : record("epicycle circler --rounds 8").rounds) {
    for (const auto& [id, shot] : round.shots) {
      if (!shot.note || shot.note->gun != "shield") continue;
      EXPECT_EQ(shot.note->forecast.turn, shot.turn - 1) << "The note is that of a later order.";
      parries += is_parry(shot, round);
      if (shot.effect.blocked_enemy) {
        EXPECT_TRUE(is_parry(shot, round));
      }
      if (!is_parry(shot, round)) {
        EXPECT_LT(round.poses.at(2).at(shot.turn - 2).energy, rules::min_power);
      }
    }
  }
  EXPECT_GT(parries, 20);
}

TEST_F(Explaining, BattlePrintsTheGunsThatItsRecordingBearsOut) {
  for (const std::string battle : {"epicycle champion --rounds 1", "epicycle turret --rounds 4",
                                   "epicycle wolf --game twinduel --rounds 2"}) {
    const auto [overview, rounds] = record(battle);
    GunTable table;
    for (const Round& round : rounds) {
      for (const auto& [id, shot] : round.shots) {
        const auto why = explain(shot, round, overview);
        ASSERT_EQ(shot.note.has_value(),
                  overview.bots.at(shot.bullet.owner).name.starts_with("epicycle"));
        if (!shot.note) continue;
        count_shot(table, *shot.note, shot.effect, why.value().arrival ? &why->window : nullptr);
      }
    }
    ASSERT_FALSE(table.empty()) << battle;
    nlohmann::json rows = nlohmann::json::array();
    for (const GunRow& gun : table) {
      rows.push_back({{"name", gun.name},
                      {"shots", gun.shots},
                      {"hits", gun.hits},
                      {"blocks", gun.blocks},
                      {"virtual_shots", gun.virtual_shots},
                      {"virtual_hits", gun.virtual_hits}});
    }
    EXPECT_EQ(results["results"][0]["guns"], rows) << battle;
    EXPECT_EQ(results["results"][1]["guns"], nlohmann::json::array());
  }
}

TEST_F(Explaining, AGunThatNeverMissesADuckSaysSoInTheTable) {
  const std::string battle = "battle epicycle duck --rounds 1 --set gun.mode=head_on";
  const nlohmann::json gun = ask(battle)["results"][0]["guns"].at(0);
  const int shots = gun["shots"];
  const int hits = gun["hits"];
  EXPECT_EQ(gun["virtual_hits"], hits);
  EXPECT_THAT(run(battle).out,
              testing::EndsWith(fmt::format(
                  "\n\nGuns of epicycle  Shots  Hits  Hit %  Would hit %  Of shots  Blocks\n"
                  "head-on           {:5}  {:4}  {:5.1f}        100.0  {:8}       0\n",
                  shots, hits, 100.0 * hits / shots, hits)));
  EXPECT_THAT(run("battle turret duck --rounds 1").out, testing::Not(HasSubstr("Guns")));
}

// The GUI paints a sweep at half strength, and lifts its lightness to a fifth.
TEST_F(Explaining, EpicyclesRadarSweepIsAsDarkAsTheGuiAllows) {
  record("epicycle duck --rounds 1");
  const std::string color =
      read_json_lines(scratch.path() / "a.battle.gz").at(2)["botStates"][0]["scanColor"];
  const auto channel = [&](std::size_t at) { return std::stoi(color.substr(at, 2), nullptr, 16); };
  const auto [least, most] = std::minmax({channel(1), channel(3), channel(5)});
  EXPECT_LE((least + most) / 2, 255 / 5);
}

TEST(FirstReleasesRecording, OpensWholeWithItsDrawings) {
  const auto [overview, rounds] =
      Reading(read_file(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/drawings.battle.gz"));
  EXPECT_THAT(overview.warnings, ElementsAre());
  EXPECT_EQ(overview.turns, 128);
  EXPECT_EQ(overview.sides.at(0).results.value().total, 158);
  EXPECT_EQ(rounds.at(0).drawings.size(), 127);
  EXPECT_EQ(rounds.at(0).shots.size(), 13);
}

}  // namespace
}  // namespace epicycle::arena::report
