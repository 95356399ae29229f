#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "api/game/shot_note.hpp"
#include "bot/learning/model_set.hpp"

namespace epicycle {

/// Our guns against one enemy, and the record of how each would have done on every real shot. It
/// lasts for a game.
class VirtualGuns {
 public:
  VirtualGuns(const Settings& settings, ModelTable models);

  struct Aims {
    /// For each guess factor of the wave, the best gun's belief that a shot there hits.
    Density belief;
    /// The guess factor at which each gun would fire.
    std::vector<double> factors;
  };
  Aims aim(const Wave& wave, const Situation& situation) const;

  /// Those guess factors as directions, for the guns that are switched on.
  std::vector<GunAim> named(const Wave& wave, std::span<const double> aims) const;

  /// For any wave of ours that has passed the enemy.
  void learn(const Wave& wave);
  /// For a real one, with the guess factors of its `aim`.
  void score(const Wave& wave, std::span<const double> aims);

  const ModelSpec& best() const { return guns_[best_index()].spec; }

 private:
  std::size_t best_index() const;

  const GunSettings& settings_;
  ModelSet guns_;
  /// Each gun's hits, of which the old count less.
  std::vector<double> hits_;
  /// The gun with the highest prior, and the variance of each gun's lead over it. All fire on the
  /// same waves, so only those on which the two differ are evidence.
  std::size_t favourite_ = 0;
  std::vector<double> doubts_;
  int waves_ = 0;
};

}  // namespace epicycle
