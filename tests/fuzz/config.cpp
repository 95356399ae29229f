#include <optional>

#include "bot/config/error.hpp"
#include "bot/config/file.hpp"
#include "bot/settings/table.hpp"
#include "fuzz/battles.hpp"
#include "fuzz/checked_bot.hpp"
#include "fuzz/targets.hpp"
#include "support/scratch.hpp"

namespace epicycle::fuzz {

bool play_with_config(std::string_view input) {
  static const Config defaults(settings_table());
  std::optional<Config> config;
  try {
    config = with_text(defaults, input);
  } catch (const ConfigError& error) {
    require(std::string_view(error.what()).find('\n') == std::string::npos, "an error is one line");
    return false;
  }
  const std::string printed = config_text(*config);
  require(config_text(with_text(defaults, printed)) == printed, "a printed config reads back");

  const Settings settings = settings_of(*config);
  CheckedBot bot(make_epicycle(settings, 1));
  const std::array battles{&real_duel(), &real_melee(), &real_team_game()};
  const RecordedTicks& battle = *battles.at(input.size() % battles.size());
  bot.start_game(battle.game);
  // The first shots fall on turn 31.
  for (const Tick& tick : ticks_of(battle, 27, 10)) bot.play(tick);
  return true;
}

std::vector<std::string> config_seeds() {
  std::vector<std::string> seeds{
      "\xef\xbb\xbf/* a */ {\"radar.mode\": \"spin\", // b\r\n\"server\": {\"secret\": "
      "\"\\u00e9\"}}"};
  for (const char* name : {"default", "circular"}) {
    seeds.push_back(read_file(EPICYCLE_SOURCE_DIR "/config/" + std::string(name) + ".json"));
  }
  return seeds;
}

}  // namespace epicycle::fuzz
