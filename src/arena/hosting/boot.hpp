// Starts a bot's process as the official booter does, and explains to the user why one failed.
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

/// How often a long wait checks whether the user has asked to stop.
inline constexpr std::chrono::milliseconds poll_interval{50};

/// A launch can fail for a passing reason, so it is tried this often before its battle is given up.
inline constexpr int tries_of_a_launch = 3;

/// The options for running bots as child processes.
struct HostOptions {
  /// Once this flag is set, all waiting for bots ends.
  const std::atomic<bool>& stop;
  /// How long a bot has to connect, and then again to get ready. The default is long enough to
  /// compile a Java or .NET bot on a busy machine.
  std::chrono::seconds join_timeout{60};
  ConsoleSink console{};
  /// Is called during a battle, on its thread, once a bot has turned out to be slow. It gets the
  /// name of the bot's side, and the milliseconds that the bot takes for a turn.
  std::function<void(const std::string& side, double turn_ms)> on_slow{};
};

/// Returns the command with which the booter would start one member of `spec`, so that it joins the
/// server at `url`.
Command boot_command(const LaunchSpec& spec, std::size_t member, int team_id,
                     const std::string& url);

/// A child process whose output is collected, so that a failure can be explained.
class WatchedProcess {
 public:
  /// Starts the process. One that cannot be started counts as having ended.
  WatchedProcess(const std::string& name, Command command, const ConsoleSink& sink = {});
  WatchedProcess(const WatchedProcess&) = delete;
  WatchedProcess& operator=(const WatchedProcess&) = delete;
  ~WatchedProcess();

  [[nodiscard]] const Process& process() const { return process_.value(); }
  [[nodiscard]] Console& console() const { return *console_; }

  /// Returns whether the process has ended. A launcher may start its bot in the background and exit
  /// with 0, so that exit code counts only after a delay.
  bool has_ended();

  /// Returns `fault`, and then the exit code if the process has exited or soon does.
  std::string with_exit_code(std::string_view fault);

  /// Returns a message for the user: `fault`, the exit code if the process has exited, and the end
  /// of its output.
  std::string explain(std::string_view fault);

 private:
  std::shared_ptr<Console> console_;
  std::optional<Process> process_;
  std::string start_error_;
  std::optional<std::chrono::steady_clock::time_point> exited_at_;
};

/// The process of one bot, started as the booter would start it, and a record of its first failure.
class BootedBot {
 public:
  BootedBot(const LaunchSpec& spec, std::size_t member, int team_id, const std::string& url,
            const HostOptions& host_options);

  [[nodiscard]] WatchedProcess& process() { return process_; }
  [[nodiscard]] RunStatus status() const;

  /// Records that the bot is slow, and tells the user the first time.
  void note_slow(double turn_ms);

  /// Polls `has_done`, and returns true once it does. If the process ends or the join timeout
  /// passes first, the bot has failed to start because it did not `what` (such as "connect"), and
  /// the result is false.
  bool await(std::string_view what, const std::function<bool()>& has_done);

  /// Records `fault` as the bot's failure, unless it has one already.
  void fail(std::string_view fault);
  /// Records `fault` as `fail` does, and marks the bot as having failed to start.
  void fail_to_start(const std::string& fault);

 private:
  const HostOptions& host_options_;
  std::string side_;
  /// The words with which a failure's message says which member of a team failed. They are empty
  /// for a lone bot.
  std::string subject_;
  std::string hint_;
  WatchedProcess process_;
  RunStatus status_;
};

}  // namespace epicycle::arena::hosting
