// What the table of settings says of play, held against play.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "bot/battles/match.hpp"
#include "bot/config/warnings.hpp"
#include "bot/settings/table.hpp"
#include "bot/tunable_bot.hpp"

namespace epicycle {
namespace {

double either_end(const SettingSpec& setting, Random& random) {
  return random.chance(0.5) ? setting.minimum : setting.maximum;
}

// All our orders in a round of a duel, a melee or a twin duel.
std::vector<double> orders_with(const Settings& settings, SettingSpec::Games game) {
  Match match(settings);
  if (game == SettingSpec::Games::team) match.joined_by(make_epicycle(settings, 2));
  match.against("gf-basic");
  if (game == SettingSpec::Games::team) match.joined_by(sparring_bot("spinner", 3));
  if (game == SettingSpec::Games::several_bots) match.against("spinner").against("walls");
  std::vector<double> orders;
  match.play({.rounds = 1, .server = arena::server_1_1}, [&](const arena::World& world) {
    const Intent& intent = world.tanks[0].intent;
    orders.insert(orders.end(), {intent.target_speed, intent.turn_rate, intent.gun_turn_rate,
                                 intent.radar_turn_rate, intent.firepower});
  });
  return orders;
}

// Those of the keys that are said to have no effect which have one, when set to that `end`.
std::string keys_that_matter(const Config& config, SettingSpec::Games game,
                             double SettingSpec::* end) {
  std::string keys;
  const std::vector<double> usual = orders_with(settings_of(config), game);
  for (const SettingSpec& setting : settings_table()) {
    if (setting.games <= game && !unmet_need(config, setting)) continue;
    Settings settings = settings_of(config);
    settings.set(setting.key, setting.*end);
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
         {SettingSpec::Games::all, SettingSpec::Games::several_bots, SettingSpec::Games::team}) {
      const std::vector<double> usual = orders_with(settings_of(config), game);
      for (const auto end : {&SettingSpec::minimum, &SettingSpec::maximum}) {
        Settings settings = settings_of(config);
        for (const SettingSpec& setting : settings_table()) {
          if (setting.games > game || unmet_need(config, setting))
            settings.set(setting.key, setting.*end);
        }
        EXPECT_TRUE(orders_with(settings, game) == usual)
            << "with " << profile.front()
            << ", these matter:" << keys_that_matter(config, game, end);
      }
    }
  }
}

TEST(Settings, AtTheEndsOfTheirRangesTheBotStillDrivesAndGivesOnlyFiniteOrders) {
  // The simulator repairs an order that is not finite, so this looks at the bot's own intents.
  struct Inspected final : Bot {
    void start_game(const Game& game) override { bot->start_game(game); }
    Intent play(const Tick& tick) override {
      Intent intent = bot->play(tick);
      EXPECT_TRUE(std::isfinite(intent.target_speed + intent.turn_rate + intent.gun_turn_rate +
                                intent.radar_turn_rate + intent.firepower))
          << "turn " << tick.turn;
      if (intent.target_speed != 0) ++driving_turns;
      return intent;
    }
    std::unique_ptr<Bot> bot;
    int driving_turns = 0;
  };

  Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    Settings settings;
    for (const SettingSpec& setting : settings_table()) {
      if (setting.kind != SettingSpec::Kind::choice)
        settings.set(setting.key, either_end(setting, random));
    }
    // In a melee without waves, standing still would be a fair choice if it cost nothing.
    settings.set("melee.surfing", true);
    auto bot = std::make_unique<Inspected>();
    bot->bot = make_epicycle(settings, 2);
    const Inspected& inspected = *bot;
    Match match(without_shield());
    match.against(std::move(bot));
    if (trial % 3 == 1) match.against("spinner");
    if (trial % 3 == 2) match.joined_by(make_epicycle(settings, 3));
    match.play({.rounds = 1});
    EXPECT_GT(inspected.driving_turns, 0) << "trial " << trial;
  }
}

}  // namespace epicycle
