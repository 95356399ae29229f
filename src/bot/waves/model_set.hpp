// Makes the models of one role for one enemy, and teaches each what it learns from.
#pragma once

#include <cstddef>
#include <memory>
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

  /// Teaches the models where the target was on a wave that has passed it.
  void learn_visit(const Wave& wave);
  /// Teaches the models where the bullet of a wave was seen.
  void learn_bullet(const Wave& wave, double guess_factor);

  std::size_t size() const { return members_.size(); }
  const Member& operator[](std::size_t index) const { return members_[index]; }
  /// Returns each model's prior, which is 0 for a model that is off.
  std::vector<double> priors() const;

 private:
  void teach(LearnsFrom source, const Wave& wave, double guess_factor);

  std::vector<Member> members_;
};

}  // namespace epicycle
