// Watches every bot while a battle is played, and fills in each side's `PlayTally`.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "arena/simulator/play_tally.hpp"
#include "arena/simulator/world.hpp"
#include "epicycle/circular.hpp"

namespace epicycle::arena {

/// Needs no help from the bots. Beside each real bullet it flies a virtual one for each of
/// `simple_aims`, from the same muzzle and at the same speed. A virtual bullet stops at the first
/// bot in its way. It is lost if the round ends, or if the real bullet is shot down, so an aim that
/// equals the bot's own scores what the bot did.
class PlayScorer {
 public:
  explicit PlayScorer(std::size_t sides) : tallies_(sides) {}

  /// Counts the turn that was just played. It must be called after every turn.
  void observe(const World& world);

  [[nodiscard]] const PlayTally& tally(std::size_t side) const { return tallies_[side]; }

 private:
  /// A unit vector for each of `simple_aims`.
  using Headings = std::array<Vec2, simple_aims.size()>;

  /// A shot whose wave has yet to pass some bot.
  struct OpenShot {
    int bullet = 0;
    int first_turn = 0;
    const Tank* shooter = nullptr;
    const Tank* target = nullptr;
    Vec2 muzzle{};
    double speed = 0;
    Headings headings{};
    std::array<bool, simple_aims.size()> is_spent{};
    bool has_hit = false;
    bool has_bot_ahead = true;
  };

  PlayTally& tally_of(const Tank& tank) { return tallies_[static_cast<std::size_t>(tank.side)]; }

  [[nodiscard]] Headings aim_at(const Tank& target, const Bullet& bullet, const World& world) const;
  void count_driving_and_scans(const World& world, const Tank& tank);
  void open_shot(const World& world, const Tank& shooter, const Bullet& bullet);
  void count_hit(const World& world, const BulletHit& hit);
  void fly_virtual_bullets(const World& world, OpenShot& shot);

  std::vector<PlayTally> tallies_;
  std::vector<OpenShot> open_;
  /// Each tank as it was two turns before the one being counted. A gun must turn before it fires,
  /// so that is the latest scan by which a shot of this turn can have been aimed.
  std::vector<TrackedBot> tracks_;
  int round_ = 0;
};

}  // namespace epicycle::arena
