#include "bot/main/droid.hpp"

#include <spdlog/spdlog.h>

namespace epicycle {

bool joins_as_droid(const TeamSettings& settings, const Identity& identity, const OwnTeam& team) {
  if (!wants_to_be_droid(settings)) return false;
  if (!identity.team) {
    spdlog::warn("With team.droid and no teammate, the bot will see nothing");
  } else if (team.is_all_copies()) {
    spdlog::warn(
        "team.droid would blind the whole team, whose members share this config, so the "
        "bot keeps its radar; make the droid a bot of its own with --make-bot");
    return false;
  }
  return true;
}

}  // namespace epicycle
