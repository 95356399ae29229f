#include "arena/sparring/roster.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "arena/sparring/aims.hpp"
#include "arena/sparring/learning_presets.hpp"
#include "arena/sparring/movers.hpp"
#include "arena/sparring/shield.hpp"

namespace epicycle::arena::sparring {
namespace {

Gun assisted_gun(double power) { return {head_on(), {power}, AimFrom::fire_assist}; }
Gun tutorial_gun(Aim aim, double power) {
  return {std::move(aim), {power}, AimFrom::current_position};
}

/// Returns a gun that fires at full power up close, and saves energy when the bot runs low.
Gun careful_gun(Aim aim, double power, double low_energy = 20) {
  return {std::move(aim), {.usual = power, .point_blank = 140, .low_energy = low_energy}};
}

std::vector<Entry> simple_bots() {
  const Aim textbook_circular = circular(Stepping::turn_then_move);
  const Aim exact_circular = circular(Stepping::move_then_turn);
  return {
      {"duck", "unarmed; stands still", {stand_still()}},
      {"arc", "unarmed; holds one steady arc", {steady_arc(6, 150)}},
      {"turret", "stands still; fire assist", {stand_still(), assisted_gun(3)}},
      {"see-saw", "back and forth on one line; fire assist", {see_saw(17), assisted_gun(1)}},
      {"spinner", "tight circles; fire assist", {circle(5, 10), assisted_gun(3)}},
      {"weaver", "wide arcs off the walls; head-on gun", {weave(), tutorial_gun(head_on(), 1)}},
      {"walls", "laps the walls; head-on gun", {follow_walls(), {head_on(), {2}}}},
      {"walls-linear", "laps the walls; linear gun", {follow_walls(), careful_gun(linear(), 2.4)}},
      {"circler",
       "wide circles; textbook circular gun",
       {circle(8, 3), tutorial_gun(textbook_circular, 2)}},
      {"wanderer",
       "random places and speeds; rough linear gun",
       {wander(), tutorial_gun(quick_linear(), 1.5)}},
      {"oscillator",
       "short regular swings; linear gun",
       {oscillate({350}, 22), tutorial_gun(linear(), 2)}},
      {"pendulum",
       "long regular swings; linear gun on average speed",
       {oscillate({500}, 55), careful_gun(averaged_linear(), 1.7)}},
      {"stop-and-go",
       "moves only when shot at; textbook circular gun",
       {stop_and_go({450}), careful_gun(textbook_circular, 2)}},
      {"orbiter",
       "random orbit; circular gun",
       {orbit_randomly({400}, 0.9), careful_gun(exact_circular, 1.9)}},
      {"gambler",
       "random orbit; random gun",
       {orbit_randomly({450}, 1.3), careful_gun(at_random(), 1.5)}},
      {"rammer", "drives straight at you; head-on gun", {ram(0), tutorial_gun(head_on(), 3)}},
      {"interceptor", "rams with a lead; circular gun", {ram(0.5), {exact_circular, {3}}}},
      {"mirror", "mirrors your movement; linear gun", {mirror(), careful_gun(linear(), 2)}},
      {"pincer",
       "in a team, closes on the weakest enemy from both sides; circular gun",
       {.mover = pincer(70), .gun = {exact_circular, {3}}, .gangs_up = true}},
      {"melee-circular",
       "minimum risk; circular gun",
       {minimum_risk(), careful_gun(exact_circular, 2.2)}},
  };
}

std::vector<Entry> learning_bots() {
  return {
      {"melee-knn",
       "minimum risk; nearest-neighbour gun",
       {minimum_risk(), careful_gun(full_neighbour_gun(), 2, 30)}},
      {"wolf",
       "minimum risk; in a team, all fire at the weakest enemy; nearest-neighbour gun",
       {.mover = minimum_risk(),
        .gun = careful_gun(full_neighbour_gun(), 2, 30),
        .gangs_up = true}},
      {"mirror-gf",
       "mirrors your movement; layered guess-factor gun",
       {mirror(), careful_gun(layered_segmented_gun(), 2)}},
      {"matcher",
       "stop and go; short pattern matcher",
       {stop_and_go({300}), tutorial_gun(pattern_matching(12), 2.5)}},
      {"matcher-deep",
       "random orbit; long pattern matcher",
       {orbit_randomly({500}, 1.1), careful_gun(pattern_matching(40), 2)}},
      {"gf-basic",
       "random orbit; simple guess-factor gun",
       {orbit_randomly({350}, 0.7), tutorial_gun(basic_segmented_gun(), 2)}},
      {"gf-layered",
       "random orbit; layered guess-factor gun",
       {orbit_randomly({500}, 1.1), careful_gun(layered_segmented_gun(), 1.9)}},
      {"knn-basic",
       "random places; simple nearest-neighbour gun",
       {wander(), careful_gun(basic_neighbour_gun(), 2.2)}},
      {"knn-full",
       "random orbit; full nearest-neighbour gun",
       {orbit_randomly({550}, 1.2), careful_gun(full_neighbour_gun(), 1.8, 30)}},
      {"surfer-basic",
       "the tutorial surfer; simple guess-factor gun",
       {basic_surfer(400), tutorial_gun(basic_segmented_gun(), 1.9)}},
      {"surfer-gf",
       "segmented surfer; layered guess-factor gun",
       {segmented_surfer(500), careful_gun(layered_segmented_gun(), 2)}},
      {"surfer-matcher",
       "segmented surfer; long pattern matcher",
       {segmented_surfer(600), careful_gun(pattern_matching(30), 1.6, 30)}},
      {"surfer-knn",
       "two-wave nearest-neighbour surfer; full nearest-neighbour gun",
       {neighbour_surfer(550), careful_gun(full_neighbour_gun(), 1.95, 40)}},
      {"surfer-close",
       "two-wave surfer with shadows, at close range; anti-surfer gun",
       {flattening_surfer(380, 0.1), careful_gun(anti_surfer_gun(), 2.3, 30)}},
      {"surfer-flat",
       "two-wave surfer with shadows, always flattening; anti-surfer gun, light shots",
       {flattening_surfer(700, 0), careful_gun(jittered(anti_surfer_gun()), 0.9, 40)}},
      {"champion",
       "two-wave surfer with shadows and a flattener; the better of two nearest-neighbour guns",
       {flattening_surfer(650, 0.045),
        {jittered(dual_gun()),
         {.usual = 1.8, .point_blank = 140, .low_energy = 40, .thrifty = 0.4}}}},
      {"shielder",
       "shoots bullets down; surfs if that fails",
       {segmented_surfer(500), careful_gun(basic_neighbour_gun(), 1.9), bullet_shield()}},
  };
}

}  // namespace

std::span<const Entry> roster() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all = simple_bots();
    std::ranges::move(learning_bots(), std::back_inserter(all));
    return all;
  }();
  return entries;
}

const Entry* find(std::string_view name) {
  const auto entry = std::ranges::find(roster(), name, &Entry::name);
  return entry == roster().end() ? nullptr : &*entry;
}

}  // namespace epicycle::arena::sparring
