// Makes the models of one role for one enemy, and teaches each what it learns from.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

#include "bot/waves/wave_model.hpp"

namespace epicycle {

/// The table's guns, or its danger models, in the table's order. It lasts for a game.
class ModelSet {
 public:
  struct Member {
    const ModelSpec& spec;
    /// The model is null if its setting is off.
    std::unique_ptr<WaveModel> model;
  };

  ModelSet(ModelTable table, Role role, const Settings& settings);

  /// Asks the models that learn from one of `sources` for a forecast, in the table's order, and
  /// puts each in its place in `forecasts`. The other places are left as they are, or empty at
  /// first.
  void predict(std::initializer_list<LearnsFrom> sources, const LoggedWave& wave,
               Situation situation, std::vector<Density>& forecasts) const;

  /// Tells the models how a real wave ended, for which they had made these forecasts.
  void judge(const LoggedWave& wave, std::span<const Density> forecasts, const Outcome& outcome);
  /// Teaches the models where the target was on a wave that has passed it.
  void learn_visit(const LoggedWave& wave);
  /// Teaches the models where the bullet of a wave was seen.
  void learn_bullet(const LoggedWave& wave, double guess_factor);

  std::size_t size() const { return members_.size(); }
  const Member& operator[](std::size_t index) const { return members_[index]; }

 private:
  void teach(LearnsFrom source, const LoggedWave& wave, double guess_factor);

  std::vector<Member> members_;
};

}  // namespace epicycle
