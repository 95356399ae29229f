#pragma once

#include <cstddef>
#include <vector>

#include "epicycle/intent.hpp"

namespace epicycle {

/// Goes looking for enemies, in a field that is larger than the radar can see.
class Patrol {
 public:
  explicit Patrol(const Field& field);

  /// The body's part of the intent: towards ground that is near and has long been out of range.
  Intent drive(const Tick& tick);

 private:
  struct Spot {
    Vec2 position;
    int seen_turn;
  };

  Field field_;
  std::vector<Spot> spots_;
  std::size_t goal_ = 0;
};

}  // namespace epicycle
