// Times a bot in a process of its own, from socket to socket.
#pragma once

#include <chrono>
#include <vector>

#include "api/os/process.hpp"
#include "arena/hosting/directory.hpp"
#include "arena/recording/recorded_bots.hpp"

namespace epicycle::bench {

struct Replies {
  /// From starting the launcher to receiving the handshake, for each of several starts.
  std::vector<double> start_ms{};
  /// One for each tick but a round's last.
  std::vector<double> reply_us{};
  double peak_memory_mib = 0;
  /// The seat's shots in the recording, and those for which this bot also pulled the trigger.
  int shots = 0;
  int shots_ordered = 0;
};

/// Throws std::runtime_error, with the bots that there are, if none has that id.
arena::RecordedBot recorded_bot(std::vector<arena::RecordedBot> recorded_bots, BotId id);

/// Sends the seat's ticks to a lone bot, whatever it answers: each once the last is answered, and
/// no sooner than `pace` after it was sent. Throws std::runtime_error if the bot hangs or dies.
Replies measure_replies(const arena::hosting::LaunchSpec& bot, const arena::RecordedBot& recorded,
                        std::chrono::microseconds pace);

/// The least of `values` that is not below that part of them. There must be one.
double quantile(std::vector<double> values, double part);

/// The sum of the peak resident memory of a program and of all that it has started and that still
/// runs, in MiB. Linux only.
double peak_memory_mib(const os::Process& process);

}  // namespace epicycle::bench
