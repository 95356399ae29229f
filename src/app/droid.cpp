#include "app/droid.hpp"

#include <algorithm>
#include <filesystem>

#include <spdlog/spdlog.h>

#include "os/os.hpp"
#include "protocol/manifest.hpp"

namespace epicycle {
namespace {

// The booter says only the team's name, but its manifest is in a directory beside ours.
bool is_team_of_copies(const std::string& team_name, const std::string& version) {
  const std::filesystem::path home = os::program_path().parent_path();
  const std::string name = home.filename().string();
  const auto is_us = [&](const std::string& member) {
    return member == name || member == name + ' ' + version;
  };
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(home.parent_path(), ignored)) {
    try {
      const auto team = protocol::read_manifest(entry.path());
      if (!team || team->identity.name != team_name) continue;
      // The arena makes twins of a lone bot directory, and names them after it.
      if (team->team_members.empty()) return entry.path() == home;
      return std::ranges::all_of(team->team_members, is_us);
    } catch (const std::runtime_error& error) {
      spdlog::debug("{}", error.what());
    }
  }
  return false;
}

}  // namespace

bool joins_as_droid(const TeamSettings& settings, const Identity& identity) {
  if (!wants_to_be_droid(settings)) return false;
  if (!identity.team) {
    spdlog::warn("With team.droid and no teammate, the bot will see nothing");
  } else if (is_team_of_copies(identity.team->name, identity.version)) {
    spdlog::warn(
        "team.droid would blind the whole team, whose members share this config, so the "
        "bot keeps its radar; make the droid a bot of its own with --make-bot");
    return false;
  }
  return true;
}

}  // namespace epicycle
