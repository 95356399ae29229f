// Every gun and every danger model answers one question: given this wave, how likely is each guess
// factor? models/table.cpp lists them all.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "api/game/random.hpp"
#include "bot/learning/density.hpp"
#include "bot/learning/knn.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/history.hpp"
#include "bot/tracking/track.hpp"
#include "bot/tracking/wave.hpp"

namespace epicycle {

/// What we know of a shot of our own, and cannot know of an enemy's.
struct OwnShot {
  const Track& enemy;
  /// Where our own plan ends.
  Vec2 destination;
  Random& random;
};

/// What a model may go by, beside the wave.
struct Situation {
  const Settings& settings;
  const Field& field;
  /// The recent past of the wave's target: the enemy for a gun, and ourselves for a danger model.
  const History& target;
  /// Null for a danger model.
  const OwnShot* own = nullptr;
};

class WaveModel {
 public:
  virtual ~WaveModel() = default;

  /// A gun says how likely a shot at each guess factor is to hit. A danger model says how likely
  /// the enemy's bullet is to be there, with a total of 1.
  virtual Density predict(const Wave& wave, const Situation& situation) const = 0;
  virtual void learn(const Wave& /*wave*/, double /*guess_factor*/) {}
};

/// The melee gun is no WaveModel, and has a row only for its notion of which moments are alike.
enum class Role { gun, danger, melee_gun };

enum class LearnsFrom {
  nothing,
  /// Where the target was when each wave passed it. There is a wave for every turn.
  visits,
  /// The same, but only on waves that carried a bullet.
  real_visits,
  /// Where the enemy's bullets were, when they hit us or a bullet of ours. Not for a gun.
  seen_bullets
};

/// One row of the table.
struct ModelSpec {
  std::string_view name;
  Role role;
  std::unique_ptr<WaveModel> (*make)(const ModelSpec&) = nullptr;
  LearnsFrom learns_from = LearnsFrom::nothing;
  /// These two are for a nearest-neighbour model.
  FeatureSet features = no_features;
  Knn::Size size{};
  /// Before any evidence: a danger model's weight in the mix, or the hits that a gun is credited.
  double prior = 0;
  /// For a gun that picks any angle in reach. Its chance is known, so its luck is not counted.
  bool aims_at_random = false;
  /// For a gun that believes, beside its own formula, what all the learning guns above it do.
  bool adds_learners = false;
  /// The key of the flag that turns it off, if there is one.
  std::string_view setting{};
  /// For the manual.
  std::string_view summary{};
  /// Not written in the row: `scripts/fit` finds its weights.
  std::shared_ptr<const Metric> metric{};
};

using ModelTable = std::span<const ModelSpec>;

/// The `make` of a model that learns nothing, and is one function.
template <Density (*Formula)(const Wave&, const Situation&)>
std::unique_ptr<WaveModel> by_formula(const ModelSpec& /*spec*/) {
  struct Model final : WaveModel {
    Density predict(const Wave& wave, const Situation& situation) const override {
      return Formula(wave, situation);
    }
  };
  return std::make_unique<Model>();
}

}  // namespace epicycle
