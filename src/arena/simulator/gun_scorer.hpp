// Scores a bot's guns while a battle is played, for the table of guns that `epicycle-arena battle`
// prints.
#pragma once

#include <cstddef>
#include <vector>

#include "api/game/shot_note.hpp"
#include "arena/simulator/gun_table.hpp"
#include "arena/simulator/hit_window.hpp"
#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// Follows each shot that comes with a `ShotNote` to its end, and counts it in its side's table of
/// guns.
class GunScorer {
 public:
  explicit GunScorer(std::size_t sides) : tables_(sides) {}

  /// Follows the shots through the turn that was just played. It must be called after every turn.
  void observe(const World& world);

  /// Returns a side's table of guns, which covers the finished rounds.
  [[nodiscard]] const GunTable& table(std::size_t side) const { return tables_[side]; }

 private:
  struct TrackedShot {
    int bullet;
    /// The shooter and the target are indices into `World::tanks`.
    std::size_t shooter;
    std::size_t target;
    ShotNote note;
    HitWindow window;
    ShotEffect effect{};
    bool hit_target = false;
  };

  /// Returns the record of a bullet, or null if the bullet came with no note.
  TrackedShot* find_tracked(const Bullet& bullet);
  void note_hit(const World& world, const BulletHit& hit);
  void note_clash(const World& world, const BulletClash& clash);

  std::vector<GunTable> tables_;
  /// The shots of this round, in order of bullet id.
  std::vector<TrackedShot> tracked_;
  /// The indices in `tracked_` of the shots whose wave has not yet passed the target.
  std::vector<std::size_t> open_;
};

}  // namespace epicycle::arena
