// Checks the feedback that `league` and `gauntlet` give each bot.
#include <gmock/gmock.h>

#include "arena/league_fixture.hpp"
#include "arena/read_gzip.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class FeedbackTest : public LeagueTest {
 protected:
  static json feedback_for(const json& league, const std::string& name) {
    for (const json& row : league["standings"]) {
      if (row["name"] == name) return row["feedback"];
    }
    throw std::out_of_range(name);
  }

  /// Returns the advice for a bot whose gauntlet of ten rounds is stored with these counts. Those
  /// that are not given are of a bot with no fault.
  std::vector<std::string> advice_after(const json& counts) const {
    const std::string gauntlet =
        "gauntlet turret --against walls --battles 1 --rounds 10 --results r.jsonl";
    if (!std::filesystem::exists(scratch.path() / "r.jsonl")) ask(gauntlet);
    json line = json::parse(results());
    json& play = line["sides"][0]["play"] = R"({"shots": 1000, "hits": 120, "head_on": 100,
        "linear": 100, "circular": 100, "enemy_shots": 1000, "enemy_hits": 120,
        "damage_fired": 10000, "damage_taken": 1200, "wall_energy": 0, "ram_energy": 0,
        "rammed_energy": 0, "radar_turns": 1000, "scan_turns": 1000})"_json;
    play.update(counts);
    scratch.write("r.jsonl", line.dump() + '\n');
    return ask(gauntlet)["feedback"]["advice"];
  }
};

TEST_F(FeedbackTest, ShotsAndHitsAreThoseOfTheRecording) {
  const json feedback =
      ask("gauntlet walls --against spinner --battles 1 --rounds 3 --record games")["feedback"];
  std::map<std::string, int> events;
  const std::filesystem::directory_iterator recordings(scratch.path() / "games");
  for (const json& message : read_json_lines(recordings->path())) {
    for (const json& event : message.value("events", json::array())) {
      if (event.contains("bullet"))
        ++events[event["type"].get<std::string>() + event["bullet"]["ownerId"].dump()];
    }
  }
  EXPECT_EQ(feedback["shots"], events.at("BulletFiredEvent1"));
  EXPECT_EQ(feedback["hits"], events.at("BulletHitBotEvent1"));
  EXPECT_EQ(feedback["enemy_shots"], events.at("BulletFiredEvent2"));
  EXPECT_EQ(feedback["enemy_hits"], events.at("BulletHitBotEvent2"));
}

TEST_F(FeedbackTest, AResumedLeagueGivesTheSame) {
  write_puppet_bot(scratch, "Thrower", "play throw=7");
  const json first = ask(league("Thrower spinner walls"));
  const json second = ask(league("Thrower spinner walls"));
  EXPECT_EQ(second["played"], 0);
  EXPECT_EQ(second["standings"], first["standings"]);
  EXPECT_EQ(feedback_for(second, "walls")["battles"], 4);
  EXPECT_EQ(feedback_for(second, "Thrower")["errors"], R"([{"kind": "exception", "count": 4,
      "text": "IndexError: 7", "first": {"opponent": "spinner", "battle": 1, "round": 1, "turn": 7}}])"_json);
  EXPECT_THAT(
      run(league("Thrower spinner walls")).out,
      HasSubstr(
          "Error (4 times, first in battle 1 against spinner, round 1, turn 7): IndexError: 7"));
}

TEST_F(FeedbackTest, ACrashIsAnErrorAndComesFirstInTheAdvice) {
  write_puppet_bot(scratch, "Quitter", "play quit=40");
  const json feedback =
      run("gauntlet Quitter --against turret --battles 2 --rounds 3 --json").json()["feedback"];
  EXPECT_EQ(feedback["errors"], R"json([{"kind": "failure", "count": 2,
      "text": "left the battle (exit code 5)",
      "first": {"opponent": "turret", "battle": 1, "round": 1, "turn": 40}}])json"_json);
  EXPECT_EQ(feedback["advice"][0], "Your bot failed in 2 battles: left the battle (exit code 5).");
}

TEST_F(FeedbackTest, BattlesThatAnOlderReleaseStoredAreNotCountedAsZeros) {
  scratch.write("r.jsonl", read_file(EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/league-1.jsonl"));
  const json old = feedback_for(ask(league("duck spinner walls")), "duck");
  EXPECT_EQ(old["battles"], 0);
  EXPECT_TRUE(old["shots"].is_null());
  EXPECT_TRUE(old["would_hit"]["circular"].is_null());
  EXPECT_THAT(old["advice"], IsEmpty());

  const json mixed = feedback_for(ask(league("duck spinner walls turret")), "walls");
  EXPECT_EQ(mixed["battles"], 2);
  EXPECT_DOUBLE_EQ(mixed["rates"]["shots_per_round"], mixed["shots"].get<double>() / 2);
  EXPECT_THAT(run(league("duck spinner walls turret")).out, HasSubstr("cover 2 of 6 battles"));
}

TEST_F(FeedbackTest, TheMedianLeavesOutABotThatHasNoSuchFigure) {
  const json result = ask(league("duck spinner walls"));
  const auto rate = [&](const char* bot, const char* key) {
    return feedback_for(result, bot)["rates"][key].get<double>();
  };
  EXPECT_DOUBLE_EQ(result["median"]["hit_rate"],
                   (rate("spinner", "hit_rate") + rate("walls", "hit_rate")) / 2);
  EXPECT_DOUBLE_EQ(result["median"]["shots_per_round"],
                   std::min(rate("spinner", "shots_per_round"), rate("walls", "shots_per_round")));
}

TEST_F(FeedbackTest, AdviceNamesTheTwoGreatestCosts) {
  EXPECT_THAT(advice_after({{"circular", 410}, {"wall_energy", 50}, {"rammed_energy", 90}}),
              ElementsAre("Circular aim would have hit 41% of your shots; you hit 12%.",
                          "Being rammed cost you 9 energy a round."));
  EXPECT_THAT(
      advice_after({{"enemy_hits", 300}, {"wall_energy", 2000}}),
      ElementsAre("Hitting walls cost you 200 energy a round.",
                  "You were hit by 30% of the shots at you; you hit your opponents with 12%."));
  EXPECT_THAT(advice_after({{"shots", 0}, {"hits", 0}, {"scan_turns", 140}}),
              ElementsAre("You fired no shot in 10 rounds.",
                          "Your radar saw an enemy on 14% of your turns."));
}

TEST_F(FeedbackTest, NoAdviceRestsOnChanceOrOnFewShots) {
  EXPECT_THAT(advice_after(json::object()), IsEmpty());
  // The standard error of these differences is 1.5 points.
  EXPECT_THAT(advice_after({{"circular", 155}, {"enemy_hits", 155}}), IsEmpty());
  EXPECT_THAT(
      advice_after({{"shots", 20}, {"hits", 2}, {"head_on", 20}, {"linear", 20}, {"circular", 20}}),
      IsEmpty());
  EXPECT_THAT(advice_after({{"wall_energy", 10}, {"ram_energy", 500}}), IsEmpty());
}

}  // namespace
}  // namespace epicycle::arena
