// Reads bot and team directories.
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/os/os.hpp"
#include "api/protocol/bot_folder.hpp"
#include "arena/hosting/launcher.hpp"
#include "arena/hosting/remote.hpp"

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

/// The GUI sets up a Python of their own for the bots that it downloads from the Rumble.
void add_rumble_python(const fs::path& folder, std::map<std::string, std::string>& environment) {
  const fs::path home = folder / ".rumble-python";
  const fs::path scripts = home / (os::is_windows ? "Scripts" : "bin");
  const fs::path python = (scripts / "python") += os::program_suffix;
  if (!fs::is_regular_file(home / ".rumble-ready") || !fs::exists(python)) return;
  environment["RUMBLE_PYTHON"] = python.string();
  environment["PATH"] = scripts.string() + (os::is_windows ? ";" : ":") + os::variable("PATH");
}

std::string hint_for(const fs::path& launcher) {
  if (os::is_windows || !fs::is_regular_file(launcher)) return "";
  const std::string start = os::read_file(launcher, 4096);
  const bool is_script = start.starts_with("#!") || launcher.extension() == ".sh";
  if (!is_script || start.find("\r\n") == std::string::npos) return "";
  return launcher.filename().string() +
         " has Windows line ends (CRLF), which a shell cannot read; save it with LF";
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
  Program program{manifest.identity.name, *arguments, directory, environment_of(manifest),
                  hint_for(directory / arguments->back())};
  add_rumble_python(directory.parent_path(), program.environment);
  return program;
}

}  // namespace

bool is_bot_directory(const fs::path& directory) try {
  const fs::path path = protocol::bot_path(directory);
  return fs::is_directory(path) &&
         (fs::exists(protocol::namesake(path, ".json")) || find_launcher(path, {}));
} catch (const std::system_error&) {
  return false;  // Such as lost+found, which we may not look into.
}

Entrant read_directory(const fs::path& directory) {
  const fs::path path = protocol::bot_path(directory);
  const Manifest manifest = manifest_of(path);
  Entrant entrant{manifest.identity.name, manifest.identity.version};
  if (manifest.team_members.empty()) {
    entrant.members.push_back(read_program(path));
    return entrant;
  }
  const protocol::BotFolder siblings(path.parent_path());
  for (const std::string& member : manifest.team_members) {
    entrant.members.push_back(read_program(siblings.find_member(member)));
  }
  return entrant;
}

Entrant profile_entrant(const std::string& name, const fs::path& config_file,
                        std::span<const std::string> assignments) {
  const fs::path program = os::program_path().replace_filename("epicycle") += os::program_suffix;
  Arguments arguments{program.string()};
  for (const std::string& assignment : assignments) arguments.push_back("--set=" + assignment);
  return {.name = name,
          .members = {{.name = name,
                       .arguments = arguments,
                       .environment = {{"EPICYCLE_CONFIG", config_file.string()}}}}};
}

}  // namespace epicycle::arena::remote
