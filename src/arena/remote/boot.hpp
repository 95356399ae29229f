// Starting bots as the booter does, and telling the user what became of them.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "arena/remote/remote.hpp"
#include "os/process.hpp"

namespace epicycle::arena::remote {

using os::Command;
using os::Process;

/// Long enough to compile a Java or .NET bot on a busy machine.
inline constexpr std::chrono::seconds join_timeout{60};
/// How often a long wait looks up to see whether it is still wanted.
inline constexpr std::chrono::milliseconds look_up_interval{50};

/// The command that starts one of an entrant's members as the booter would, to join `url`.
Command boot_command(const Entrant& entrant, std::size_t member, int team_id,
                     const std::string& url);

/// A process that is known to the user by a name.
class NamedProcess {
 public:
  NamedProcess(std::string name, const Command& command);

  [[nodiscard]] const Process& process() const { return process_; }

  /// Fails if it has exited.
  void check();

  /// Throws a std::runtime_error with its name, the `fault`, its exit code if it has one by now,
  /// and the end of its stderr.
  [[noreturn]] void fail(std::string_view fault);

 private:
  std::string name_;
  Process process_;
};

}  // namespace epicycle::arena::remote
