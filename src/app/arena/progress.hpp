#pragma once

#include <cstddef>
#include <mutex>
#include <string>

namespace epicycle::arena {

/// A line on standard error that counts up and then vanishes. It shows only on a terminal.
class Progress {
 public:
  Progress(std::size_t total, std::string unit);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Any thread may call it.
  void advance();

 private:
  void draw() const;

  std::size_t total_;
  std::string unit_;
  bool visible_;
  std::size_t done_ = 0;
  std::mutex mutex_;
};

}  // namespace epicycle::arena
