#include "bot/config/config.hpp"

#include "bot/config/error.hpp"
#include "bot/config/sample_table.hpp"

namespace epicycle {
namespace {

using testing::EndsWith;

std::string set_error(std::string_view key, std::string_view text) {
  return config_error([&] { sample_config().set_from_text(key, text); });
}

TEST(Config, StartsAtTheDefaults) {
  const Config config = sample_config();
  EXPECT_EQ(config.get("drive.preferred_distance"), Value(400.0));
  EXPECT_EQ(config.get("aim.shadows"), Value(true));
  EXPECT_EQ(config.text("aim.mode"), "right");
  EXPECT_EQ(config.text(log_level_key), "info");
  EXPECT_EQ(config.text(secret_key), "");
}

TEST(Config, ReadsCommandLineTextAsTheTypeOfTheKey) {
  Config config = sample_config();
  config.set_from_text("drive.preferred_distance", ".75");
  config.set_from_text("drive.turns", "1.2e1");
  config.set_from_text("aim.mode", "left");
  config.set_from_text("aim.shadows", "false");
  config.set_from_text(secret_key, "0123");
  EXPECT_EQ(config.get("drive.preferred_distance"), Value(0.75));
  EXPECT_EQ(config.get("drive.turns"), Value(12.0));
  EXPECT_EQ(config.text("aim.mode"), "left");
  EXPECT_EQ(config.get("aim.shadows"), Value(false));
  EXPECT_EQ(config.text(secret_key), "0123");
}

TEST(Config, SaysWhatAKeyTakes) {
  EXPECT_EQ(set_error("drive.preferred_distance", "1000.5"),
            "drive.preferred_distance must be a number from 0.5 to 1000, not 1000.5");
  EXPECT_EQ(set_error("drive.turns", "2.5"),
            "drive.turns must be a whole number from 1 to 20, not 2.5");
  EXPECT_EQ(set_error("aim.mode", "up"),
            R"(aim.mode must be one of "left", "right", not the text "up")");
  EXPECT_EQ(set_error("aim.shadows", "1"),
            R"(aim.shadows must be true or false, not the text "1")");
}

TEST(Config, RejectsTextThatIsNotWhollyAFiniteNumber) {
  for (const std::string text : {"", "nan", "inf", "1e999", "1,5", "12px", "0x10"}) {
    EXPECT_THAT(set_error("drive.turns", text), EndsWith("not the text \"" + text + '"'));
  }
}

TEST(Config, KeepsItsValueWhenANewOneIsRejected) {
  Config config = sample_config();
  EXPECT_THROW(config.set("drive.turns", 21.0), ConfigError);
  EXPECT_EQ(config.get("drive.turns"), Value(5.0));
}

TEST(Config, NamesTheNearestKey) {
  for (const char* key : {"drive.prefered_distance", "drive.preferredDistance", "drive.distance",
                          "preferred_distance", "aim.preferred_distance"}) {
    EXPECT_THAT(set_error(key, "1"), EndsWith(R"(did you mean "drive.preferred_distance"?)"));
  }
  EXPECT_EQ(set_error("AIM.MODE", "1"), R"(unknown key "AIM.MODE"; did you mean "aim.mode"?)");
}

TEST(Config, OffersNoKeyThatIsUnlikeWhatWasTyped) {
  for (const char* key : {"drive.speed", "drive.banana", "aim.x", "aim.", "zzz", "", "aim.nodes"}) {
    EXPECT_THAT(set_error(key, "1"), EndsWith("--print-config lists the everyday ones")) << key;
  }
  EXPECT_THAT(text_error(R"({"weapons": {}})"), testing::Not(testing::HasSubstr("did you mean")));
}

TEST(Config, TellsASectionFromAKey) {
  EXPECT_EQ(set_error("aim", "left"), "aim is a section, which holds keys such as aim.mode");
}

}  // namespace
}  // namespace epicycle
