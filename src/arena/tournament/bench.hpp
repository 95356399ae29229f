// How fast a line-up plays, and a fingerprint of how it plays.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "arena/hosting/boot.hpp"
#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

struct Benchmark {
  std::int64_t turns = 0;
  double turns_per_second = 0;
  /// Of every intent of every bot.
  std::uint64_t hash = 0;
  /// The time that a bot of the first side takes over one tick.
  double think_mean_us = 0;
  double think_p99_us = 0;
  /// Of this whole process, where the system tells.
  std::optional<double> peak_memory_mib{};
};

/// Plays the battle twice: once for speed, hash and memory, and once with a clock on each tick.
Benchmark run_benchmark(const Setup& setup, std::span<const Competitor> line_up,
                        const hosting::HostOptions& host_options);

}  // namespace epicycle::arena
