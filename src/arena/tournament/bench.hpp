// The measurements of `epicycle-arena bench`: how fast a line-up plays, and a hash that changes
// whenever its behaviour does.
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
  /// A hash of every intent of every bot.
  std::uint64_t hash = 0;
  /// The mean and the 99th percentile of the time that a bot of the first side spends on one tick.
  double think_mean_us = 0;
  double think_p99_us = 0;
  /// The peak memory of this whole process, if the system reports it.
  std::optional<double> peak_memory_mib{};
  /// The result of the battle in which the speed was measured.
  BattleResult battle{};
};

/// Plays the battle twice: once for the speed, the hash and the memory, and once to time each tick.
Benchmark run_benchmark(const Setup& setup, std::span<const Competitor> line_up,
                        const hosting::HostOptions& host_options);

}  // namespace epicycle::arena
