// Running the programs that we build.
#pragma once

#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <thread>

#include "arena/remote/process.hpp"
#include "support/scratch.hpp"

namespace epicycle {

/// No test waits this long unless it fails.
inline constexpr std::chrono::seconds patience{60};

inline constexpr const char* epicycle_program = EPICYCLE_BINARY_DIR "/bin/epicycle";

inline bool eventually(auto condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return condition();
}

inline void run_to_success(const arena::remote::Command& command) {
  arena::remote::Process process(command);
  if (process.wait(5 * patience) != 0) {
    throw std::runtime_error(command.arguments.front() + " failed: " + process.errors());
  }
}

/// Installs the bot directory, and returns a copy of it whose original is gone.
inline std::filesystem::path copy_of_installed_bot(const Scratch& scratch) {
  const Scratch prefix;
  run_to_success({.arguments = {EPICYCLE_CMAKE, "--install", EPICYCLE_BINARY_DIR, "--component",
                                "bot", "--prefix", prefix.path()},
                  .environment = {{"DESTDIR", ""}}});
  std::filesystem::copy(prefix.path() / "share/epicycle/bots", scratch.path() / "my bots",
                        std::filesystem::copy_options::recursive);
  return scratch.path() / "my bots/Epicycle";
}

}  // namespace epicycle
