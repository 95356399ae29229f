// Works out from a directory what the official booter would start.
#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/predicate.hpp>

#include "arena/remote/remote.hpp"
#include "protocol/json.hpp"

namespace epicycle::arena::remote {
namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;

/// What `Name/Name.json` says.
struct Manifest {
  /// The main file, without its extension.
  std::string base{};
  std::vector<std::string> team_members{};
  std::map<std::string, std::string> environment{};
};

/// `Name/Name.extension`
fs::path namesake(const fs::path& directory, const std::string& extension) {
  return directory / (directory.filename().string() + extension);
}

void read_fields(const protocol::Reader& json, Manifest& manifest) {
  auto& environment = manifest.environment;
  json.optional("base", manifest.base);
  json.optional("teamMembers", manifest.team_members);
  json.required("name", environment["BOT_NAME"]);
  json.required("version", environment["BOT_VERSION"]);
  json.optional("description", environment["BOT_DESCRIPTION"]);
  json.optional("homepage", environment["BOT_HOMEPAGE"]);
  json.optional("platform", environment["BOT_PLATFORM"]);
  json.optional("programmingLang", environment["BOT_PROG_LANG"]);
  json.optional("initialPosition", environment["BOT_INITIAL_POS"]);
  for (const auto& [key, variable] :
       {std::pair{"authors", "BOT_AUTHORS"}, std::pair{"countryCodes", "BOT_COUNTRY_CODES"},
        std::pair{"gameTypes", "BOT_GAME_TYPES"}}) {
    if (std::vector<std::string> list; json.optional(key, list)) {
      environment[variable] = boost::join(list, ", ");
    }
  }
}

Manifest read_manifest(const fs::path& directory) {
  if (!fs::is_directory(directory)) {
    throw std::runtime_error(directory.string() + " is not a directory");
  }
  // The booter's stand-ins, for a bot that has no such file.
  Manifest manifest{.base = directory.filename(),
                    .environment = {{"BOT_NAME", directory.filename()},
                                    {"BOT_VERSION", "0.0.1"},
                                    {"BOT_AUTHORS", "unknown"},
                                    {"BOT_BOOTED", "true"}}};
  const fs::path file = namesake(directory, ".json");
  if (!fs::exists(file)) return manifest;
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  try {
    read_fields(protocol::Reader(protocol::parse_message(text.str())), manifest);
  } catch (const protocol::MalformedMessage& error) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.what()));
  }
  return manifest;
}

bool has_shebang(const fs::path& file) {
  std::string start(2, ' ');
  std::ifstream(file).read(start.data(), 2);
  return start == "#!";
}

std::optional<Arguments> find_launcher(const fs::path& directory) {
  if (const fs::path script = namesake(directory, ".sh"); fs::exists(script)) {
    // Unpacking a zip file drops the permission to execute.
    return Arguments{"bash", "-c", R"(if [ -x "$0" ]; then exec "$0"; fi; exec bash "$0")", script};
  }
  if (const fs::path script = namesake(directory, ".py"); fs::exists(script)) {
    // The booter calls `python`, which Debian does not have.
    return Arguments{"sh", "-c", R"sh(exec "$(command -v python || echo python3)" "$0")sh", script};
  }
  const std::string name = directory.filename();
  for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
    const std::string file = entry.path().filename();
    const bool is_script = boost::istarts_with(file, name + ".") && has_shebang(entry);
    if (entry.is_regular_file() && (boost::iequals(file, name) || is_script)) {
      return Arguments{entry.path()};
    }
  }
  return std::nullopt;
}

/// The booter's command for a bot that has no launcher. Its platform is named, or told by its
/// files.
std::optional<Arguments> find_template(const fs::path& directory, Manifest& manifest) {
  const std::string& platform = manifest.environment["BOT_PLATFORM"];
  const auto runs_on = [&](const Arguments& names, const Arguments& extensions) {
    const auto is_named = [&](const auto& name) { return boost::icontains(platform, name); };
    const auto is_there = [&](const auto& end) { return fs::exists(namesake(directory, end)); };
    return platform.empty() ? std::ranges::any_of(extensions, is_there)
                            : std::ranges::any_of(names, is_named);
  };
  if (runs_on({"jvm", "java", "kotlin"}, {".java", ".jar", ".class"})) {
    return Arguments{"java", "-cp", "../lib/*", manifest.base + ".java"};
  }
  if (runs_on({"dotnet", ".net", "csharp", "c#"}, {".cs", ".csproj", ".dll"})) {
    return Arguments{"dotnet", "run", "-c", "Release"};
  }
  if (runs_on({"python"}, {})) return Arguments{"python3", manifest.base + ".py"};
  return std::nullopt;
}

Program read_program(const fs::path& directory) {
  Manifest manifest = read_manifest(directory);
  std::optional<Arguments> arguments = find_launcher(directory);
  if (!arguments) arguments = find_template(directory, manifest);
  if (!arguments) {
    throw std::runtime_error(fmt::format(
        "{0} is not a bot directory: it needs {1}.sh, {1}.py, an executable {1}, or a {1}.json "
        "that names a JVM, Python or .NET platform or lists teamMembers",
        directory.string(), directory.filename().string()));
  }
  return {manifest.environment["BOT_NAME"], *arguments, directory, manifest.environment};
}

}  // namespace

Entrant read_directory(const fs::path& directory) {
  // Not `canonical`: a link's own name is the one that counts.
  const fs::path path = (fs::absolute(directory) / "").lexically_normal().parent_path();
  Manifest manifest = read_manifest(path);
  Entrant entrant{manifest.environment["BOT_NAME"], manifest.environment["BOT_VERSION"]};
  if (manifest.team_members.empty()) entrant.members.push_back(read_program(path));
  for (const std::string& member : manifest.team_members) {
    entrant.members.push_back(read_program(path.parent_path() / member));
  }
  return entrant;
}

Entrant profile_entrant(const std::string& name, const fs::path& config_file) {
  const fs::path program = fs::read_symlink("/proc/self/exe").replace_filename("epicycle");
  return {.name = name,
          .members = {{.name = name,
                       .arguments = {program},
                       .environment = {{"EPICYCLE_CONFIG", config_file}}}}};
}

}  // namespace epicycle::arena::remote
