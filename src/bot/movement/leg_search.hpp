// The beam search that both planners are built on.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bot/movement/path_batch.hpp"

namespace epicycle {

/// Grows paths by a leg at a time, and keeps only the best few, which are called the beam. For each
/// leg, call `next_beam`, propose legs from its nodes, and call `play`.
class LegSearch {
 public:
  struct Node {
    Plan plan;
    PartialPath path;
    /// The cost of position that the node's legs pass on to later ones.
    double position_cost = 0;
  };

  /// With `counts_every_place`, each leg pays for the place where it ends. Otherwise only the last
  /// does.
  LegSearch(const Settings& settings, const PathProblem& problem, bool counts_every_place)
      : settings_(settings), problem_(problem), counts_every_place_(counts_every_place) {}

  /// Returns the nodes to go on from: first the start, then the best `width`, and then half as
  /// many.
  const std::vector<Node>& next_beam(int width);

  /// Proposes a leg from the node that has the index `node` in the beam.
  void propose(std::size_t node, const Leg& leg);
  /// Proposes, for each pilot, a stop on every `stride`th of the next `turns`, and some late
  /// starts.
  void propose_switches(std::size_t node, int turns, int stride, int end_turn);

  /// Plays and prices the proposed legs. Each is played to its end, or until the wave with the
  /// index `until` has passed it.
  void play(std::optional<std::size_t> until);

  /// Returns up to `count` of the nodes that `play` has made, the cheapest first.
  std::vector<Node> best_nodes(std::size_t count);

 private:
  struct Proposal {
    std::size_t node;
    Leg leg;
    double position_cost = 0;
  };

  /// The cost of the proposal that has this index.
  struct Price {
    double cost;
    std::size_t index;

    auto operator<=>(const Price&) const = default;
  };

  Node node_of(const Price& price) const;

  const Settings& settings_;
  const PathProblem& problem_;
  bool counts_every_place_;
  std::vector<Node> beam_;
  std::vector<Proposal> proposals_;
  PathBatch paths_{settings_, problem_};
  std::vector<Price> prices_;
};

}  // namespace epicycle
