// Checks the reading of recordings, whether they are whole, cut short or damaged.
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "api/protocol/codec.hpp"
#include "arena/program.hpp"
#include "arena/read_gzip.hpp"
#include "arena/reading.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/report/page.hpp"
#include "arena/simulator/battle.hpp"

namespace epicycle::arena::report {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string page_of(const std::string& bytes) {
  std::istringstream stream(bytes);
  return make_page(stream, "name").html;
}

std::string joined(const std::vector<json>& messages, const char* line_end = "\n") {
  std::string text;
  for (const json& message : messages) text += message.dump() + line_end;
  return text;
}

/// Returns the messages of a duel: its start, `turns` turns and its end.
std::vector<json> short_game(int turns) {
  std::vector<json> lines{json::parse(R"({"type": "GameStartedEventForObserver",
    "gameSetup": {"arenaWidth": 800, "arenaHeight": 600, "numberOfRounds": 1, "gunCoolingRate": 1,
                  "maxInactivityTurns": 450, "turnTimeout": 1},
    "participants": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}]})")};
  json tick = json::parse(R"({"type": "TickEventForObserver", "roundNumber": 1,
    "botStates": [{"id": 1, "name": "A", "x": 650, "y": 20, "direction": 0, "speed": 0, "energy": 9,
                   "gunDirection": 0, "radarDirection": 0, "gunHeat": 0, "enemyCount": 1}]})");
  for (int turn = 1; turn <= turns; ++turn) lines.emplace_back(tick)["turnNumber"] = turn;
  lines.push_back(json::parse(R"({"type": "GameEndedEventForObserver", "numberOfRounds": 1,
    "results": [{"id": 2, "name": "B", "rank": 1, "totalScore": 60}]})"));
  return lines;
}

TEST(StoredRecording, StillOpens) {
  const auto [overview, rounds] = Reading(read_file(stored_recording));
  EXPECT_THAT(overview.warnings, IsEmpty());
  EXPECT_EQ(overview.game_type, "twinduel");
  EXPECT_EQ(overview.turns, 279);
  EXPECT_EQ(rounds.size(), 2);
  ASSERT_EQ(overview.sides.size(), 2);
  EXPECT_EQ(overview.sides[0].name, "rammer");
  EXPECT_EQ(overview.sides[0].results.value().total, 1051);
  EXPECT_THAT(overview.sides[1].members, ElementsAre(3, 4));
}

TEST(RecordingReader, OpensTheOfficialServersGames) {
  for (const auto& [game, sides] : {std::pair{"1v1", 2}, {"twinduel", 2}}) {
    const auto [overview, rounds] = Reading(read_file(fmt::format(
        EPICYCLE_SOURCE_DIR "/tests/arena/conformance/fixtures/1.1.0-{}.jsonl.gz", game)));
    EXPECT_EQ(overview.game_type, game);
    EXPECT_EQ(overview.sides.size(), sides);
    EXPECT_GT(overview.sides.at(0).results.value().total, 0);
    EXPECT_THAT(rounds.at(0).hits, testing::Not(IsEmpty()));
  }
}

TEST(RecordingReader, TakesAFileAsPeopleAndTheOfficialRecorderSaveIt) {
  const std::string gzipped = read_file(stored_recording);
  const std::string page = page_of(gzipped);
  std::vector<json> lines = read_json_lines(stored_recording);
  const std::string plain = joined(lines);
  EXPECT_TRUE(page_of(plain) == page);
  EXPECT_TRUE(page_of(plain.substr(0, plain.size() - 1)) == page);
  EXPECT_TRUE(page_of("\xef\xbb\xbf" + joined(lines, "\r\n\r\n")) == page);
  EXPECT_TRUE(page_of(gzipped + std::string(512, '\0')) == page);

  std::erase_if(lines, [](const json& line) { return line["type"] == "RoundStartedEvent"; });
  for (std::size_t i = 0; i + 1 < lines.size(); i += 2) std::swap(lines[i], lines[i + 1]);
  EXPECT_TRUE(page_of(joined(lines)) == page);
}

TEST(RecordingReader, ReplacesEachByteThatIsNotUtf8AndKeepsItsNeighbours) {
  const std::pair<std::string, std::string> names[] = {{"R\xe9sum\xe9", "R�sum�"},
                                                       {"Gr\xfc\xdf\x65 \x80", "Gr��e �"},
                                                       {"B\xf6hm €", "B�hm €"},
                                                       {"Böhm 名 \u0085", "Böhm 名 \u0085"}};
  for (const auto& [written, read] : names) {
    std::string text = joined(short_game(1));
    text.replace(text.find("\"B\""), 3, '"' + written + '"');
    const Overview overview = Reading(text).overview;
    EXPECT_EQ(overview.bots.at(2).name, read);
    EXPECT_THAT(overview.warnings, IsEmpty());
  }
}

