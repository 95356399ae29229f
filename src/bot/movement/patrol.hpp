// The movement for turns on which no enemy is known.
#pragma once

#include <cstddef>
#include <optional>

#include "bot/movement/movement.hpp"

namespace epicycle {

/// Goes looking for enemies, since a field can be larger than the radar's range. It drives laps of
/// a rectangle, starting at the nearest corner. It lasts for a round.
class Patrol final : public Movement {
 public:
  Intent drive(const Scene& scene) override;

 private:
  /// The corner of the rectangle that we are driving to.
  std::optional<std::size_t> corner_;
};

}  // namespace epicycle
