// This is the only file of the arena that sees the bot's settings, so a new one recompiles nothing
// else.
#include "arena/tournament/epicycle_factory.hpp"

#include "bot/config/file.hpp"
#include "bot/config/warnings.hpp"
#include "bot/settings/table.hpp"
#include "bot/team/teamwork.hpp"
#include "bot/tunable_bot.hpp"

namespace epicycle::arena {

EpicycleFactory epicycle_factory(const std::filesystem::path& config_file,
                                 std::span<const std::string> assignments) {
  const Config defaults(settings_table());
  Config config = config_file.empty() ? defaults : with_file(defaults, config_file);
  for (const std::string& assignment : assignments) {
    const auto [key, text] = split_assignment(assignment);
    config.set_from_text(key, text);
  }
  const Settings settings = settings_of(config);
  return {[settings](std::uint64_t seed) { return make_epicycle(settings, seed); },
          wants_to_be_droid(settings), colors_of(config), config_text(config, &defaults),
          warnings_of(config)};
}

}  // namespace epicycle::arena