TEST(RecordingReader, RefusesUtf16ByNameWithOrWithoutAByteOrderMarkOrGzip) {
  std::string little_endian;
  std::string big_endian;
  for (const char letter : joined(short_game(1))) {
    little_endian += {letter, '\0'};
    big_endian += {'\0', letter};
  }
  const Scratch scratch;
  const std::string path = (scratch.path() / "a.gz").string();
  for (const std::string& text :
       {little_endian, big_endian, "\xff\xfe" + little_endian, "\xfe\xff" + big_endian}) {
    gzFile file = gzopen(path.c_str(), "wb");
    gzfwrite(text.data(), 1, text.size(), file);
    gzclose(file);
    for (const std::string& bytes : {text, read_file(path)}) {
      EXPECT_THAT([&] { page_of(bytes); },
                  testing::ThrowsMessage<BadRecording>(HasSubstr("UTF-16 text; save it as UTF-8")));
    }
  }
}

TEST(RecordingReader, CountsAShotOnceAndOnlyIfItHitsAnEnemy) {
  std::vector<json> lines = short_game(2);
  lines[0]["participants"] = json::parse(R"([{"id": 1, "name": "A", "teamId": 1},
    {"id": 2, "name": "B", "teamId": 1}, {"id": 3, "name": "C"}, {"id": 4, "name": "D"}])");
  const auto event = [](const char* type, int bullet, int victim) {
    json result = json::parse(R"({"damage": 4, "energy": 1,
      "bullet": {"ownerId": 1, "power": 1, "x": 0, "y": 0, "direction": 0}})");
    result.merge_patch({{"type", type}, {"victimId", victim}, {"bullet", {{"bulletId", bullet}}}});
    return result;
  };
  for (const int bullet : {1, 2, 3}) lines[1]["events"] += event("BulletFiredEvent", bullet, 0);
  lines[2]["events"] = {event("BulletHitBotEvent", 1, 2), event("BulletHitBotEvent", 2, 3),
                        event("BulletHitBotEvent", 2, 4)};
  const Round round = Reading(joined(lines)).rounds.at(0);
  EXPECT_EQ(round.hits.size(), 3);
  EXPECT_EQ(round.shot_counts.at(1).shots, 3);
  EXPECT_EQ(round.shot_counts.at(1).hits, 1);
}

TEST(RecordingReader, TellsATeamFromABotWithTheSameId) {
  std::vector<json> lines = short_game(1);
  lines[0]["participants"][0].update({{"teamId", 2}, {"teamName", "Team"}});
  lines.back()["results"] += {{"id", 2}, {"name", "Team"}, {"rank", 2}, {"totalScore", 7}};
  const auto sides = Reading(joined(lines)).overview.sides;
  ASSERT_EQ(sides.size(), 2);
  EXPECT_EQ(sides[0].results.value().total, 7);
  EXPECT_EQ(sides[1].results.value().total, 60);
}

TEST(RecordingReader, ShowsWhatThereIsOfAFileThatIsCutShort) {
  for (const std::string& whole :
       {read_file(stored_recording), joined(read_json_lines(stored_recording))}) {
    const auto [overview, rounds] = Reading(whole.substr(0, whole.size() * 9 / 10));
    EXPECT_THAT(overview.warnings,
                ElementsAre(fmt::format("The recording is cut short: it ends at turn {} of round 2 "
                                        "of 2.",
                                        rounds.at(1).last_turn)));
    EXPECT_EQ(overview.scored_rounds, 1);
  }
}

TEST(RecordingReader, SaysWhatIsAmiss) {
  const auto warnings = [](const std::string& bytes) { return Reading(bytes).overview.warnings; };
  const std::vector<json> game = short_game(3);
  EXPECT_THAT(warnings(joined({game[0], game[1], {{"type", "GameAbortedEvent"}}})),
              ElementsAre("The game was aborted at turn 1 of round 1 of 1."));
  EXPECT_THAT(warnings(joined({game[0], game[1], game[3], game[4]})),
              ElementsAre("1 turn is missing."));
  const std::string long_line(2 * protocol::max_message_bytes, '[');
  EXPECT_THAT(warnings(joined({game[0], game[1]}) + long_line + "\n{}\n" + joined({game[4]})),
              ElementsAre(HasSubstr("2 lines are unreadable and left out (line 3: it is longer")));

  std::string gzipped = read_file(stored_recording);
  EXPECT_THAT(warnings(gzipped + gzipped), ElementsAre(HasSubstr("more than one game")));
  gzipped[gzipped.size() - 6] ^= 1;
  EXPECT_THAT(warnings(gzipped), ElementsAre(HasSubstr("damaged")));
}

