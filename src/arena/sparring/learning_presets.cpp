#include "arena/sparring/learning_presets.hpp"

#include "arena/sparring/aims.hpp"
#include "arena/sparring/surfer.hpp"

namespace epicycle::arena::sparring {
namespace {

constexpr double for_ever = 1e6;

constexpr Features few_features{
    .flight_time = 3, .lateral_speed = 4, .acceleration = 1, .room_ahead = 2};

constexpr Features all_features{.flight_time = 4,
                                .lateral_speed = 2.5,
                                .approach = 2,
                                .acceleration = 1.5,
                                .since_reversing = 1.5,
                                .since_slowing = 1.5,
                                .room_ahead = 2.5,
                                .room_behind = 1,
                                .drift = 1.5,
                                .virtuality = 0.7F};

/// Most simple guns aim by these features, so a surfer predicts those guns best by them.
constexpr Features simple_gun_features{
    .flight_time = 1, .lateral_speed = 6, .approach = 2, .room_ahead = 2};

std::vector<WeightedLearner> long_memory() { return {{Neighbours(all_features, 80, 10'000, 0.5)}}; }

std::vector<WeightedLearner> short_memory() {
  Features weights = all_features;
  weights.virtuality = 2;
  return {{Neighbours(weights, 6, 600, 1)}, {Neighbours(weights, 15, 3000, 1.5)}};
}

std::vector<WeightedLearner> neighbour_dangers() {
  return {{Neighbours(simple_gun_features, 20, 500, 1)},
          {Neighbours(all_features, 12, 500, 2)},
          {Neighbours(few_features, 2, 20, 3), 0.5}};
}

}  // namespace

Aim basic_segmented_gun() {
  return guess_factor({{{Segments({.flight_time = 4, .lateral_speed = 4}, for_ever)}}});
}

Aim layered_segmented_gun() {
  return guess_factor({{
      {Segments({.lateral_speed = 5, .acceleration = 3}, 2000), 0.5},
      {Segments({.flight_time = 5, .lateral_speed = 3, .acceleration = 3, .room_ahead = 3}, 500)},
      {Segments({.lateral_speed = 3, .since_slowing = 5, .room_ahead = 3, .room_behind = 2}, 300)},
      {Segments({.flight_time = 3, .since_reversing = 5, .drift = 6, .virtuality = 3}, 300)},
  }});
}

Aim basic_neighbour_gun() { return guess_factor({{{Neighbours(few_features, 25, 3000)}}}); }
Aim full_neighbour_gun() { return guess_factor({long_memory()}); }
Aim anti_surfer_gun() { return guess_factor({short_memory()}); }
Aim dual_gun() { return guess_factor({long_memory(), short_memory()}); }

Mover basic_surfer(double distance) {
  return surf({.orbit = {distance, 160}, .danger = {.bullets = {{Segments({}, for_ever)}}}});
}

Mover segmented_surfer(double distance) {
  std::vector<WeightedLearner> tables{
      {Segments({}, 5), 0.3},
      {Segments({.lateral_speed = 5}, 4)},
      {Segments({.flight_time = 4, .lateral_speed = 3, .acceleration = 3}, 2)},
      {Segments({.lateral_speed = 3, .since_slowing = 3, .room_ahead = 3}, 2)},
  };
  return surf({.orbit = {distance, 150}, .danger = {.bullets = std::move(tables)}});
}

Mover neighbour_surfer(double distance) {
  return surf({.orbit = {distance},
               .depth = 2,
               .reverses_quickly = true,
               .danger = {.bullets = neighbour_dangers(), .expects_lead = true}});
}

Mover flattening_surfer(double distance, double flatten_above) {
  return surf({.orbit = {distance},
               .depth = 2,
               .reverses_quickly = true,
               .danger = {.bullets = neighbour_dangers(),
                          .flattener = {{Neighbours(all_features, 30, 1500, 1), 1.5},
                                        {Neighbours(few_features, 8, 150, 1), 0.5}},
                          .flatten_above = flatten_above,
                          .expects_lead = true,
                          .sees_shadows = true}});
}

}  // namespace epicycle::arena::sparring
