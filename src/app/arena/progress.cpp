#include "app/arena/progress.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "os/os.hpp"

namespace epicycle::arena {

Progress::Progress(std::size_t total, std::string unit)
    : total_(total), unit_(std::move(unit)), visible_(os::is_terminal(stderr)) {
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

void Progress::draw() const {
  constexpr std::size_t width = 30;
  if (!visible_) return;
  fmt::print(stderr, "\r[{:<{}}] {}/{} {}", std::string(width * done_ / total_, '#'), width, done_,
             total_, unit_);
}

}  // namespace epicycle::arena
