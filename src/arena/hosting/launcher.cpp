#include "arena/hosting/launcher.hpp"

#include <algorithm>
#include <cctype>

#include "api/os/os.hpp"

namespace epicycle::arena::remote {
namespace {

namespace fs = std::filesystem;
using protocol::namesake;

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
  return text;
}

bool has_shebang(const fs::path& file) {
  const std::string start = os::read_file(file, 80);
  return start.find("#!") == start.find_first_not_of(" \t") &&
         start.find("#!") != std::string::npos;
}

/// Through the shell, which also finds a `.cmd` that stands in for a program.
Arguments on_windows(Arguments command) {
  command.insert(command.begin(), {"cmd", "/d", "/c"});
  return command;
}

Arguments run_shell_script(const fs::path& script) {
  // Unpacking a zip file drops the permission to execute. Bash on Windows reads no drive letters.
  if (os::is_windows) return {"bash", script.filename().string()};
  return {"bash", "-c", R"(if [ -x "$0" ]; then exec "$0"; fi; exec bash "$0")", script.string()};
}

Arguments run_python_script(const fs::path& script) {
  // By way of a shell, which looks for Python on the bot's PATH and not on ours.
  if (os::is_windows) return on_windows({"python", script.filename().string()});
  // The booter calls `python`, which Debian does not have.
  return {"sh", "-c", R"sh(exec "$(command -v python || echo python3)" "$0")sh", script.string()};
}

std::optional<Arguments> find_script(const fs::path& directory) {
  const auto has = [&](const char* extension) {
    return fs::exists(namesake(directory, extension));
  };
  for (const char* extension : {".bat", ".cmd"}) {
    // With no directory, whose name cmd would trip over if it had a & or a bracket.
    const fs::path script = "." / namesake(directory, extension).filename();
    if (os::is_windows && has(extension)) return on_windows({script.string()});
  }
  if (os::is_macos && has(".command")) return run_shell_script(namesake(directory, ".command"));
  if (has(".sh")) return run_shell_script(namesake(directory, ".sh"));
  if (has(".py")) return run_python_script(namesake(directory, ".py"));

  const std::string name = lower_case(directory.filename().string());
  for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
    if (!entry.is_regular_file()) continue;
    const std::string file = lower_case(entry.path().filename().string());
    if (file == name || (file.starts_with(name + ".") && has_shebang(entry))) {
      return Arguments{entry.path().string()};
    }
  }
  return std::nullopt;
}

/// The platform is named, or told by the bot's files.
std::optional<Arguments> find_template(const fs::path& directory,
                                       const protocol::Manifest& manifest) {
  const std::string platform = lower_case(manifest.identity.platform);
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

}  // namespace

std::optional<Arguments> find_launcher(const fs::path& directory,
                                       const protocol::Manifest& manifest) {
  if (auto script = find_script(directory)) return script;
  auto command = find_template(directory, manifest);
  return command && os::is_windows ? on_windows(*command) : command;
}

}  // namespace epicycle::arena::remote
