#include "bot/main/own_team.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "api/os/os.hpp"
#include "bot/team/teamwork.hpp"
#include "bot/team/update.hpp"

namespace epicycle {
namespace {

// No more of a program is searched than this, which is far more than any build of Epicycle has.
constexpr std::size_t most_program_bytes = std::size_t{256} << 20;

// People may rename a bot and rewrite its manifest, and a copy may be of another build. What counts
// is whether its program knows our updates, and such a program holds their opening words.
bool holds_an_epicycle(const std::filesystem::path& directory) try {
  const auto program = protocol::namesake(directory, os::program_suffix);
  return std::filesystem::is_regular_file(program) &&
         os::read_file(program, most_program_bytes).find(update_opening) != std::string::npos;
} catch (const std::system_error& error) {
  spdlog::debug("{}", error.what());
  return false;
}

// A server numbers bots that have the same name, as in `Spin Bot 1.0 (2)`.
std::string without_number(const std::string& name) {
  const std::size_t bracket = name.rfind(" (");
  const bool is_numbered = bracket != std::string::npos && name.ends_with(')') &&
                           name.find_first_not_of("0123456789", bracket + 2) == name.size() - 1;
  return is_numbered ? name.substr(0, bracket) : name;
}

}  // namespace

OwnTeam::OwnTeam(Identity identity, std::filesystem::path home, bool is_declared_twins)
    : identity_(std::move(identity)),
      home_(std::move(home)),
      is_declared_twins_(is_declared_twins) {
  if (identity_.team) siblings_.emplace(home_.parent_path());
}

// A manifest that does not list this bot is another team's, whatever it is called. If several list
// it, any of them may be the one that was started. One whose members cannot all be found may be
// ours too, so nothing is then known.
bool OwnTeam::is_true_of_all_members(auto holds) const {
  if (!siblings_) return false;
  bool is_listed = false;
  for (const auto& [directory, manifest] : siblings_->entries()) {
    const std::string& version = identity_.team->version;
    if (manifest.identity.name != identity_.team->name) continue;
    if (!version.empty() && manifest.identity.version != version) continue;
    try {
      std::vector<std::filesystem::path> members;
      members.reserve(manifest.team_members.size());
      for (const std::string& member : manifest.team_members) {
        members.push_back(std::filesystem::canonical(siblings_->find_member(member)));
      }
      if (std::ranges::count(members, home_) == 0) continue;
      if (!std::ranges::all_of(members, holds)) return false;
      is_listed = true;
    } catch (const std::runtime_error& error) {
      spdlog::debug("{}", error.what());
      return false;
    }
  }
  return is_listed;
}

bool OwnTeam::is_all_copies() const {
  return is_declared_twins_ || is_true_of_all_members([&](const std::filesystem::path& member) {
           return member == home_;
         });
}

std::vector<BotId> OwnTeam::epicycles_in(const Game& game) const {
  if (is_declared_twins_ || is_true_of_all_members(holds_an_epicycle)) return game.teammates;
  std::vector<BotId> epicycles;
  for (const BotId id : game.teammates) {
    const auto bot = std::ranges::find(game.names, id, &BotName::id);
    if (bot != game.names.end() && names_an_epicycle(without_number(bot->name))) {
      epicycles.push_back(id);
    }
  }
  return epicycles;
}

bool OwnTeam::names_an_epicycle(const std::string& name) const {
  const bool is_our_name = name == protocol::name_and_version(identity_);
  if (!siblings_) return is_our_name;
  // Somebody else's bot may have kept the name of the manifest that it was copied from.
  bool is_found = is_our_name;
  for (const auto& [directory, manifest] : siblings_->entries()) {
    if (!manifest.team_members.empty() || protocol::name_and_version(manifest.identity) != name)
      continue;
    if (!holds_an_epicycle(directory)) return false;
    is_found = true;
  }
  return is_found;
}

bool joins_as_droid(const Settings& settings, const Identity& identity, const OwnTeam& team) {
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
