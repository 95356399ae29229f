// Every gun and every danger model answers one question: given this wave, how likely is each guess
// factor? This is their interface, and models/table.cpp lists them all.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "bot/learning/knn.hpp"
#include "bot/learning/track_record.hpp"
#include "bot/tracking/track.hpp"
#include "bot/waves/wave.hpp"

namespace epicycle {

/// What we know of a shot of our own, and cannot know of an enemy's.
struct OwnShot {
  const Track& enemy;
  /// Where our own planned path ends.
  Vec2 destination;
};

/// What a model may go by, beside the wave.
struct Situation {
  const Settings& settings;
  const Field& field;
  /// The recent past of the wave's target: the enemy for a gun, and ourselves for a danger model.
  const History& target;
  /// Only a gun gets this. For a danger model it is null.
  const OwnShot* own = nullptr;
  /// The forecasts of the models that stand above this one in the table. `ModelSet` fills this in.
  std::span<const Density> forecasts{};
};

class WaveModel {
 public:
  virtual ~WaveModel() = default;

  /// A gun returns how likely a shot at each guess factor is to hit, on any scale. A danger model
  /// returns how likely the enemy's bullet is to be there, with a total of 1.
  virtual Density predict(const LoggedWave& wave, const Situation& situation) const = 0;

  /// Takes in the guess factor that proved right on a wave. The model's `LearnsFrom` says on which.
  virtual void learn(const LoggedWave& /*wave*/, double /*guess_factor*/) {}

  /// Takes in how a real wave ended, and what the models above this one had forecast for it.
  virtual void judge(const LoggedWave& /*wave*/, std::span<const Density> /*forecasts*/,
                     const Outcome& /*outcome*/) {}
};

/// What a model is for. The melee gun is no `WaveModel`, and has a row only for its fitted weights.
enum class Role { gun, danger, melee_gun };

enum class LearnsFrom {
  nothing,
  /// The model learns where the target was when each wave passed it. There is a wave for every
  /// turn.
  visits,
  /// The model learns where the target was when each real wave passed it.
  real_visits,
  /// The model learns where the shooter's bullets were when they hit the target or a bullet of the
  /// target's. Those are the only bullets that the target gets to see.
  seen_bullets,
  /// The model learns how well the models above it in the table have done, and combines them.
  other_models
};

/// One row of the table of models.
struct ModelSpec {
  std::string_view name;
  Role role;
  std::function<std::unique_ptr<WaveModel>(const ModelSpec&)> make{};
  LearnsFrom learns_from = LearnsFrom::nothing;
  /// The features by which a model that learns tells waves apart.
  FeatureSet features = no_features;
  /// How many waves a nearest-neighbour model holds and asks.
  Knn::Size size{};
  /// About how many of its latest visits a segment of visit counts remembers.
  double depth = 0;
  /// The hits with which a gun starts. The gun with the most is the favourite.
  double prior = 0;
  /// Marks a row among the guns that never aims a shot, and is only there for the network to read.
  bool only_informs = false;
  /// The flag that turns the model on and off, or null if it is always on.
  const Setting<bool>* setting = nullptr;
  /// What the manual says that the model aims at.
  std::string_view summary{};
  /// The weights of a nearest-neighbour model. They are not written in the row: scripts/fit finds
  /// them.
  std::shared_ptr<const Metric> metric{};
  /// The names of the rows of the same role that stand above this one. They are not written in the
  /// row either.
  std::vector<std::string_view> above{};

  /// Tells whether scripts/fit finds the model's weights. A model that only informs a network is
  /// not meant to predict, and keeps plain ones.
  bool is_fitted() const { return metric && !only_informs; }
};

using ModelTable = std::span<const ModelSpec>;

/// Serves as the `make` of a model that learns nothing, and is a single function.
template <Density (*Formula)(const LoggedWave&, const Situation&)>
std::unique_ptr<WaveModel> by_formula(const ModelSpec& /*spec*/) {
  struct Model final : WaveModel {
    Density predict(const LoggedWave& wave, const Situation& situation) const override {
      return Formula(wave, situation);
    }
  };
  return std::make_unique<Model>();
}

}  // namespace epicycle
