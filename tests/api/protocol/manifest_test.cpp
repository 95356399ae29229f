// What is accepted and refused here was tried on the official booter, 1.1.0.
#include "api/protocol/manifest.hpp"

#include <gmock/gmock.h>

#include "api/protocol/text.hpp"

namespace epicycle::protocol {
namespace {

Manifest with_member(const std::string& member) {
  return parse_manifest(R"({"name": "A", "version": "1", "authors": [], )" + member + "}");
}

TEST(Manifest, ReadsBackWhatItWrites) {
  const Identity written{"Åsa \"名\"", "1",     {"a\\b", "c"}, "two\nlines", "home",
                         {"dk"},       {"1v1"}, "P",           "L"};
  const std::string text = manifest_text(written);
  EXPECT_EQ(manifest_text(parse_manifest(text).identity), text);
  EXPECT_EQ(parse_manifest("\xef\xbb\xbf" + text).identity.name, written.name);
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
      {"\xff\xfe{", "line 1, column 1: it is UTF-16"},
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

TEST(Text, NoControlCharacterIsPrintable) {
  EXPECT_EQ(printable("Åsa\t名"), "Åsa 名");
  EXPECT_EQ(printable("\x1b[2J\r\n\x7f\xc2\x9b\x9b\xe5z"), "�[2J������z");
}

}  // namespace
}  // namespace epicycle::protocol
