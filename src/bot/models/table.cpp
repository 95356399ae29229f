// The one table of guns and danger models. The virtual guns, the danger mix, the fit and the manual
// all read it.
#include "bot/models/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "bot/models/aims.hpp"
#include "bot/models/fitted.hpp"
#include "bot/models/knn_model.hpp"
#include "bot/models/simple_guns.hpp"

namespace epicycle {
namespace {

using enum Role;
using enum LearnsFrom;

// The first gun aims until there is data, and then the one with the highest prior. scripts/fit
// rewrites the priors of the danger models.
// clang-format off
const ModelSpec model_rows[] = {
  {.name = "circular", .role = gun, .make = by_formula<aims::circular>,
   .summary = "The enemy's arc"},
  {.name = "knn", .role = gun, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 12'000, .neighbours = 80},
   .setting = "gun.neighbours",
   .summary = "Where the enemy went on the most similar waves"},
  {.name = "anti-surfer", .role = gun, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 8'000, .neighbours = 60},
   .setting = "gun.anti_surfer",
   .summary = "The same over later waves, which suits an enemy that learns"},
  {.name = "blend", .role = gun, .make = by_formula<aims::nothing>,
   .prior = 0.5, .adds_learners = true, .setting = "gun.neighbours",
   .summary = "Where those two agree most"},
  {.name = "anti-mirror", .role = gun, .make = by_formula<aims::anti_mirror>,
   .setting = "gun.anti_mirror",
   .summary = "The reflection of where our own plan ends"},
  {.name = "random", .role = gun, .make = by_formula<aims::random>, .aims_at_random = true,
   .setting = "gun.random",
   .summary = "Anywhere in reach, for an enemy that foresees the others"},

  {.name = "anywhere", .role = danger, .make = by_formula<simple_guns::anywhere>,
   .prior = 0.050,
   .summary = "Anywhere that we can reach"},
  {.name = "head-on", .role = danger, .make = by_formula<simple_guns::head_on>,
   .prior = 0.037, .setting = "surf.simple_guns",
   .summary = "Where we were when it aimed"},
  {.name = "fire-assist", .role = danger, .make = by_formula<simple_guns::fire_assist>,
   .prior = 0.046, .setting = "surf.simple_guns",
   .summary = "Where we were when it fired, which is how the server's fire assist aims"},
  {.name = "linear", .role = danger, .make = by_formula<simple_guns::linear>,
   .prior = 0.027, .setting = "surf.simple_guns",
   .summary = "Along our velocity"},
  {.name = "walled-linear", .role = danger, .make = by_formula<simple_guns::walled_linear>,
   .prior = 0.048, .setting = "surf.simple_guns",
   .summary = "The same, stopped by the walls"},
  {.name = "walled-circular", .role = danger, .make = by_formula<simple_guns::walled_circular>,
   .prior = 0.051, .setting = "surf.simple_guns",
   .summary = "Along our arc, stopped by the walls"},
  {.name = "mean-velocity", .role = danger, .make = by_formula<simple_guns::mean_velocity>,
   .prior = 0.029, .setting = "surf.simple_guns",
   .summary = "Along our mean velocity of late"},
  {.name = "stale-circular", .role = danger, .make = by_formula<simple_guns::stale_circular>,
   .prior = 0.030, .setting = "surf.simple_guns",
   .summary = "Along our arc, as a spinning radar would have seen it"},

  {.name = "recent-bullets", .role = danger, .make = knn_model, .learns_from = seen_bullets,
   .features = all_features, .size = {.capacity = 300, .neighbours = 24},
   .prior = 0.133, .setting = "surf.bullet_learning",
   .summary = "Where its latest bullets went on similar waves"},
  {.name = "bullets", .role = danger, .make = knn_model, .learns_from = seen_bullets,
   .features = all_features, .size = {.capacity = 1'000, .neighbours = 40},
   .prior = 0.179, .setting = "surf.bullet_learning",
   .summary = "The same, over the whole game"},
  {.name = "flattener", .role = danger, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 20'000, .neighbours = 100},
   .prior = 0.145, .setting = "surf.flatteners",
   .summary = "Where we went on similar waves, which is where a learning gun aims"},
  {.name = "real-flattener", .role = danger, .make = knn_model, .learns_from = real_visits,
   .features = all_features, .size = {.capacity = 4'000, .neighbours = 50},
   .prior = 0.128, .setting = "surf.flatteners",
   .summary = "The same, for a gun that learns only from its real shots"},
  {.name = "recent-flattener", .role = danger, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 8'000, .neighbours = 60},
   .prior = 0.096, .setting = "surf.flatteners",
   .summary = "The same, for an anti-surfer gun"},

  {.name = "play-it-forward", .role = melee_gun, .learns_from = visits,
   // A moment in a melee has no real waves and only a nominal power, so these would be constants.
   .features = all_but({"power", "current_factor", "current_impact", "next_factor", "last_factor",
                        "between_shots", "revealed"}),
   .size = {.capacity = 6'000, .neighbours = 70},
   .summary = "What followed the most similar moments"},
};
// clang-format on

// A model that the fit has not met yet has plain weights.
KnnWeights fitted_weights(const ModelSpec& spec) {
  const auto fitted = std::ranges::find(fitted_models(), spec.name, &FittedModel::name);
  if (fitted == fitted_models().end()) return KnnWeights::plain(spec.features);
  KnnWeights weights{{},           fitted->recency,   fitted->memory,
                     fitted->blur, fitted->sharpness, fitted->scaling};
  for (std::size_t i = 0; i < feature_count; ++i) {
    const auto* axis = std::ranges::find(fitted->axes, feature_table[i].name, &FittedAxis::feature);
    if (spec.features.contains(i) && axis != std::end(fitted->axes)) {
      weights.axes[i] = {axis->weight, axis->exponent};
    }
  }
  return weights;
}

}  // namespace

ModelTable model_table() {
  static const std::vector<ModelSpec> table = [] {
    std::vector<ModelSpec> specs(std::begin(model_rows), std::end(model_rows));
    for (ModelSpec& spec : specs) {
      if (spec.size.capacity == 0) continue;
      spec.metric = std::make_shared<Metric>(fitted_weights(spec), spec.size.capacity);
    }
    return specs;
  }();
  return table;
}

const ModelSpec& model_named(ModelTable table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &ModelSpec::name);
  if (found == table.end()) throw std::out_of_range("there is no model " + std::string(name));
  return *found;
}

}  // namespace epicycle
