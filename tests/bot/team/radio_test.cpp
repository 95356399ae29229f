#include "bot/team/radio.hpp"

#include <gmock/gmock.h>

namespace epicycle {
namespace {

TeamUpdate update_on(int turn, std::size_t events = 1) {
  TeamUpdate update{.tick = {.round = 1, .turn = turn, .self = {{{123.456, 300}, 45, -8}, 77.1}},
                    .route = Route::standing({200, 300})};
  const Bullet bullet{
      .owner = 2, .power = 2.99, .position = {555.555, 444.444}, .direction = 359.9};
  update.tick.bullets.assign(events, bullet);
  update.tick.events.scans.assign(events, {{{781.999, 581.999}, 359.999, -7.999}, 7, 123.4567891});
  update.tick.events.hits.assign(events, {bullet, 7, 15.94, -15.93});
  update.tick.events.collisions.assign(events, {.other = 7});
  return update;
}

Tick tick_with(int turn, BotId sender, const std::string& text) {
  return {.round = 1, .turn = turn, .events = {.messages = {{sender, "any", text}}}};
}

TEST(TeamUpdate, CarriesEnergyExactlyEnoughToInferShots) {
  const TeamUpdate heard = decode_update(encode_update(update_on(5))).value();
  EXPECT_NEAR(heard.tick.events.scans.at(0).energy, 123.4567891, 1e-8);
  EXPECT_EQ(heard.tick.self.position, (Vec2{123.456, 300}));
  EXPECT_EQ(heard.tick.bullets.at(0).power, 2.99);
  EXPECT_EQ(heard.tick.events.hits.at(0).victim_energy, -15.93);
  EXPECT_EQ(heard.route.turn, 5);
  EXPECT_EQ(heard.route.at(20), (Vec2{200, 300}));
}

TEST(TeamUpdate, FitsEveryServersLimitHoweverBusyTheTurn) {
  const std::string text = encode_update(update_on(99'999'999, 500));
  EXPECT_LT(text.size(), 4096U);
  EXPECT_TRUE(decode_update(text));
}

TEST(TeamUpdate, NoPartOfOneIsTakenForTheWhole) {
  const std::string text = encode_update(update_on(5));
  for (std::size_t size = 0; size < text.size(); ++size)
    ASSERT_FALSE(decode_update(text.substr(0, size)));
  EXPECT_FALSE(decode_update(text + " "));
}

TEST(Radio, HearsOnlyFreshAndBelievableReportsOfTeammates) {
  Radio radio({.my_id = 1, .teammates = {2}});
  const auto is_heard = [&](int turn, BotId sender, const TeamUpdate& update) {
    return !radio.listen(tick_with(turn, sender, encode_update(update))).empty();
  };
  EXPECT_TRUE(is_heard(6, 2, update_on(5)));
  EXPECT_FALSE(is_heard(6, 3, update_on(5))) << "an enemy can address a message to us";
  EXPECT_FALSE(is_heard(50, 2, update_on(5)));
  EXPECT_FALSE(is_heard(5, 2, update_on(5)));
  TeamUpdate odd = update_on(5);
  odd.tick.round = 2;
  EXPECT_FALSE(is_heard(6, 2, odd));
  odd = update_on(5);
  odd.route.points[3].x = 1e9;
  EXPECT_FALSE(is_heard(6, 2, odd));
  odd = update_on(5);
  odd.tick.bullets[0].power = 7;
  EXPECT_FALSE(is_heard(6, 2, odd));
  EXPECT_TRUE(radio.listen(tick_with(6, 2, R"({"x": 1, "y": 2})")).empty());
}

}  // namespace
}  // namespace epicycle
