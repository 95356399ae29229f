#include "arena/tournament/descriptor_budget.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "api/os/descriptors.hpp"

namespace epicycle::arena {
namespace {

/// Each hosted program costs us a port, a connection, an event loop for each of those, and its
/// pipes. It costs the most while it starts, and all programs of a battle start at once.
constexpr std::size_t descriptors_per_program = 20;
/// Each battle also needs descriptors for its recording, for the results file, and for reading the
/// bots' directories.
constexpr std::size_t descriptors_per_battle = 8;

std::size_t descriptors_for(std::span<const Competitor> line_up, bool is_official) {
  // The official server is a program too, and in its battles every bot runs as a program.
  std::size_t programs = is_official ? 1 : 0;
  for (const Competitor& competitor : line_up) {
    if (is_official || !competitor.make_bot) programs += competitor.bot_count();
  }
  return descriptors_per_battle + programs * descriptors_per_program;
}

}  // namespace

DescriptorBudget::DescriptorBudget() : total_(os::spare_descriptors()) {}

DescriptorBudget::Claim::Claim(DescriptorBudget& budget, std::span<const Competitor> line_up,
                               bool is_official)
    : budget_(budget), size_(descriptors_for(line_up, is_official)) {
  if (size_ > budget_.total_) {
    throw std::runtime_error(fmt::format(
        "a battle of these bots needs {} open files, and the system's limit leaves {}; raise it "
        "with ulimit -n",
        size_, budget_.total_));
  }
  std::unique_lock lock(budget_.mutex_);
  budget_.released_.wait(lock, [this] { return budget_.claimed_ + size_ <= budget_.total_; });
  budget_.claimed_ += size_;
}

DescriptorBudget::Claim::~Claim() {
  const std::scoped_lock lock(budget_.mutex_);
  budget_.claimed_ -= size_;
  budget_.released_.notify_all();
}

}  // namespace epicycle::arena
