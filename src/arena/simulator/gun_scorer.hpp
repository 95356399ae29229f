#pragma once

#include <cstddef>
#include <vector>

#include "api/game/shot_note.hpp"
#include "arena/simulator/gun_table.hpp"
#include "arena/simulator/hit_window.hpp"
#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// Follows the shots that come with a note to their end, and keeps each side's table of guns.
class GunScorer {
 public:
  explicit GunScorer(std::size_t sides) : tables_(sides) {}

  /// Call after each turn.
  void observe(const World& world);

  /// Over the finished rounds.
  [[nodiscard]] const GunTable& table(std::size_t side) const { return tables_[side]; }

 private:
  struct TrackedShot {
    int bullet;
    /// Places in `World::tanks`.
    std::size_t shooter;
    std::size_t target;
    ShotNote note;
    HitWindow window;
    ShotEffect effect{};
    bool hit_target = false;
  };

  /// Null for a bullet that came with no note.
  TrackedShot* find_tracked(const Bullet& bullet);
  void note_hit(const World& world, const BulletHit& hit);
  void note_clash(const World& world, const BulletClash& clash);

  std::vector<GunTable> tables_;
  /// Those of this round, in the order of their bullets.
  std::vector<TrackedShot> tracked_;
  /// The places of those whose target can still be hit.
  std::vector<std::size_t> open_;
};

}  // namespace epicycle::arena
