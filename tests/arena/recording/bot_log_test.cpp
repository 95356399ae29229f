// Checks what a recording keeps of the bots' output, skipped turns and crashes.
#include "arena/recording/bot_log.hpp"

#include <gmock/gmock.h>

#include "arena/hosting/console.hpp"
#include "arena/program.hpp"
#include "arena/read_gzip.hpp"
#include "arena/reading.hpp"

namespace epicycle::arena {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;
using Kind = LogEntry::Kind;

class RecordedConduct : public ArenaProgram {
 protected:
  /// Returns the recording of a battle in which a puppet with these orders is bot 1.
  Reading record(const std::string& orders, const std::string& variables = "") {
    write_puppet_bot(scratch, "Pup", orders);
    outcome = run_in(scratch, variables +
                                  "epicycle-arena battle Pup duck --rounds 2 --width 400 "
                                  "--height 400 --record a.gz --json");
    return Reading(read_file(scratch.path() / "a.gz"));
  }

  Outcome outcome{};
};

TEST_F(RecordedConduct, ACrashHasItsTurnAndItsExitCode) {
  const Overview overview = record("play quit=40").overview;
  EXPECT_THAT(overview.departures,
              ElementsAre(testing::Pair(1, FieldsAre(1, 40, "left the battle (exit code 5)"))));
  EXPECT_THAT(overview.warnings,
              ElementsAre("Pup left the battle (exit code 5) on turn 40 of round 1."));
}

TEST_F(RecordedConduct, TheSkippedTurnsAreThoseThatTheResultsCount) {
  const auto [overview, rounds] = record("play skip=7");
  int skipped = 0;
  for (const Round& round : rounds) {
    EXPECT_THAT(round.log.entries(), Contains(FieldsAre(1, Kind::skip, 7, testing::Ge(7), "", "")));
    for (const LogEntry& entry : round.log.entries()) skipped += entry.last_turn - entry.turn + 1;
  }
  EXPECT_EQ(outcome.json()["results"][0]["skipped_turns"], skipped);
  EXPECT_THAT(overview.departures, ElementsAre());
}

TEST_F(RecordedConduct, ASecretIsMaskedEvenWhereALongLineIsBroken) {
  const std::string filler(hosting::Console::max_line_bytes - 4, '.');
  const auto [overview, rounds] =
      record("say " + filler + "hunter22 warn hunter22 play", "SERVER_SECRET=hunter22 ");
  std::string printed;
  for (const LogEntry& entry : rounds.at(0).log.entries()) printed += entry.text;
  EXPECT_THAT(printed, HasSubstr("....***"));
  for (const nlohmann::json& line : read_json_lines(scratch.path() / "a.gz")) {
    ASSERT_THAT(line.dump(), testing::AllOf(Not(HasSubstr("hunt")), Not(HasSubstr("er22"))));
  }
}

TEST(BotLog, TheSameThingOnTurnAfterTurnIsOneEntry) {
  BotLog log;
  for (const int turn : {5, 6, 7, 9}) {
    log.add(turn, {.id = 2, .output = "hi", .conduct = {.has_skipped = turn < 7}});
  }
  EXPECT_THAT(log.entries(), ElementsAre(FieldsAre(2, Kind::print, 4, 6, "hi", ""),
                                         FieldsAre(2, Kind::skip, 4, 5, "", ""),
                                         FieldsAre(2, Kind::print, 8, 8, "hi", "")));
}

TEST(BotLog, ALogThatJustFitsIsNotCalledCut) {
  BotLog log;
  for (int turn = 1; turn <= int{BotLog::most_entries}; ++turn)
    log.add(turn, {.id = 1, .output = std::to_string(turn)});
  EXPECT_EQ(log.entries().size(), BotLog::most_entries);
  EXPECT_EQ(log.entries().back().kind, Kind::print);
}

TEST(BotLog, MuchPrintingIsCutOffAndHidesNoException) {
  for (const std::size_t length : {1, 5000}) {
    BotLog log;
    for (int turn = 1; turn <= 3000; ++turn) {
      log.add(turn, {.id = 1, .output = std::string(length, '.') + std::to_string(turn)});
    }
    log.add(3001, {.id = 1, .errors = "java.lang.NullPointerException\n at Bot.run"});
    std::size_t bytes = 0;
    for (const LogEntry& entry : log.entries()) {
      if (entry.kind == Kind::print) bytes += entry.text.size();
    }
    EXPECT_LE(bytes, BotLog::most_bytes);
    EXPECT_LE(log.entries().size(), BotLog::most_entries + 2);
    EXPECT_EQ(log.entries().end()[-2].kind, Kind::cut);
    EXPECT_EQ(log.entries().back().exception, "java.lang.NullPointerException");
  }
}

TEST(OfficialMessage, IsRecordedWithOnlyTheEditedTexts) {
  namespace observer = protocol::observer;
  const std::string tick =
      R"({"botStates":[{"id":1,"stdOut":"raw","stdErr":"raw"},{"id":2,"stdOut":null}]})";
  const std::string recorded = observer::amended(tick, {}, [](BotId id, observer::BotTexts& texts) {
    texts = {texts.output.empty() ? "" : "fit", "", id == 2 ? "left" : ""};
  });
  EXPECT_EQ(recorded, R"({"botStates":[{"id":1,"stdOut":"fit"},{"departure":"left","id":2}]})");
}

}  // namespace
}  // namespace epicycle::arena
