#include "arena/commands/progress.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include "api/os/os.hpp"

namespace epicycle::arena {

std::string progress_line(std::size_t done, std::size_t total, const std::string& unit,
                          std::chrono::duration<double> elapsed) {
  constexpr std::size_t width = 30;
  std::string line = fmt::format("[{:<{}}] {}/{} {}", std::string(width * done / total, '#'), width,
                                 done, total, unit);
  if (done == 0) return line;
  const auto left = static_cast<std::size_t>(elapsed.count() * static_cast<double>(total - done) /
                                             static_cast<double>(done));
  return line + fmt::format(", {}:{:02}:{:02} left", left / 3600, left / 60 % 60, left % 60);
}

Progress::Progress(std::size_t total, std::string unit, bool is_wanted)
    : total_(total), unit_(std::move(unit)), visible_(is_wanted && os::is_terminal(stderr)) {
  draw();
}

Progress::~Progress() {
  if (visible_) std::fputs("\r\033[K", stderr);
}

void Progress::advance() {
  const std::lock_guard lock(mutex_);
  ++done_;
  draw();
}

void Progress::set_left(std::size_t left) {
  const std::lock_guard lock(mutex_);
  total_ = done_ + left;
  draw();
}

void Progress::draw() const {
  if (!visible_ || done_ > total_ || total_ == 0) return;
  const auto elapsed = std::chrono::steady_clock::now() - start_;
  std::fputs(("\r" + progress_line(done_, total_, unit_, elapsed) + "\033[K").c_str(), stderr);
}

}  // namespace epicycle::arena
