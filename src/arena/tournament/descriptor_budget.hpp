// Keeps the battles that run at once within the system's limit on open files.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <span>

#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// Shares out among the running battles the file descriptors that this process had to spare when
/// the budget was made.
class DescriptorBudget {
 public:
  DescriptorBudget();

  /// Reserves enough descriptors for one battle, until it is destroyed.
  class Claim {
   public:
    /// Waits until other battles have released enough descriptors. Throws std::runtime_error if
    /// this battle would not fit even alone.
    Claim(DescriptorBudget& budget, std::span<const Competitor> line_up, bool is_official);
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();

   private:
    DescriptorBudget& budget_;
    std::size_t size_;
  };

 private:
  std::size_t total_;
  std::size_t claimed_ = 0;
  std::mutex mutex_;
  std::condition_variable released_;
};

}  // namespace epicycle::arena
