// Tests the manifest reader. The loose JSON that it accepts was tried on the official booter,
// 1.1.0.
#include "api/protocol/manifest.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "api/protocol/text.hpp"

namespace epicycle::protocol {
namespace {

using testing::ElementsAre;

Manifest with_member(const std::string& member) {
  return parse_manifest(R"({"name": "A", "version": "1", "authors": [], )" + member + "}");
}

TEST(Manifest, EachMemberIsReadAndWrittenUnderTheBootersName) {
  const std::string text = R"({"name": "Åsa \"名\"", "version": "1", "authors": ["a\\b", "c"],
      "description": "two\nlines", "homepage": "home", "countryCodes": ["dk"],
      "gameTypes": ["1v1"], "platform": "P", "programmingLang": "L"})";
  const Identity bot = parse_manifest(text).identity;
  EXPECT_THAT((std::vector{bot.name, bot.version, bot.description, bot.homepage, bot.platform,
                           bot.programming_language}),
              ElementsAre("Åsa \"名\"", "1", "two\nlines", "home", "P", "L"));
  EXPECT_THAT(bot.authors, ElementsAre("a\\b", "c"));
  EXPECT_THAT(bot.country_codes, ElementsAre("dk"));
  EXPECT_THAT(bot.game_types, ElementsAre("1v1"));
  EXPECT_EQ(nlohmann::json::parse(manifest_text(bot)), nlohmann::json::parse(text));
}

TEST(Manifest, MayStartWithAUtf8ByteOrderMark) {
  EXPECT_EQ(parse_manifest("\xef\xbb\xbf{\"name\": \"Å\", \"version\": \"1\"}").identity.name, "Å");
}

TEST(Manifest, InWindows1252ItOpensAndLosesOnlyItsBadBytes) {
  const Identity bot =
      parse_manifest(
          "{\"name\": \"R\xe9sum\xe9\", \"version\": \"1\", \"authors\": [\"\xc5se\\n\"]}")
          .identity;
  EXPECT_EQ(bot.name, "R�sum�");
  EXPECT_THAT(bot.authors, ElementsAre("�se\n"));
}

TEST(Manifest, HalfOfASurrogatePairLosesOnlyItself) {
  EXPECT_EQ(with_member(R"("base": "\ud83d\u00e5\ud83d\n\ude00x\ud83d\ud83d\ude00")").base,
            "�å�\n�x�😀");
}

TEST(Manifest, InUtf16ItIsRefusedAsNotUtf8) {
  using namespace std::string_literals;
  for (const std::string& text :
       {"\xff\xfe{\0}\0"s, "\xfe\xff\0{\0}"s, "{\0}\0"s, "\0{\0}"s, "{\0\n\0}\0"s}) {
    EXPECT_THAT([&] { parse_manifest(text); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("it is not UTF-8")));
  }
}

TEST(Manifest, TakesTheTextThatTheBooterTakes) {
  const std::pair<const char*, const char*> cases[] = {
      {"\"one\r\n\ttwo\"", "one\r\n\ttwo"},  {"\"caf\xe9\"", "caf\xef\xbf\xbd"},
      {R"("\ud83d\ude00\u00e5\/")", "😀å/"}, {R"("\ud83d")", "\xef\xbf\xbd"},
      {R"("a", "description": "b")", "b"},   {"null", ""},
  };
  for (const auto& [value, text] : cases) {
    EXPECT_EQ(with_member(std::string("\"description\": ") + value).identity.description, text);
  }
}

TEST(Manifest, SkipsUnknownMembersAsLooselyAsTheBooterDoes) {
  for (const std::string& value :
       {std::string("bare"), std::string("1e999"), std::string("[1,,2,]"),
        std::string(R"({a: "]", b: [{}]})"), std::string(5000, '[') + std::string(5000, ']')}) {
    EXPECT_EQ(with_member("\"extra\": " + value + R"(, "base": "B")").base, "B") << value;
  }
}

TEST(Manifest, NeedsNoCommaBetweenMembers) {
  EXPECT_EQ(with_member(R"("extra": 1 "homepage": "H" "base": "B")").base, "B");
}

TEST(Manifest, GivesTheLineAndColumnOfAFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "line 1, column 1: it must be one JSON object"},
      {"{\"name\": \"\xbb\xe9\" 1}", "line 1, column 15: a comma or } belongs here"},
      {"{\r\n \"name\": \"Å\", \"version\": 1.0}", "line 2, column 26: \"version\" must be text"},
      {"{\"name\": \"A\",\n}", "line 2, column 1: remove the comma"},
      {R"({"authors": ["A" "B"]})", "line 1, column 18: a comma or ] belongs here"},
      {"{\n  // note\n}", "line 2, column 3: a key in plain double quotes"},
      {R"({"authors": "Ann"})", "line 1, column 13: \"authors\" must be a list"},
      {R"({"base": "C:\dir"})", "line 1, column 13: write a backslash as"},
      {R"({"base": "\u12)", "line 1, column 11: write a backslash as"},
      {R"({"name": "A})", "line 1, column 10: this text has no closing quote"},
      {R"({"extra": [})", "line 1, column 12: a bracket is not closed"},
      {R"({"extra": [)", "line 1, column 12: a bracket is not closed"},
      {R"({"name": "A"})", "line 1, column 13: \"version\" is missing"},
      {R"({"name": "A", "version": "1"}})", "line 1, column 30: nothing may follow"},
  };
  for (const auto& pair : cases) {
    EXPECT_THAT([&] { parse_manifest(pair.first); },
                testing::ThrowsMessage<std::runtime_error>(testing::StartsWith(pair.second)));
  }
}

TEST(Text, ABadByteIsReplacedAndTheNextCharacterIsKept) {
  EXPECT_EQ(valid_utf8("R\xe9sum\xe9"), "R�sum�");
  EXPECT_EQ(valid_utf8("\xe9\xe9\xc3\xa9\xff\x80z"), "��é��z");
  EXPECT_EQ(valid_utf8("\xf0\x9f\x98z"), "�z");
  EXPECT_EQ(printable("R\xe9sum\xe9"), "R�sum�");
  const std::string good = std::string("\"\\\n\0", 4) + "å名😀";
  EXPECT_EQ(valid_utf8(good), good);
}

TEST(Text, NoControlCharacterIsPrintable) {
  EXPECT_EQ(printable("Åsa\t名"), "Åsa 名");
  EXPECT_EQ(printable("\x1b[2J\r\n\x7f\xc2\x9b\x9b\xe5z"), "�[2J������z");
}

}  // namespace
}  // namespace epicycle::protocol
