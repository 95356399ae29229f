#pragma once

#include <vector>

#include "bot/tracking/shadow.hpp"

namespace epicycle {

/// What the duel's gun needs of our movement.
class Outlook {
 public:
  virtual ~Outlook() = default;

  /// Where we mean to be on a turn that is soon to come, and where the plan ends.
  virtual Vec2 position_on(int turn) const = 0;
  virtual Vec2 destination() const = 0;
  /// For each bullet, the energy that its shadows would be expected to save us.
  virtual std::vector<float> shelter(const Flights& flights) const = 0;
  /// That one has been chosen.
  virtual void expect(const Flight& flight) = 0;
};

}  // namespace epicycle
