#pragma once

#include <memory>
#include <vector>

#include "bot/learning/wave_model.hpp"

namespace epicycle {

/// The table's models of one role, made for one enemy, in the table's order.
class ModelSet {
 public:
  struct Member {
    const ModelSpec& spec;
    /// Null if its setting is off.
    std::unique_ptr<WaveModel> model;
  };

  ModelSet(ModelTable table, Role role, const Settings& settings);

  /// For a wave that has passed its target.
  void learn_visit(const Wave& wave);
  void learn_bullet(const Wave& wave, double guess_factor);

  std::size_t size() const { return members_.size(); }
  const Member& operator[](std::size_t index) const { return members_[index]; }
  std::vector<double> priors() const;

 private:
  void teach(LearnsFrom source, const Wave& wave, double guess_factor);

  std::vector<Member> members_;
};

}  // namespace epicycle
