#include "bot/movement/leg_search.hpp"

#include <algorithm>

namespace epicycle {
namespace {

const Setting<int> surf_waiting_stride("surf.waiting_stride", 3, {1, 10},
                                       "Waiting and then driving costs more to simulate than "
                                       "stopping, so it is tried this many times less often.");

}  // namespace

const std::vector<LegSearch::Node>& LegSearch::next_beam(int width) {
  if (beam_.empty()) {
    beam_.push_back({.plan = {}, .path = {.bot = problem_.start}});
  } else {
    const auto halvings = beam_.front().plan.leg_count;
    beam_ = best_nodes(static_cast<std::size_t>(std::max(width >> halvings, 1)));
  }
  constexpr std::size_t usual_proposals = 256;
  proposals_.clear();
  proposals_.reserve(usual_proposals);
  paths_.clear();
  return beam_;
}

void LegSearch::propose(std::size_t node, const Leg& leg) {
  proposals_.push_back({node, leg});
  paths_.add(beam_[node].path, leg);
}

void LegSearch::propose_switches(std::size_t node, int turns, int stride, int end_turn) {
  const int now = beam_[node].path.bot.turn;
  for (std::size_t pilot = 0; pilot < problem_.pilots.size(); ++pilot) {
    for (const bool go : {true, false}) {
      for (int i = 0; i < turns; i += go ? stride : stride * settings_[surf_waiting_stride]) {
        propose(node, {pilot, go, now + i, end_turn});
      }
    }
  }
}

void LegSearch::play(std::optional<std::size_t> until) {
  simd::run(paths_.kernel(until));
  prices_.clear();
  prices_.reserve(proposals_.size());
  for (std::size_t index = 0; index < proposals_.size(); ++index) {
    Proposal& proposal = proposals_[index];
    const Node& parent = beam_[proposal.node];
    const PredictedBot bot = paths_.bot(index);
    // A leg that ends before its switch is the same as one that has none.
    if (proposal.leg.switch_turn >= std::max(bot.turn, parent.path.bot.turn + 1)) continue;
    proposal.position_cost = parent.position_cost + problem_.position_cost(parent.path.bot, bot);
    double cost = proposal.position_cost;
    for (std::size_t i = 0; i < problem_.waves.size(); ++i) {
      const auto& [enemy_wave, hit_cost] = problem_.waves[i];
      const FactorRange reach = paths_.reach(index, i);
      cost += hit_cost * (reach.empty() ? enemy_wave->chance(paths_.swept(index, i))
                                        : enemy_wave->least_chance(reach));
    }
    prices_.push_back({cost, index});
  }
}

std::vector<LegSearch::Node> LegSearch::best_nodes(std::size_t count) {
  const auto last = prices_.begin() + static_cast<std::ptrdiff_t>(std::min(count, prices_.size()));
  std::ranges::partial_sort(prices_, last);
  std::vector<Node> best;
  best.reserve(count);
  for (auto price = prices_.begin(); price != last; ++price) best.push_back(node_of(*price));
  return best;
}

LegSearch::Node LegSearch::node_of(const Price& price) const {
  const Proposal& proposal = proposals_[price.index];
  Node node{beam_[proposal.node].plan,
            {paths_.bot(price.index)},
            counts_every_place_ ? proposal.position_cost : 0};
  Plan& plan = node.plan;
  plan.cost = price.cost;
  Leg& leg = plan.legs[plan.leg_count++];
  leg = proposal.leg;
  leg.end_turn = node.path.bot.turn;
  for (std::size_t i = 0; i < problem_.waves.size(); ++i) {
    node.path.swept[i] = paths_.swept(price.index, i);
    const FactorRange reach = paths_.reach(price.index, i);
    plan.covered[i] =
        reach.empty() ? node.path.swept[i] : problem_.waves[i].enemy_wave->safest_place(reach);
  }
  return node;
}

}  // namespace epicycle
