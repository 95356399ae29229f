#include "api/protocol/faults.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "api/protocol/codec.hpp"

namespace epicycle::protocol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Game on_1_1{.my_id = 1, .teammates = {2}};
const Game on_1_4{.my_id = 1, .teammates = {2}, .behavior_version = 2};

std::vector<std::string> texts_of(const Faults& faults) {
  std::vector<std::string> texts;
  for (const Fault& fault : faults) texts.push_back(fault.text());
  return texts;
}

std::size_t sent_of(std::size_t count, const std::string& text, const Game& game) {
  std::vector<TeamMessage> messages(count, {0, "T", text});
  const Faults faults = mend(messages, game);
  EXPECT_EQ(faults.size() + messages.size(), count);
  return messages.size();
}

TEST(Faults, OnlyAColourThatEveryServerTakesIsLeft) {
  Colors colors{"red", "#12345", " #abc ", "#11223344", "#1234", "", "#A0b1C2"};
  EXPECT_THAT(texts_of(mend(colors)),
              ElementsAre(HasSubstr(R"(bodyColor is "red")"), HasSubstr("turretColor"),
                          HasSubstr("radarColor"), HasSubstr("tracksColor")));
  EXPECT_THAT((std::vector{colors.body, colors.turret, colors.gun, colors.radar, colors.tracks,
                           colors.bullet, colors.scan}),
              ElementsAre("", "", "#abc", "#112233", "#123", "", "#A0b1C2"));
}

TEST(Faults, AMessageGoesOnlyToTeammatesAndNeverWithABlankType) {
  std::vector<TeamMessage> messages{{1, "T", "to myself"},
                                    {3, "T", "to an enemy"},
                                    {2, "T", "fine"},
                                    {0, " \t\u3000", "blank"},
                                    {0, "team-message-batch-v1", "{}"}};
  EXPECT_THAT(texts_of(mend(messages, on_1_4)),
              ElementsAre(HasSubstr("peer is 1"), HasSubstr("peer is 3"), HasSubstr("blank type"),
                          HasSubstr("keeps for itself")));
  ASSERT_EQ(messages.size(), 2);
  EXPECT_EQ(messages[0].text, "fine");
  EXPECT_EQ(messages[1].type, no_message_type);
}

TEST(Faults, MessagesAreHeldToTheLimitsOfTheServerAsItCountsThem) {
  EXPECT_EQ(sent_of(6, std::string(4096, 'x'), on_1_1), 5);
  EXPECT_EQ(sent_of(1, std::string(4097, 'x'), on_1_1), 0);
  EXPECT_EQ(sent_of(1, std::string(4095, 'x') + "名", on_1_1), 1);
  EXPECT_EQ(sent_of(65, "x", on_1_4), 64);
  EXPECT_EQ(sent_of(6, std::string(48 << 10, 'x'), on_1_4), 5);
  // A bad byte is sent as three, and a quote counts twice towards the turn's total.
  EXPECT_EQ(sent_of(1, std::string((48 << 10) - 1, 'x') + "\xff", on_1_4), 0);
  EXPECT_EQ(sent_of(5, std::string(48 << 10, '"'), on_1_4), 2);
}

TEST(Faults, AnOrderThatIsNoNumberOrAWastefulShotIsNamed) {
  Intent intent{.gun_turn_rate = std::numeric_limits<double>::infinity(), .firepower = 5};
  EXPECT_THAT(texts_of(mend(intent, on_1_1)),
              ElementsAre(HasSubstr("gun_turn_rate is inf"), HasSubstr("a shot of 5")));
  EXPECT_EQ(intent.gun_turn_rate, 0);
  EXPECT_EQ(intent.firepower, 5);
  Intent fine{.target_speed = 99, .firepower = 3, .colors = Colors{}};
  EXPECT_TRUE(mend(fine, on_1_1).empty());
}

TEST(Faults, EachPartOfTheHandshakeIsHeldToItsSchema) {
  const auto text = [](std::size_t length) { return std::string(length - 1, 'x') + "é"; };
  const auto identity = [&](std::size_t over) {
    Identity bot{.name = text(30 + over),
                 .version = text(20 + over),
                 .authors = std::vector<std::string>(20 + over, "A"),
                 .description = text(250 + over),
                 .homepage = text(150 + over),
                 .country_codes = std::vector<std::string>(20 + over, "dk"),
                 .game_types = std::vector<std::string>(10 + over, "melee"),
                 .platform = text(30 + over),
                 .programming_language = text(30 + over),
                 .team = TeamIdentity{-static_cast<int>(over), text(30 + over), text(20 + over)}};
    bot.authors[0] = text(50 + over);
    bot.game_types[0] = text(20 + over);
    bot.country_codes[0] = std::string(2 + over, 'D');
    return bot;
  };
  Identity longest = identity(0);
  EXPECT_THAT(texts_of(mend(longest)), testing::IsEmpty());
  Identity too_long = identity(1);
  std::vector<testing::Matcher<std::string>> faults;
  for (const char* fault :
       {"the name has 31", "the version has 21", "the description has 251", "the homepage has 151",
        "the platform has 31", "language has 31", "authors has 21", "country_codes has 21",
        "game_types has 11", "an author has 51", "a game type has 21", "is not two letters",
        "team's name has 31", "team's version has 21", "id is negative"}) {
    faults.push_back(HasSubstr(fault));
  }
  EXPECT_THAT(texts_of(mend(too_long)), testing::UnorderedElementsAreArray(faults));
  Identity nobody;
  EXPECT_THAT(texts_of(mend(nobody)),
              ElementsAre(HasSubstr("name"), HasSubstr("version"), HasSubstr("no author")));
}

}  // namespace
}  // namespace epicycle::protocol
