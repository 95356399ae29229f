#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bot/movement/path_batch.hpp"
#include "bot/movement/plan.hpp"

namespace epicycle {

/// A beam search that adds a leg at a time. For each, take the beam, propose legs from its nodes,
/// and play them.
class LegSearch {
 public:
  struct Node {
    Plan plan;
    Walk walk;
    /// What the places on the way to it cost, if that is to be carried on.
    double position_cost = 0;
  };

  /// With `counts_every_place`, each leg pays for where it ends; otherwise only the last does.
  LegSearch(const SurfSettings& settings, const PathProblem& problem, bool counts_every_place)
      : settings_(settings), problem_(problem), counts_every_place_(counts_every_place) {}

  /// The nodes to go on from: the start, then the best `width`, then half as many.
  const std::vector<Node>& next_beam(int width);
  /// Proposes a leg from the node in that place of the beam.
  void propose(std::size_t node, const Leg& leg);
  /// Proposes for each pilot a stop at every `stride` of the next `turns`, and some late starts.
  void propose_switches(std::size_t node, int turns, int stride, int end_turn);
  /// Plays and prices the legs, each to its end or until the hazard `until` has passed it.
  void play(std::optional<std::size_t> until);

  /// The best first.
  std::vector<Node> best_nodes(std::size_t count);

 private:
  struct Proposal {
    std::size_t node;
    Leg leg;
    double position_cost = 0;
  };
  struct Price {
    double cost;
    std::size_t place;

    auto operator<=>(const Price&) const = default;
  };

  Node node_of(const Price& price) const;

  const SurfSettings& settings_;
  const PathProblem& problem_;
  bool counts_every_place_;
  std::vector<Node> beam_;
  std::vector<Proposal> proposals_;
  PathBatch paths_{settings_, problem_};
  std::vector<Price> prices_;
};

}  // namespace epicycle
