// The progress bar that long commands show on a terminal.
#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace epicycle::arena {

/// Returns the text of a progress bar: how much work is done, and how long the rest will take at
/// the same rate.
std::string progress_line(std::size_t done, std::size_t total, const std::string& unit,
                          std::chrono::duration<double> elapsed);

/// A progress bar on standard error, which is erased when the object is destroyed. It is shown only
/// on a terminal. Its methods are thread-safe.
class Progress {
 public:
  Progress(std::size_t total, std::string unit, bool is_wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();
  /// Sets how much work remains, for when that turns out to differ from the first estimate.
  void set_left(std::size_t left);

 private:
  void draw() const;

  std::size_t total_;
  std::string unit_;
  bool visible_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace epicycle::arena
