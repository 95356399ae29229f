// Measures a bot in a process of its own: how long it takes to start and to answer each tick, and
// its peak memory.
#pragma once

#include <chrono>
#include <vector>

#include "api/os/process.hpp"
#include "arena/hosting/directory.hpp"
#include "arena/recording/recorded_bots.hpp"

namespace epicycle::bench {

struct Replies {
  /// The time from starting the launcher to receiving the handshake, for each of several starts.
  std::vector<double> start_ms{};
  /// The reply time for each tick except a round's last.
  std::vector<double> reply_us{};
  double peak_memory_mib = 0;
  /// `shots` counts the recorded bot's shots, and `shots_ordered` those on which the measured bot
  /// also asked to fire.
  int shots = 0;
  int shots_ordered = 0;
};

/// Returns the recorded bot with that id. If there is none, it throws std::runtime_error with a
/// list of the bots.
arena::RecordedBot recorded_bot(std::vector<arena::RecordedBot> recorded_bots, BotId id);

/// Sends a recorded bot's ticks to a lone bot, and ignores its orders. Each tick is sent once the
/// last is answered, and no sooner than `pace` after the last was sent. Throws std::runtime_error
/// if the bot hangs or dies.
Replies measure_replies(const arena::hosting::LaunchSpec& bot, const arena::RecordedBot& recorded,
                        std::chrono::microseconds pace);

/// Returns the smallest of `values` that is at least as large as the fraction `part` of them.
/// `values` must not be empty.
double quantile(std::vector<double> values, double part);

/// Returns the sum of the peak resident memory of a program and of all its descendants that still
/// run, in MiB. It works only on Linux.
double peak_memory_mib(const os::Process& process);

}  // namespace epicycle::bench
