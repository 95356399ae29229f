// Starting bots as the booter does, and telling the user what became of them.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "api/os/process.hpp"
#include "arena/hosting/console.hpp"
#include "arena/hosting/directory.hpp"
#include "arena/simulator/score.hpp"

namespace epicycle::arena::hosting {

using os::Command;
using os::Process;

/// How often a long wait looks up to see whether it is still wanted.
inline constexpr std::chrono::milliseconds poll_interval{50};

/// How other programs are run.
struct HostOptions {
  /// Once this is set, nobody is waited for.
  const std::atomic<bool>& stop;
  /// For a bot to connect, and again for it to get ready. The default is long enough to compile a
  /// Java or .NET bot on a busy machine.
  std::chrono::seconds join_timeout{60};
  ConsoleSink console{};
};

/// The command that starts one of an entrant's members as the booter would, to join `url`.
Command boot_command(const LaunchSpec& spec, std::size_t member, int team_id,
                     const std::string& url);

/// A process whose output is followed, so that its faults can be explained.
class WatchedProcess {
 public:
  /// One that cannot be started counts as having ended.
  WatchedProcess(const std::string& name, Command command, const ConsoleSink& sink = {});
  WatchedProcess(const WatchedProcess&) = delete;
  WatchedProcess& operator=(const WatchedProcess&) = delete;
  ~WatchedProcess();

  [[nodiscard]] const Process& process() const { return process_.value(); }
  [[nodiscard]] Console& console() const { return *console_; }

  /// Whether there is no hope of it. A launcher may put its bot in the background and exit with 0,
  /// so that counts only after a while.
  bool has_ended();

  /// The `fault`, its exit code if it has one by now, and the end of its output.
  std::string explain(std::string_view fault);

 private:
  std::shared_ptr<Console> console_;
  std::optional<Process> process_;
  std::string start_error_;
  std::optional<std::chrono::steady_clock::time_point> exited_at_;
};

/// A bot of an entrant, started as the booter would, and the first thing that went wrong with it.
class BootedBot {
 public:
  BootedBot(const LaunchSpec& spec, std::size_t member, int team_id, const std::string& url,
            const HostOptions& host_options);

  [[nodiscard]] WatchedProcess& process() { return process_; }
  [[nodiscard]] const RunStatus& status() const { return status_; }

  /// Calls `has_done` until it is true, and returns that. If the bot ends or the join timeout
  /// passes first, the bot is absent, for not having done `what`.
  bool await(std::string_view what, const std::function<bool()>& has_done);

  void fail(std::string_view fault);
  void fail_to_start(const std::string& fault);

 private:
  const HostOptions& host_options_;
  /// Tells a team's members apart.
  std::string subject_;
  std::string hint_;
  WatchedProcess process_;
  RunStatus status_;
};

}  // namespace epicycle::arena::hosting
