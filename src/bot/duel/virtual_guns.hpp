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

  /// Returns each gun's belief that a shot at each guess factor of the wave hits. A gun would fire
  /// at the peak of its belief.
  std::vector<Density> aim(const LoggedWave& wave, const Situation& situation) const;
  /// Returns the best gun's belief, out of those from `aim`.
  const Density& best_of(std::span<const Density> beliefs) const { return beliefs[best_index()]; }
  /// Returns the name and the direction of each gun that could fire, given the beliefs from `aim`.
  std::vector<GunAim> named(const LoggedWave& wave, std::span<const Density> beliefs) const;

  /// Teaches the guns where the enemy was on a wave of ours, real or virtual, that has passed it.
  void learn(const LoggedWave& wave);
  /// Teaches the guns at which guess factor the enemy has seen a bullet of ours.
  void learn_shown(const LoggedWave& wave, double factor) { guns_.learn_bullet(wave, factor); }
  /// Credits each gun that would have hit on a real wave that has passed, given the beliefs from
  /// `aim`.
  void score(const LoggedWave& wave, std::span<const Density> beliefs);

  const ModelSpec& best() const { return guns_[best_index()].spec; }

 private:
  bool can_fire(std::size_t gun) const { return guns_[gun].model && !guns_[gun].spec.only_informs; }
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
  /// How many more shots in a row the first gun must hit before it counts as flawless again.
  int hits_owed_ = 0;
};

}  // namespace epicycle
