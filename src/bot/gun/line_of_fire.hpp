#pragma once

#include <span>
#include <vector>

#include "bot/settings/settings.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/launch.hpp"

namespace epicycle {

/// The directions in which a shot would endanger a teammate.
class LineOfFire {
 public:
  LineOfFire(const TeamSettings& settings, std::span<const Mate> mates, const Shot& shot);

  bool is_clear(double direction) const;

 private:
  struct Sector {
    double middle;
    double half_width;
  };

  std::vector<Sector> blocked_;
};

}  // namespace epicycle
