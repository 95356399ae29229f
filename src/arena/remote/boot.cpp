#include "arena/remote/boot.hpp"

#include <algorithm>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "os/os.hpp"

namespace epicycle::arena::remote {
namespace {

/// The last lines of `text`, indented.
std::string excerpt(std::string_view text) {
  constexpr std::size_t max_bytes = 2000;
  constexpr int max_lines = 15;
  text = text.substr(0, text.find_last_not_of("\r\n") + 1);
  text.remove_prefix(text.size() - std::min(text.size(), max_bytes));
  std::string lines;
  for (int count = 0; count < max_lines && !text.empty(); ++count) {
    const std::size_t start = text.rfind('\n') + 1;
    lines.insert(0, fmt::format("\n  {}", text.substr(start)));
    text = text.substr(0, start == 0 ? 0 : start - 1);
  }
  return lines;
}

Process start_process(const std::string& name, const Command& command) {
  try {
    return Process(command);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("{} did not start: {}", name, error.what()));
  }
}

}  // namespace

Command boot_command(const Entrant& entrant, std::size_t member, int team_id,
                     const std::string& url) {
  const Program& program = entrant.members.at(member);
  auto environment = program.environment;
  environment["SERVER_URL"] = url;
  if (entrant.members.size() > 1) {
    environment["TEAM_ID"] = std::to_string(team_id);
    environment["TEAM_NAME"] = entrant.name;
    environment["TEAM_VERSION"] = entrant.version;
  }
  // What the user's shell holds for another server or team must not reach this bot.
  for (const char* name : {"SERVER_SECRET", "TEAM_ID", "TEAM_NAME", "TEAM_VERSION"}) {
    environment.try_emplace(name);
  }
  // The Python API would send even a loopback connection through a proxy.
  environment["no_proxy"] = "127.0.0.1," + os::variable("no_proxy");
  return {program.arguments, program.directory, environment};
}

NamedProcess::NamedProcess(std::string name, const Command& command)
    : name_(std::move(name)), process_(start_process(name_, command)) {}

void NamedProcess::check() {
  if (process_.wait()) fail("ended");
}

void NamedProcess::fail(std::string_view fault) {
  // A dying program closes its socket a moment before its last words are written.
  const std::optional<int> exit_code = process_.wait(std::chrono::milliseconds(500));
  const std::string last_words = excerpt(process_.errors());
  throw std::runtime_error(fmt::format(
      "{} {}{}{}{}", name_, fault, exit_code ? fmt::format(" (exit code {})", *exit_code) : "",
      last_words.empty() ? ", with nothing on stderr" : "; its stderr ends:", last_words));
}

}  // namespace epicycle::arena::remote
