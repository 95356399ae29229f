#include "bot/config/file.hpp"

#include "bot/config/entries.hpp"
#include "bot/config/sample_table.hpp"
#include "support/scratch.hpp"

namespace epicycle {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string reprinted(std::string_view text) {
  return config_text(with_text(sample_config(), text));
}

std::string file_error(const std::filesystem::path& file) {
  return config_error([&] { return with_file(sample_config(), file); });
}

TEST(ConfigFile, SetsOnlyTheKeysThatItNames) {
  Config expected = sample_config();
  expected.set("drive.turns", 12.0);
  expected.set("aim.shadows", false);
  for (const char* text : {
           R"({"drive": {"turns": 12}, "aim": {"shadows": false}})",
           R"({"drive": {"turns": 12.0}, "aim": {"shadows": false}, "log": {}})",
           R"({"$schema": "any.json", "drive.turns": 12, "aim.shadows": false})",
           R"({"aim": {}, "drive": {"turns": 12}, "aim": {"shadows": false}})",
           "\xEF\xBB\xBF{\r\n\"drive\": {\"turns\": 12},\r\n\"aim\": {\"shadows\": false}}\r\n",
           "// caf\xE9\n{\"drive\": /* } */ {\"turns\": 12}, \"aim\": {\"shadows\": false}} // end",
       }) {
    EXPECT_EQ(reprinted(text), config_text(expected)) << text;
  }
}

TEST(ConfigFile, OverridesNothingWhenEmpty) {
  for (const char* text : {"", "\n", "\xEF\xBB\xBF", "// {\"drive.turns\": 12}", "{}"}) {
    EXPECT_EQ(reprinted(text), config_text(sample_config())) << text;
  }
}

TEST(ConfigFile, PrintsWhatReadsBackExactly) {
  Config config = sample_config();
  config.set("drive.preferred_distance", 1000.0 / 3);
  config.set(url_key, R"(ws://host/"a"\b)");
  const Config again = with_text(sample_config(), config_text(config));
  for (const auto& [setting, value] : config.items()) EXPECT_EQ(again.get(setting.key), value);
}

TEST(ConfigFile, NamesTheLineAndTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"{\n\"aim\": {\n\"mod\": 1}}", R"(line 3: unknown key "aim.mod"; did you mean "aim.mode"?)"},
      {"{\n\"driv\": {}}", R"(line 2: unknown section "driv"; did you mean "drive"?)"},
      {R"({"aim": "left"})", "line 1: aim is a section"},
      {R"({"drive.turns": "12"})", R"(from 1 to 20, not the text "12")"},
      {R"({"drive": {"turns": [12]}})", "from 1 to 20, not a list"},
      {R"({"drive": {"turns": {"turns": 12}}})", "from 1 to 20, not an object"},
      {R"({"drive": {"turns": null}})", "from 1 to 20, not null"},
      {R"({"drive": {"turns": true}})", "from 1 to 20, not true"},
      {R"({"drive": {"turns": -1}})", "from 1 to 20, not -1"},
      {R"({"drive": {"turns": 1e999}})", "line 1: syntax error: a number is too large"},
      {R"({"aim.mode\u00a0\n": 1})", R"(unknown key "aim.mode\u00a0\n")"},
      {"{\"drive\": {\"turns\": 1,\n\"turns\": 2}}", "line 2: drive.turns is set twice"},
      {"{\"drive\": {\"turns\": 1},\n\"drive.turns\": 1}", "set twice, first on line 1"},
      {"{\r\n\"drive.turns\": 1,\r\n}", "line 3: syntax error: remove the comma before '}'"},
      {"{\n\"drive.turns\": 1\n\"aim.mode\": 1}", "line 3: syntax error: unexpected string"},
      {"{\n\n'drive.turns': 1}", "line 3: syntax error: stray characters"},
      {"{\"aim.mode\": \"left\n}", "line 1: syntax error: invalid string"},
      {"{\n\"drive.turns\":", "line 2: syntax error: unexpected end of input"},
      {"{}\n{}", "line 2: syntax error"},
      {"/* {}", "line 1: syntax error: invalid comment"},
      {"\n[]", "line 2: a config file must be one JSON object"},
      {"12", "line 1: a config file must be one JSON object"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(text_error(text), HasSubstr(cause)) << text;
}

TEST(ConfigFile, AsksForUtf8InPlaceOfUtf16) {
  using namespace std::string_view_literals;
  EXPECT_THAT(text_error("\xFF\xFE{\0}\0"sv), HasSubstr("save it as UTF-8"));
}

TEST(ConfigFile, AsksForUtf8InPlaceOfAnotherEncodingInAValue) {
  EXPECT_EQ(text_error("{\n\"server.secret\": \"R\xE9sum\xE9\"}"),
            "line 2: syntax error: this text is not UTF-8; save the file as UTF-8");
}

TEST(ConfigFile, NeverShowsTheSecret) {
  const Config config = with_text(sample_config(), R"({"server": {"secret": "31337"}})");
  EXPECT_EQ(config.text(secret_key), "31337");
  EXPECT_THAT(config_text(config), Not(HasSubstr("31337")));

  for (const char* text : {
           R"({"server": {"secret": 31337}})",
           R"({"server": {"secret": 31337e999}})",
           R"({"server": {"secret": ["31337"]}})",
           R"({"server": {"secret": "31337}})",
           R"({"server": {"secret": "31337\q"}})",
           R"({"server": {"secret": "31337" x}})",
           R"({"server": {"secret" "31337"}})",
           R"({"server": {"secret": "a - '; expected 31337)",
           R"({"server": {"secrte": "31337"}})",
           R"({"server": {"secret": "31337", "secret": "31337"}})",
           R"({"server": "31337"})",
           R"({"secret": "31337"})",
       }) {
    EXPECT_THAT(text_error(text), AllOf(StartsWith("line 1: "), Not(HasSubstr("31337")))) << text;
  }
}

TEST(ConfigFile, LimitsNesting) {
  const auto nested = [](std::size_t lists) {
    return "{\"drive.turns\":" + std::string(lists, '[') + std::string(lists, ']') + "}";
  };
  EXPECT_THAT(text_error(nested(max_config_depth - 1)), HasSubstr("not a list"));
  EXPECT_THAT(text_error(nested(max_config_depth)), HasSubstr("limit of 16 levels"));
  EXPECT_THAT(text_error(nested(200'000)), HasSubstr("limit of 16 levels"));
}

TEST(ConfigFile, LimitsSize) {
  const Scratch scratch;
  std::string text = R"({"drive.turns": 12})";
  text.resize(max_config_bytes, ' ');
  EXPECT_EQ(with_file(sample_config(), scratch.write("full.json", text)).get("drive.turns"),
            Value(12.0));
  EXPECT_THAT(file_error(scratch.write("over.json", text + ' ')), HasSubstr("limit of 1 MiB"));
}

TEST(ConfigFile, KeepsMessagesShort) {
  EXPECT_LT(text_error("{\"" + std::string(100'000, 'k') + "\": 1}").size(), 200U);
  EXPECT_LT(text_error("{\"aim.mode\": \"" + std::string(100'000, 'v') + "\"}").size(), 200U);
}

TEST(ConfigFile, NamesAFileThatCannotBeRead) {
  const Scratch scratch;
  EXPECT_THAT(file_error(scratch.path() / "absent.json"), HasSubstr("absent.json: No such file"));
  EXPECT_THAT(file_error(scratch.path()), HasSubstr("Is a directory"));
}

}  // namespace
}  // namespace epicycle
