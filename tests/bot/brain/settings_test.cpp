// What the table of settings says of play, held against play.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "bot/brain/match.hpp"
#include "bot/config/needs.hpp"
#include "bot/settings/table.hpp"

namespace epicycle {
namespace {

double either_end(const Setting& setting, Random& random) {
  return random.chance(0.5) ? setting.minimum : setting.maximum;
}

// All our orders in a round of a duel, a melee or a twin duel.
std::vector<double> orders_with(const Settings& settings, Setting::Games game) {
  Match match(settings);
  if (game == Setting::Games::team) match.joined_by(make_epicycle(settings, 2));
  match.against("gf-basic");
  if (game == Setting::Games::team) match.joined_by(sparring_bot("spinner", 3));
  if (game == Setting::Games::several_bots) match.against("spinner").against("walls");
  std::vector<double> orders;
  match.play({.rounds = 1, .server = arena::server_1_1}, [&](const arena::World& world) {
    const Intent& intent = world.tanks[0].intent;
    orders.insert(orders.end(), {intent.target_speed, intent.turn_rate, intent.gun_turn_rate,
                                 intent.radar_turn_rate, intent.firepower});
  });
  return orders;
}

// Those of the keys that are said to have no effect which have one, when set to that `end`.
std::string keys_that_matter(const Config& config, Setting::Games game, double Setting::* end) {
  std::string keys;
  const std::vector<double> usual = orders_with(settings_of(config), game);
  for (const Setting& setting : settings_table()) {
    if (setting.games <= game && !unmet_need(config, setting)) continue;
    Settings settings = settings_of(config);
    setting.set(settings, setting.*end);
    if (orders_with(settings, game) != usual) keys += " " + std::string(setting.key);
  }
  return keys;
}

}  // namespace

TEST(Settings, ThoseForOtherGamesAndModesChangeNothing) {
  const std::vector<std::vector<std::string>> profiles{
      {"shield.enabled=false"},
      {"movement.mode=orbit"},
      {"gun.mode=head_on", "surf.anti_ram=false"},
      {"radar.mode=spin", "team.messages=false"},
      {"radar.mode=lock", "gun.mode=circular", "movement.mode=orbit"}};
  for (const std::vector<std::string>& profile : profiles) {
    Config config(settings_table());
    for (const std::string& assignment : profile) {
      const auto [key, text] = split_assignment(assignment);
      config.set_from_text(key, text);
    }
    for (const auto game :
         {Setting::Games::all, Setting::Games::several_bots, Setting::Games::team}) {
      const std::vector<double> usual = orders_with(settings_of(config), game);
      for (const auto end : {&Setting::minimum, &Setting::maximum}) {
        Settings settings = settings_of(config);
        for (const Setting& setting : settings_table()) {
          if (setting.games > game || unmet_need(config, setting))
            setting.set(settings, setting.*end);
        }
        EXPECT_TRUE(orders_with(settings, game) == usual)
            << "with " << profile.front()
            << ", these matter:" << keys_that_matter(config, game, end);
      }
    }
  }
}

TEST(Settings, AdvancedOnesAtTheEndsOfTheirRangesStillGiveOrders) {
  Random random(1);
  for (int trial = 0; trial < 9; ++trial) {
    Settings settings = default_settings();
    for (const Setting& setting : settings_table()) {
      if (setting.is_advanced) setting.set(settings, either_end(setting, random));
    }
    const auto orders = orders_with(settings, static_cast<Setting::Games>(trial % 3));
    EXPECT_TRUE(std::ranges::all_of(orders, [](double order) { return std::isfinite(order); }));
  }
}

}  // namespace epicycle
