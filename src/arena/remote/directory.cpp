// Reads bot and team directories.
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/remote/launcher.hpp"
#include "arena/remote/remote.hpp"
#include "os/os.hpp"

namespace epicycle::arena::remote {
namespace {

namespace fs = std::filesystem;
using protocol::Manifest;

Manifest manifest_of(const fs::path& directory) {
  if (!fs::is_directory(directory)) {
    throw std::runtime_error(directory.string() + " is not a directory");
  }
  // With the booter's stand-ins for what a bot does not say.
  Manifest manifest = protocol::read_manifest(directory).value_or(
      Manifest{{directory.filename().string(), "0.0.1"}});
  if (manifest.identity.authors.empty()) manifest.identity.authors = {"unknown"};
  return manifest;
}

std::map<std::string, std::string> environment_of(const Manifest& manifest) {
  const auto joined = [](const auto& list) { return fmt::format("{}", fmt::join(list, ", ")); };
  const Identity& bot = manifest.identity;
  return {{"BOT_BOOTED", "true"},
          {"BOT_NAME", bot.name},
          {"BOT_VERSION", bot.version},
          {"BOT_AUTHORS", joined(bot.authors)},
          {"BOT_DESCRIPTION", bot.description},
          {"BOT_HOMEPAGE", bot.homepage},
          {"BOT_COUNTRY_CODES", joined(bot.country_codes)},
          {"BOT_GAME_TYPES", joined(bot.game_types)},
          {"BOT_PLATFORM", bot.platform},
          {"BOT_PROG_LANG", bot.programming_language},
          {"BOT_INITIAL_POS", manifest.initial_position}};
}

Program read_program(const fs::path& directory) {
  const Manifest manifest = manifest_of(directory);
  const std::optional<Arguments> arguments = find_launcher(directory, manifest);
  if (!arguments) {
    throw std::runtime_error(fmt::format(
        "{0} is not a bot directory: it needs {1}{2}, {1}.py, an executable {1}, or a {1}.json "
        "that names a JVM, Python or .NET platform or lists teamMembers",
        directory.string(), directory.filename().string(), os::is_windows ? ".cmd" : ".sh"));
  }
  return {manifest.identity.name, *arguments, directory, environment_of(manifest)};
}

}  // namespace

Entrant read_directory(const fs::path& directory) {
  const fs::path path = protocol::bot_path(directory);
  const Manifest manifest = manifest_of(path);
  Entrant entrant{manifest.identity.name, manifest.identity.version};
  if (manifest.team_members.empty()) entrant.members.push_back(read_program(path));
  for (const std::string& member : manifest.team_members) {
    entrant.members.push_back(read_program(path.parent_path() / member));
  }
  return entrant;
}

Entrant profile_entrant(const std::string& name, const fs::path& config_file) {
  const fs::path program = os::program_path().replace_filename("epicycle") += os::program_suffix;
  return {.name = name,
          .members = {{.name = name,
                       .arguments = {program.string()},
                       .environment = {{"EPICYCLE_CONFIG", config_file.string()}}}}};
}

}  // namespace epicycle::arena::remote
