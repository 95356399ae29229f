// A parallel for-loop, with which the commands play several battles at a time.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace epicycle::arena {

/// Calls `job` with each number from `first` up to but not including `last`, on several threads.
/// Once a job returns false or throws, no more jobs start, and this function returns false or
/// rethrows.
bool run_in_parallel(std::size_t first, std::size_t last, int threads, auto job) {
  std::atomic<std::size_t> next = first;
  std::atomic<bool> going = true;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < last && going; index = next++) {
        if (!job(index)) going = false;
      }
    } catch (...) {
      going = false;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min(last - first, static_cast<std::size_t>(threads)));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  return going;
}

}  // namespace epicycle::arena
