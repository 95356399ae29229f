#pragma once

#include <optional>

#include "epicycle/intent.hpp"

namespace epicycle {

/// Goes looking for enemies, in a field that is larger than the radar can see.
class Patrol {
 public:
  explicit Patrol(const Field& field) : field_(field) {}

  /// The body's part of the intent.
  Intent drive(const Tick& tick);

 private:
  Vec2 waypoint(int number) const;

  Field field_;
  std::optional<int> next_;
};

}  // namespace epicycle
