#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "movement/plan.hpp"

namespace epicycle {

/// A beam search that adds a leg at a time. It plays each leg with exact physics, and prices it.
class LegSearch {
 public:
  /// A path so far.
  struct Walk {
    PredictedBot bot;
    /// The guess factors of each wave that have touched it.
    std::array<Span, max_hazards> swept{};
  };

  struct Node {
    Plan plan;
    Walk walk;
    /// The part of the plan's cost that is for places, and not for waves.
    double position_cost = 0;
  };

  /// What the legs from one node have in common.
  struct Stretch {
    /// They go through these hazards. Later ones are charged the safest place still in reach.
    std::size_t first = 0;
    std::size_t last = 0;
    /// Turns between the moments at which a stop is tried.
    int stride = 1;
    /// With none, they end when the first of those waves has passed.
    std::optional<int> end_turn{};
    /// What the places on the way to the node still count.
    double earlier_position_cost = 0;
  };

  LegSearch(const SurfSettings& settings, const PathProblem& problem)
      : settings_(settings),
        problem_(problem),
        nodes_{{.plan = {}, .walk = {.bot = problem.start}}} {}

  /// Takes out the nodes to go on from: the start, then the best `width`, then half as many.
  std::vector<Node> next_beam(int width);
  /// Adds every leg from `node`.
  void expand(const Node& node, const Stretch& stretch);
  /// In place of those two: adds for each pilot the one leg that drives for `turns`.
  void drive_on(int turns);

  std::vector<Plan> best_plans(std::size_t count) const;

 private:
  const Wave& wave_at(std::size_t index) const { return problem_.hazards[index].threat->wave; }
  bool is_over(const Stretch& stretch, const PredictedBot& bot) const;
  void step(const Stretch& stretch, const Pilot& pilot, bool go, Walk& walk) const;
  void stand(const Stretch& stretch, const Pilot& pilot, Walk& walk) const;
  void finish(const Node& node, const Stretch& stretch, Leg leg, Walk walk);
  void add_node(const Node& parent, const Stretch& stretch, const Leg& leg, const Walk& walk);
  std::vector<Node> best_nodes(std::size_t count) const;

  const SurfSettings& settings_;
  const PathProblem& problem_;
  std::vector<Node> nodes_;
};

}  // namespace epicycle
