#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace epicycle::arena {

/// How far some work has come, and how long the rest will take at that rate.
std::string progress_line(std::size_t done, std::size_t total, const std::string& unit,
                          std::chrono::duration<double> elapsed);

/// Such a line on standard error, which vanishes in the end. It shows only on a terminal. Any
/// thread may call it.
class Progress {
 public:
  Progress(std::size_t total, std::string unit, bool is_wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance();
  /// For work that turns out to be more or less than was thought.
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
