// "Virtual guns": several guns aim at every shot, and the one that would have hit most often fires.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "api/game/shot_note.hpp"
#include "bot/waves/model_set.hpp"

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
  /// Returns the name and the direction of each gun that is switched on, given the guess factors
  /// from `aim`.
  std::vector<GunAim> named(const Wave& wave, std::span<const double> aims) const;

  /// Teaches the guns where the enemy was on a wave of ours, real or virtual, that has passed it.
  void learn(const Wave& wave);
  /// Credits each gun that would have hit on a real wave that has passed. `aims` are the guess
  /// factors from `aim`.
  void score(const Wave& wave, std::span<const double> aims);

  const ModelSpec& best() const { return guns_[best_index()].spec; }

 private:
  std::size_t best_index() const;

  const Settings& settings_;
  ModelSet guns_;
  /// Each gun's hits, of which the old ones count less.
  std::vector<double> hits_;
  /// The gun with the highest prior, which aims unless another is clearly better.
  std::size_t favourite_ = 0;
  /// The variance of each gun's lead over the favourite. All guns fire on the same waves, so only
  /// those on which the two differ are evidence.
  std::vector<double> lead_variances_;
  /// How many waves have passed the enemy, counted only as far as is needed.
  int waves_ = 0;
};

}  // namespace epicycle
