#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "config/settings.hpp"
#include "game/random.hpp"
#include "learning/calibration.hpp"
#include "learning/density.hpp"
#include "learning/knn.hpp"
#include "tracking/duel.hpp"
#include "tracking/track.hpp"

namespace epicycle {

/// In order of preference, when the evidence is even.
enum class GunKind : std::size_t { circular, neighbours, anti_surfer, anti_mirror, random, count };
inline constexpr auto gun_count = static_cast<std::size_t>(GunKind::count);

/// What a gun may go by.
struct Sight {
  const Duel& duel;
  const Track& enemy;
  const Wave& wave;
  /// Where our own plan ends.
  Vec2 destination;
};

/// Our guns, and the record of how each would have done on every real shot at one enemy.
class VirtualGuns {
 public:
  VirtualGuns(const GunSettings& settings, const Calibration& calibration);

  /// Learns from the waves of ours that have just passed the enemy.
  void learn(const Duel& duel);

  /// For each guess factor of the wave, the best gun's belief that a shot there hits. If
  /// `on_record`, all guns aim, and will be scored should the shot be fired.
  Density aim(const Sight& sight, bool on_record, Random& random);

  GunKind best() const;

 private:
  struct Trial {
    int turn;
    std::array<double, gun_count> factors;
  };

  Density aim_with(GunKind gun, const Sight& sight, Random& random) const;

  const GunSettings& settings_;
  std::vector<GunKind> guns_;
  Knn main_;
  Knn anti_surfer_;
  std::vector<Trial> trials_;
  std::array<double, gun_count> hits_{};
};

}  // namespace epicycle