TEST(RecordingReader, DoesWithoutTheStartThatALateRecorderMisses) {
  std::vector<json> lines = short_game(3);
  lines.erase(lines.begin(), lines.begin() + 2);
  const auto [overview, rounds] = Reading(joined(lines));
  EXPECT_THAT(overview.warnings, ElementsAre(HasSubstr("lacks the game's start")));
  EXPECT_EQ(overview.bots.at(1).name, "A");
  EXPECT_EQ(overview.field.width, 700);
  EXPECT_EQ(rounds.at(0).first_turn, 2);
}

TEST(RecordingReader, StopsWhenTheReportIsFull) {
  std::vector<json> lines = short_game(5);
  for (std::size_t i = 1; i <= 5; ++i) lines[i]["roundNumber"] = i;
  std::istringstream stream(joined(lines));
  int taken = 0;
  const Overview overview =
      read_recording(stream, [&](const Round&, const Overview&) { return ++taken < 2; });
  EXPECT_EQ(overview.rounds, taken);
  EXPECT_LT(taken, 5);
  EXPECT_THAT(overview.warnings, ElementsAre(HasSubstr("too long")));
}

TEST(RecordingReader, NamesTheCauseWhenThereIsNothingToShow) {
  const std::string start = joined({short_game(0).front()});
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "is empty"},
      {"<!doctype html>\n", "not a Tank Royale recording (line 1: it is not JSON"},
      {R"({"gun": {}})", "not a Tank Royale recording (line 1: \"type\" is missing"},
      {R"({"type": "BotIntent"})", "not a Tank Royale recording (it holds no turn"},
      {std::string(200'000, '['), "nests deeper"},
      {std::string(2 * protocol::max_message_bytes, '\0'), "is longer than"},
      {"PK\3\4", "zip archive"},
      {"\x1f\x8b and then nonsense", "damaged"},
      {read_file(stored_recording).substr(0, 20), "cut short"},
      {start.substr(0, 50), "cut short"},
      {start, "cut short"},
      {start + R"({"type": "GameAbortedEvent"})", "aborted before"},
  };
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT([&text = bytes] { page_of(text); },
                testing::ThrowsMessage<BadRecording>(HasSubstr(cause)));
  }
}

/// A bot that draws on turns 2 and 4, whether or not it is asked to.
class Doodler final : public Bot {
  void start_game(const Game& /*game*/) override {}
  Intent play(const Tick& tick) override {
    if (tick.turn != 2 && tick.turn != 4) return {};
    return {.debug_graphics = fmt::format("{} {}", tick.turn, tick.self.is_debugging)};
  }
};

std::vector<Round> doodled_rounds(bool drawings) {
  std::array<Side, 2> sides;
  for (Side& side : sides)
    side.members.push_back({.player = make_player(std::make_unique<Doodler>())});
  std::string recording;
  const ObserverFeed feed(participants_of(sides),
                          [&](std::string_view line) { recording.append(line).push_back('\n'); });
  const auto observer = [&](const World& world) {
    if (world.turn <= 5) feed(world);
  };
  run_battle({.rounds = 2, .drawings = drawings}, sides, observer);
  return Reading(recording).rounds;
}

TEST(Drawings, AppearOnTheNextTurnAndStayUntilAnotherOrTheRoundsEnd) {
  const std::vector<Round> rounds = doodled_rounds(true);
  std::vector<std::string> seen;
  for (const Drawing& drawing : rounds.at(1).drawings) {
    if (drawing.bot == 2) seen.push_back(fmt::format("{}: {}", drawing.turn, drawing.svg));
  }
  EXPECT_THAT(seen, ElementsAre("3: 2 true", "4: 2 true", "5: 4 true"));
}

TEST(Drawings, AreNotRecordedUnasked) {
  EXPECT_THAT(doodled_rounds(false).at(0).drawings, IsEmpty());
}

}  // namespace
}  // namespace epicycle::arena::report
