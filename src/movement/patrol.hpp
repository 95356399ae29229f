#pragma once

#include <optional>

#include "movement/movement.hpp"

namespace epicycle {

/// Goes looking for enemies, in a field that is larger than the radar can see.
class Patrol final : public Movement {
 public:
  Intent drive(const Scene& scene) override;

 private:
  std::optional<int> next_;
};

}  // namespace epicycle
