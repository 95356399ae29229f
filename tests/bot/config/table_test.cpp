// What must hold for every row of the real table, and for every profile in config/.
#include <cmath>
#include <filesystem>
#include <set>

#include "bot/config/entries.hpp"
#include "bot/config/error.hpp"
#include "bot/config/file.hpp"
#include "bot/config/value.hpp"
#include "bot/config/warnings.hpp"
#include "bot/radar/radar.hpp"
#include "bot/settings/table.hpp"
#include "bot/textbook/circular_gun.hpp"
#include "epicycle/client.hpp"
#include "support/scratch.hpp"

namespace epicycle {
namespace {

// The value that a config file would give for the number that Settings holds.
Value written_as(const SettingSpec& setting, double number) {
  if (setting.kind == SettingSpec::Kind::flag) return number != 0;
  if (setting.kind != SettingSpec::Kind::choice) return number;
  return std::string(setting.choices.at(static_cast<std::size_t>(number)));
}

TEST(SettingsTable, HasNoKeyTwice) {
  const Config config(settings_table());
  std::set<std::string_view> keys;
  for (const Config::Item& item : config.items()) {
    EXPECT_TRUE(keys.insert(item.setting.key).second) << item.setting.key;
  }
}

TEST(SettingsTable, ShowsPeopleAboutTwentySettings) {
  EXPECT_THAT(std::ranges::count(settings_table(), false, &SettingSpec::is_advanced),
              testing::AllOf(testing::Ge(15), testing::Le(25)));
}

TEST(SettingsTable, NamesOnlyModesThatThereAre) {
  Config config(settings_table());
  for (const SettingSpec& setting : settings_table()) {
    for (const SettingSpec::Need& need : setting.needs) {
      for (const auto& [key, values] : need) {
        for (const std::string_view text : values) {
          EXPECT_NO_THROW(config.set_from_text(key, text)) << setting.key;
        }
      }
    }
  }
}

TEST(SettingsTable, AnAdvancedKeyIsPrintedOnlyOnceChanged) {
  Config config(settings_table());
  EXPECT_THAT(config_text(config), testing::Not(testing::HasSubstr("wall_zone")));
  config.set("surf.wall_zone", 99.0);
  EXPECT_THAT(config_text(config), testing::HasSubstr(R"("wall_zone": 99)"));
}

TEST(SettingsTable, GivesEveryKeyAValidDefaultAndAMeaning) {
  const Config config(settings_table());
  for (const Config::Item& item : config.items()) {
    EXPECT_NO_THROW(check_value(item.setting, item.value)) << item.setting.key;
    // A bar would end its cell of the reference page.
    EXPECT_THAT(std::string(item.setting.meaning),
                testing::AllOf(testing::EndsWith("."), testing::Not(testing::HasSubstr("|"))));
  }
}

TEST(SettingsTable, CarriesBothEndsOfEachRangeToThatSettingAlone) {
  for (const SettingSpec& changed : settings_table()) {
    for (const double end : {changed.minimum, changed.maximum}) {
      Config config(settings_table());
      config.set(changed.key, written_as(changed, end));
      const Settings settings =
          settings_of(with_text(Config(settings_table()), config_text(config)));
      for (const SettingSpec& setting : settings_table()) {
        ASSERT_EQ(settings.get(setting.key), &setting == &changed ? end : setting.default_value)
            << setting.key << " after setting " << changed.key;
      }
    }
  }
}

TEST(SettingsTable, RejectsNumbersJustOutsideEachRange) {
  Config config(settings_table());
  for (const SettingSpec& setting : settings_table()) {
    EXPECT_THROW(config.set(setting.key, std::nextafter(setting.minimum, -HUGE_VAL)), ConfigError);
    EXPECT_THROW(config.set(setting.key, std::nextafter(setting.maximum, HUGE_VAL)), ConfigError);
  }
}

TEST(SettingsTable, AgreesWithTheClientOnTheDefaultServer) {
  EXPECT_EQ(Config(settings_table()).text(url_key), ClientOptions().url);
}

TEST(SettingsTable, HasNoMeaningThatLeansOnTheRowAbove) {
  for (const SettingSpec& setting : settings_table()) {
    for (const char* opening : {"And ", "But ", "Or ", "So ", "The same"}) {
      EXPECT_FALSE(setting.meaning.starts_with(opening)) << setting.key;
    }
  }
}

TEST(Warnings, AKeyThatIsChangedToNoEffectNamesTheModeThatItNeeds) {
  const auto warnings = [](std::string_view text) {
    return warnings_of(with_text(Config(settings_table()), text));
  };
  using testing::ElementsAre;
  EXPECT_THAT(warnings(R"({"movement.reverse_chance": 0.1})"),
              ElementsAre("movement.reverse_chance has no effect unless movement.mode is orbit"));
  EXPECT_THAT(warnings(R"({"power.min": 2})"),
              ElementsAre("power.min has no effect unless power.mode is distance, or gun.mode is "
                          "circular or linear or head_on, or radar.mode is spin"));
  EXPECT_THAT(warnings(R"({"shield.attempts": 2, "shield.enabled": false})"),
              ElementsAre("shield.attempts has no effect unless shield.enabled is true"));
  EXPECT_THAT(warnings(R"({"power.min": 2, "gun.mode": "linear"})"), testing::IsEmpty());
  EXPECT_THAT(warnings(R"({"power.min": 1.2})"), testing::IsEmpty());
  EXPECT_THAT(warnings(R"({"power.silence_cost": 2})"),
              ElementsAre(testing::HasSubstr("no longer holds its fire")));
  EXPECT_THAT(warnings(R"({"gun": {"random": false}})"),
              ElementsAre(testing::StartsWith("gun.random has no effect. This key is dropped")));
  EXPECT_THAT(warnings(R"({"team.volley": false, "volley": {"notice_turns": 9}})"),
              ElementsAre(testing::StartsWith("team.volley has no effect. This key is dropped"),
                          testing::StartsWith("volley.notice_turns has no effect. This key is")));
}

TEST(Profiles, AllLoadWithNoWarning) {
  for (const auto& file : std::filesystem::directory_iterator(EPICYCLE_SOURCE_DIR "/config")) {
    if (file.path().filename() == "schema.json") continue;
    EXPECT_THAT(warnings_of(with_file(Config(settings_table()), file)), testing::IsEmpty())
        << file.path();
  }
}

// Users keep such files. Never edit this one: a key that goes or changes needs a migration.
TEST(Profiles, AConfigThatVersion1PrintedStillOpensWhole) {
  const auto file = EPICYCLE_SOURCE_DIR "/tests/bot/config/stored/printed-1.json";
  const Config config = with_file(Config(settings_table()), file);
  int keys = 0;
  for (const auto& [key, value, line] : read_entries(read_file(file))) {
    if (key.find('.') == std::string::npos) continue;
    EXPECT_EQ(config.get(key), value) << key;
    ++keys;
  }
  EXPECT_GT(keys, 50);
}

TEST(Profiles, CircularIsTheTextbookBot) {
  const Settings settings =
      settings_of(with_file(Config(settings_table()), EPICYCLE_SOURCE_DIR "/config/circular.json"));
  EXPECT_EQ(settings[radar_mode], RadarMode::spin);
  EXPECT_EQ(settings[gun_mode], GunMode::circular);
}

}  // namespace
}  // namespace epicycle
