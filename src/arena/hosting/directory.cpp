#include "arena/hosting/directory.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <optional>
#include <set>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/os/os.hpp"
#include "api/protocol/bot_folder.hpp"
#include "api/protocol/manifest.hpp"

namespace epicycle::arena::hosting {
namespace {

namespace fs = std::filesystem;
using protocol::Manifest;
using protocol::namesake;

bool has_shebang(const fs::path& file) {
  const std::string start = os::read_file(file, 80);
  return start.find("#!") == start.find_first_not_of(" \t") &&
         start.find("#!") != std::string::npos;
}

/// Wraps a command to run through `cmd`, which also finds a `.cmd` file that stands in for a
/// program.
Arguments on_windows(Arguments command) {
  command.insert(command.begin(), {"cmd", "/d", "/c"});
  return command;
}

Arguments run_shell_script(const fs::path& script) {
  // Bash on Windows does not understand drive letters. Elsewhere the script may lack the permission
  // to execute, which unpacking a zip file drops.
  if (os::is_windows) return {"bash", script.filename().string()};
  return {"bash", "-c", R"(if [ -x "$0" ]; then exec "$0"; fi; exec bash "$0")", script.string()};
}

Arguments run_python_script(const fs::path& script) {
  // Python is started through a shell, which looks for it on the bot's PATH instead of ours.
  if (os::is_windows) return on_windows({"python", script.filename().string()});
  // The booter calls `python`, which Debian does not have.
  return {"sh", "-c", R"sh(exec "$(command -v python || echo python3)" "$0")sh", script.string()};
}

std::optional<Arguments> find_script(const fs::path& directory) {
  const auto has = [&](const char* extension) {
    return fs::exists(namesake(directory, extension));
  };
  for (const char* extension : {".bat", ".cmd"}) {
    // The path leaves out the directory, because cmd would misread a & or a bracket in its name.
    const fs::path script = "." / namesake(directory, extension).filename();
    if (os::is_windows && has(extension)) return on_windows({script.string()});
  }
  if (os::is_macos && has(".command")) return run_shell_script(namesake(directory, ".command"));
  if (has(".sh")) return run_shell_script(namesake(directory, ".sh"));
  if (has(".py")) return run_python_script(namesake(directory, ".py"));

  const std::string name = boost::to_lower_copy(directory.filename().string());
  for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
    if (!entry.is_regular_file()) continue;
    const std::string file = boost::to_lower_copy(entry.path().filename().string());
    if (file == name || (file.starts_with(name + ".") && has_shebang(entry))) {
      return Arguments{entry.path().string()};
    }
  }
  return std::nullopt;
}

/// Returns the booter's standard command for the bot's platform. The manifest names the platform,
/// or else the bot's file extensions show it.
std::optional<Arguments> find_template(const fs::path& directory,
                                       const protocol::Manifest& manifest) {
  const std::string platform = boost::to_lower_copy(manifest.identity.platform);
  const std::string base = manifest.base.empty() ? directory.filename().string() : manifest.base;
  const auto runs_on = [&](const Arguments& names, const Arguments& extensions) {
    const auto is_named = [&](const auto& name) {
      return platform.find(name) != std::string::npos;
    };
    const auto is_there = [&](const auto& end) { return fs::exists(namesake(directory, end)); };
    return platform.empty() ? std::ranges::any_of(extensions, is_there)
                            : std::ranges::any_of(names, is_named);
  };
  if (runs_on({"jvm", "java", "kotlin"}, {".java", ".jar", ".class"})) {
    return Arguments{"java", "-cp", "../lib/*", base + ".java"};
  }
  if (runs_on({"dotnet", ".net", "csharp", "c#"}, {".cs", ".csproj", ".dll"})) {
    return Arguments{"dotnet", "run", "-c", "Release"};
  }
  if (runs_on({"python"}, {}))
    return os::is_windows ? Arguments{"python", base + ".py"}
                          : Arguments{"env", "python3", base + ".py"};
  return std::nullopt;
}

/// Returns the command that runs the directory's launcher script or, if it has none, the standard
/// command for the bot's platform.
std::optional<Arguments> find_launcher(const fs::path& directory,
                                       const protocol::Manifest& manifest) {
  if (auto script = find_script(directory)) return script;
  auto command = find_template(directory, manifest);
  return command && os::is_windows ? on_windows(*command) : command;
}

Manifest manifest_of(const fs::path& directory) {
  if (!fs::is_directory(directory)) {
    throw std::runtime_error(directory.string() + " is not a directory");
  }
  // Where a bot gives no name, version or author, it gets the booter's defaults.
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

/// Points a bot at the separate Python that the official GUI sets up for the bots that it downloads
/// from the Rumble, if there is one.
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

/// Returns a hint if a directory holds bots further down, or the files of a bot of another name.
std::string misplaced_bot(const fs::path& directory) {
  std::set<std::string> nested;
  std::set<std::string> misnamed;
  for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
    const fs::path name = entry.path().filename();
    const bool is_manifest = name.extension() == ".json" && name.stem() != directory.filename();
    const auto has = [&](const char* end) {
      return fs::exists(fs::path(entry.path()).replace_extension(end));
    };
    if (is_bot_directory(entry)) nested.insert(name.string());
    if (is_manifest &&
        std::ranges::any_of(std::array{"", ".sh", ".cmd", ".py", ".java", ".cs"}, has)) {
      misnamed.insert(name.stem().string());
    }
  }
  if (!misnamed.empty()) {
    return fmt::format("it holds {0}.json, so it must be called {0}", *misnamed.begin());
  }
  if (nested.empty()) return "";
  return fmt::format("it holds {} one level too far down", fmt::join(nested, ", "));
}

Program read_program(const fs::path& directory) {
  const Manifest manifest = manifest_of(directory);
  const std::optional<Arguments> arguments = find_launcher(directory, manifest);
  if (!arguments) {
    throw std::runtime_error(directory.string() + ' ' + why_not_a_bot(directory));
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

bool holds_misplaced_bot(const fs::path& directory) try {
  return !is_bot_directory(directory) && !misplaced_bot(directory).empty();
} catch (const std::system_error&) {
  return false;
}

std::string why_not_a_bot(const fs::path& entry) try {
  if (!fs::exists(entry)) return "is a link that leads nowhere";
  if (!fs::is_directory(entry)) {
    if (entry.extension() == ".zip") return "is an archive; unpack it";
    return "is a file, and a bot is a directory with a launcher or manifest of the same name";
  }
  const std::string hint = misplaced_bot(entry);
  if (!hint.empty()) return "is not a bot directory: " + hint;
  return fmt::format(
      "is not a bot directory: it needs {0}{1}, {0}.py, an executable {0}, or a {0}.json that "
      "names "
      "a JVM, Python or .NET platform or lists teamMembers",
      entry.filename().string(), os::is_windows ? ".cmd" : ".sh");
} catch (const std::system_error& error) {
  return "cannot be read: " + error.code().message();
}

LaunchSpec read_directory(const fs::path& directory) {
  const fs::path path = protocol::bot_path(directory);
  const Manifest manifest = manifest_of(path);
  LaunchSpec spec{manifest.identity.name, manifest.identity.version};
  if (manifest.team_members.empty()) {
    spec.members.push_back(read_program(path));
    return spec;
  }
  const protocol::BotFolder siblings(path.parent_path());
  for (const std::string& member : manifest.team_members) {
    spec.members.push_back(read_program(siblings.find_member(member)));
  }
  return spec;
}

LaunchSpec epicycle_launch_spec(const std::string& name, const fs::path& config_file,
                                std::span<const std::string> assignments) {
  const fs::path program = os::program_path().replace_filename("epicycle") += os::program_suffix;
  Arguments arguments{program.string()};
  for (const std::string& assignment : assignments) arguments.push_back("--set=" + assignment);
  // Without a config file of its own, the program would read a config.json that lies beside it.
  const fs::path config = config_file.empty() && !os::is_windows ? "/dev/null" : config_file;
  return {.name = name,
          .members = {{.name = name,
                       .arguments = arguments,
                       .environment = {{"EPICYCLE_CONFIG", config.string()}}}}};
}

}  // namespace epicycle::arena::hosting
