// Helpers for tests that run the built programs.
#pragma once

#include <chrono>
#include <filesystem>
#include <iomanip>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>

#include <nlohmann/json.hpp>

#include "api/os/os.hpp"
#include "api/os/process.hpp"
#include "support/scratch.hpp"

/// Skips a test of something that Windows does not have.
#define NEEDS_POSIX(what) \
  if (::epicycle::os::is_windows) GTEST_SKIP() << "Windows has no " << (what)

#define NEEDS_FULL_DEVICE()                                                \
  if (::epicycle::os::is_windows || !std::filesystem::exists("/dev/full")) \
  GTEST_SKIP() << "only Linux has /dev/full"

namespace epicycle {

/// The timeout for anything that a test waits for. Only a failing test waits this long.
inline constexpr std::chrono::seconds patience{60};

inline std::string built_program(const std::string& name) {
  return EPICYCLE_BINARY_DIR "/bin/" + name + os::program_suffix;
}

inline const std::string epicycle_program = built_program("epicycle");
inline const std::string arena_program = built_program("epicycle-arena");
/// The path of the scriptable test program. puppet.cpp lists the orders that it takes.
inline const std::string puppet_program = built_program("puppet");

/// Polls `condition` until it is true or `patience` has passed, and returns its last value.
inline bool eventually(auto condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return condition();
}

struct Outcome {
  int code;
  std::string out;
  std::string err;

  /// Parses the standard output, such as that of `--print-config` or `--json`.
  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

inline Outcome run_to_end(const os::Command& command) {
  os::Process process(command);
  const int code = process.wait(10 * patience).value();
  return {code, process.output(), process.errors()};
}

inline void run_to_success(const os::Command& command) {
  const Outcome outcome = run_to_end(command);
  if (outcome.code != 0) throw std::runtime_error(command.arguments[0] + " failed: " + outcome.err);
}

/// Sends a signal to a process. On Windows, every signal is sent as Ctrl-C.
inline void send_signal(const os::Process& process, int number) {
  run_to_success(
      {{puppet_program, "signal", std::to_string(process.id()), std::to_string(number)}});
}

/// Returns a command that starts in `scratch`, with the variables that the bot reads cleared.
/// `line` is written as for a shell: any `NAME=VALUE`, then a program of ours or a path, and then
/// its arguments, in 'quotes' if need be.
inline os::Command command_in(const Scratch& scratch, const std::string& line) {
  os::Command command{.directory = scratch.path()};
  for (const char* name : {"EPICYCLE_CONFIG", "SERVER_URL", "SERVER_SECRET", "DESTDIR"}) {
    command.environment[name] = "";
  }
  std::istringstream words(line);
  for (std::string word; words >> std::quoted(word, '\'', '\0');) {
    if (!command.arguments.empty()) {
      command.arguments.push_back(word);
    } else if (const auto equals = word.find('='); equals != std::string::npos) {
      command.environment[word.substr(0, equals)] = word.substr(equals + 1);
    } else if (word.find('/') == std::string::npos) {
      command.arguments.push_back(built_program(word));
    } else {
      command.arguments.push_back((scratch.path() / word).string() + os::program_suffix);
    }
  }
  return command;
}

inline Outcome run_in(const Scratch& scratch, const std::string& line) {
  return run_to_end(command_in(scratch, line));
}

/// Runs a script in `scratch`. In it, our programs are on the PATH, and `install_to PREFIX`
/// installs the bot.
inline Outcome shell(const Scratch& scratch, const std::string& script) {
  const std::string prelude = R"(
    cmake=$0 build=$1 PATH=$1/bin:$PATH
    install_to() { "$cmake" --install "$build" --component bot --prefix "$1" >/dev/null; }
  )";
  os::Command command = command_in(scratch, "");
  command.arguments = {"sh", "-c", prelude + script, EPICYCLE_CMAKE, EPICYCLE_BINARY_DIR};
  return run_to_end(command);
}

/// Writes a bot directory whose launcher gives the puppet these orders, and returns it.
inline std::filesystem::path write_puppet_bot(const Scratch& scratch, const std::string& name,
                                              const std::string& orders) {
  const std::filesystem::path directory = scratch.path() / name;
  std::filesystem::create_directories(directory);
  const std::string line = '"' + puppet_program + "\" " + orders + '\n';
  const std::filesystem::path launcher = directory / directory.filename();
  scratch.write(launcher.string() + (os::is_windows ? ".cmd" : ".sh"),
                (os::is_windows ? "@" : "exec ") + line);
  return directory;
}

/// Copies the built bot directories, and returns Epicycle's.
inline std::filesystem::path copy_of_bots(const Scratch& scratch) {
  std::filesystem::copy(EPICYCLE_BINARY_DIR "/bots", scratch.path() / "my bots",
                        std::filesystem::copy_options::recursive);
  scratch.write("my bots/Epicycle/config.json", "{}");
  return scratch.path() / "my bots/Epicycle";
}

}  // namespace epicycle
