// The one table of guns and danger models. The virtual guns, the danger estimator, the fit, the
// trainer and the manual all read it.

#include "bot/models/table.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "bot/models/enemy_guns.hpp"
#include "bot/models/fitted.hpp"
#include "bot/models/knn_model.hpp"
#include "bot/models/network_model.hpp"
#include "bot/models/our_guns.hpp"
#include "bot/models/visit_counts.hpp"

namespace epicycle {
namespace {

using enum Role;
using enum LearnsFrom;

const Setting<bool> gun_neighbours("gun.neighbours", true,
                                   "Whether the `auto` gun may use the nearest-neighbour gun, "
                                   "which aims where the enemy went in similar moments.",
                                   Tag::virtual_guns | Tag::per_game);

const Setting<bool> gun_anti_surfer("gun.anti_surfer", true,
                                    "Whether the `auto` gun may use the anti-surfer gun, which "
                                    "favours recent moments that the enemy has not learned from.",
                                    Tag::virtual_guns | Tag::per_game);

const Setting<bool> gun_network(
    "gun.network", true,
    "Whether the `auto` gun may aim by the neural network that combines the other guns.",
    Tag::virtual_guns | Tag::per_game);

const Setting<bool> gun_anti_mirror("gun.anti_mirror", true,
                                    "Whether the `auto` gun may aim at the reflection of where we "
                                    "plan to be, at an enemy that mirrors us.",
                                    Tag::virtual_guns | Tag::per_game);

const Setting<bool> surf_simple_guns(
    "surf.simple_guns", true,
    "Whether to expect bullets where head-on, linear and circular guns would aim.", Tag::per_game);

const Setting<bool> surf_bullet_learning(
    "surf.bullet_learning", true,
    "Whether to expect bullets where this enemy has fired in similar moments.", Tag::per_game);

const Setting<bool> surf_flatteners(
    "surf.flatteners", true,
    "Whether to expect bullets where we went in similar moments, as a learning gun would.",
    Tag::per_game);

const Setting<bool> surf_network(
    "surf.network", true,
    "Whether a neural network combines the danger models. Without it they all count alike.",
    Tag::per_game);

// The first gun aims until there is data, and while it never misses. Otherwise the gun with the
// highest prior is the favourite. A network reads the rows of its role that stand above it, but
// only those that were there when scripts/train last ran. A row that is switched off tells it
// nothing.
// clang-format off
const ModelSpec model_rows[] = {
  {.name = "circular", .role = gun, .make = by_formula<our_guns::circular>,
   .summary = "The enemy's arc"},
  {.name = "knn", .role = gun, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 12'000, .neighbours = 80},
   .setting = &gun_neighbours,
   .summary = "Where the enemy went on the most similar waves"},
  {.name = "anti-surfer", .role = gun, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 8'000, .neighbours = 60},
   .setting = &gun_anti_surfer,
   .summary = "Where the enemy went on similar recent waves, which suits an enemy that learns"},
  {.name = "reach", .role = gun, .make = by_formula<our_guns::reach>, .only_informs = true,
   .summary = "Anywhere that the enemy can reach"},
  {.name = "straight", .role = gun, .make = by_formula<our_guns::straight>,
   .only_informs = true,
   .summary = "Along the enemy's velocity, stopped by the walls"},
  // A surfer dodges to where it has seen no bullet of ours, so these three imitate its fears.
  {.name = "shown", .role = gun, .make = visit_counts, .learns_from = seen_bullets,
   .depth = 40, .only_informs = true,
   .summary = "Where the enemy has seen our bullets"},
  {.name = "shown-lately", .role = gun, .make = visit_counts, .learns_from = seen_bullets,
   .features = only({"lateral_speed", "speed_gain"}), .depth = 3, .only_informs = true,
   .summary = "Where it last saw our bullets, when it moved as it does now"},
  {.name = "shown-knn", .role = gun, .make = knn_model, .learns_from = seen_bullets,
   .features = only({"flight_time", "lateral_speed", "approach", "speed_gain", "since_reversal",
                     "room_ahead", "room_behind", "travel_8"}),
   .size = {.capacity = 300, .neighbours = 8}, .only_informs = true,
   .summary = "Where it saw our bullets on the most similar waves"},
  {.name = "network", .role = gun, .make = network_model<trained_gun>,
   .learns_from = other_models, .prior = 0.5, .setting = &gun_network,
   .summary = "Where a neural network expects the enemy, given the rows above"},
  {.name = "anti-mirror", .role = gun, .make = by_formula<our_guns::anti_mirror>,
   .setting = &gun_anti_mirror,
   .summary = "The reflection of where our own plan ends"},

  {.name = "anywhere", .role = danger, .make = by_formula<enemy_guns::anywhere>,
   .summary = "Anywhere that we can reach"},
  {.name = "head-on", .role = danger, .make = by_formula<enemy_guns::head_on>,
   .setting = &surf_simple_guns,
   .summary = "Where we were when it aimed"},
  {.name = "fire-assist", .role = danger, .make = by_formula<enemy_guns::fire_assist>,
   .setting = &surf_simple_guns,
   .summary = "Where we were when it fired, which is how the server's fire assist aims"},
  {.name = "linear", .role = danger, .make = by_formula<enemy_guns::linear>,
   .setting = &surf_simple_guns,
   .summary = "Along our velocity"},
  {.name = "walled-linear", .role = danger, .make = by_formula<enemy_guns::walled_linear>,
   .setting = &surf_simple_guns,
   .summary = "Along our velocity, stopped by the walls"},
  {.name = "walled-circular", .role = danger, .make = by_formula<enemy_guns::walled_circular>,
   .setting = &surf_simple_guns,
   .summary = "Along our arc, stopped by the walls"},
  {.name = "mean-velocity", .role = danger, .make = by_formula<enemy_guns::mean_velocity>,
   .setting = &surf_simple_guns,
   .summary = "Along our mean velocity of late"},
  {.name = "stale-circular", .role = danger, .make = by_formula<enemy_guns::stale_circular>,
   .setting = &surf_simple_guns,
   .summary = "Along our arc, as a spinning radar would have seen it"},

  {.name = "recent-bullets", .role = danger, .make = knn_model, .learns_from = seen_bullets,
   .features = all_features, .size = {.capacity = 300, .neighbours = 24},
   .setting = &surf_bullet_learning,
   .summary = "Where its latest bullets went on similar waves"},
  {.name = "bullets", .role = danger, .make = knn_model, .learns_from = seen_bullets,
   .features = all_features, .size = {.capacity = 1'000, .neighbours = 40},
   .setting = &surf_bullet_learning,
   .summary = "Where its bullets went on similar waves, over the whole game"},
  {.name = "flattener", .role = danger, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 20'000, .neighbours = 100},
   .setting = &surf_flatteners,
   .summary = "Where we went on similar waves, which is where a learning gun aims"},
  {.name = "real-flattener", .role = danger, .make = knn_model, .learns_from = real_visits,
   .features = all_features, .size = {.capacity = 4'000, .neighbours = 50},
   .setting = &surf_flatteners,
   .summary = "Where we went on similar real waves, for a gun that learns only from its shots"},
  {.name = "recent-flattener", .role = danger, .make = knn_model, .learns_from = visits,
   .features = all_features, .size = {.capacity = 8'000, .neighbours = 60},
   .setting = &surf_flatteners,
   .summary = "Where we went on similar recent waves, for an anti-surfer gun"},
  {.name = "coarse-counts", .role = danger, .make = visit_counts, .learns_from = visits,
   .features = only({"lateral_speed", "speed_gain"}), .depth = 5'000, .setting = &surf_flatteners,
   .summary = "Where a simple guess-factor gun has seen us go"},
  {.name = "fine-counts", .role = danger, .make = visit_counts, .learns_from = visits,
   .features = only({"speed", "speed_gain", "since_slowing", "wall_ahead", "range"}),
   .depth = 5'000, .setting = &surf_flatteners,
   .summary = "Where a finely segmented guess-factor gun has seen us go"},
  {.name = "recent-counts", .role = danger, .make = visit_counts, .learns_from = real_visits,
   .features = only({"lateral_speed", "speed_gain", "room_ahead"}), .depth = 3,
   .setting = &surf_flatteners,
   .summary = "Where a guess-factor gun with a short memory has seen us go"},
  {.name = "bullet-counts", .role = danger, .make = visit_counts, .learns_from = seen_bullets,
   .features = only({"lateral_speed", "speed_gain", "room_ahead", "range"}), .depth = 4,
   .setting = &surf_bullet_learning,
   .summary = "Where its latest bullets went in the same segment"},
  {.name = "danger-network", .role = danger, .make = network_model<trained_danger>,
   .learns_from = other_models, .setting = &surf_network,
   .summary = "Where a neural network expects the bullet, given the rows above"},

  {.name = "play-it-forward", .role = melee_gun, .learns_from = visits,
   // A moment in a melee has no real waves and only a nominal power, so these would be constants.
   .features = all_but({"power", "current_factor", "current_impact", "next_factor", "last_factor",
                        "between_shots", "revealed"}),
   .size = {.capacity = 6'000, .neighbours = 70},
   .summary = "What followed the most similar moments"},
};
// clang-format on

// A nearest-neighbour model that the fit has not met yet has plain weights.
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
      for (const ModelSpec& earlier : std::span(specs.data(), &spec)) {
        if (earlier.role == spec.role) spec.above.push_back(earlier.name);
      }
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
