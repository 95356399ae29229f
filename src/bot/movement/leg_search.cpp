#include "bot/movement/leg_search.hpp"

#include <algorithm>

namespace epicycle {

const std::vector<LegSearch::Node>& LegSearch::next_beam(int width) {
  if (beam_.empty()) {
    beam_.push_back({.plan = {}, .walk = {.bot = problem_.start}});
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
  paths_.add(beam_[node].walk, leg);
}

void LegSearch::propose_switches(std::size_t node, int turns, int stride, int end_turn) {
  const int now = beam_[node].walk.bot.turn;
  for (std::size_t pilot = 0; pilot < problem_.pilots.size(); ++pilot) {
    for (const bool go : {true, false}) {
      for (int i = 0; i < turns; i += go ? stride : stride * settings_.waiting_stride) {
        propose(node, {pilot, go, now + i, end_turn});
      }
    }
  }
}

void LegSearch::play(std::optional<std::size_t> until) {
  paths_.drive(until);
  prices_.clear();
  prices_.reserve(proposals_.size());
  for (std::size_t place = 0; place < proposals_.size(); ++place) {
    Proposal& proposal = proposals_[place];
    const Node& parent = beam_[proposal.node];
    const PredictedBot bot = paths_.bot(place);
    // A leg that ends before its switch is the same as one that has none.
    if (proposal.leg.switch_turn >= std::max(bot.turn, parent.walk.bot.turn + 1)) continue;
    proposal.position_cost = parent.position_cost + problem_.position_cost(parent.walk.bot, bot);
    double cost = proposal.position_cost;
    for (std::size_t i = 0; i < problem_.hazards.size(); ++i) {
      const auto& [threat, stake] = problem_.hazards[i];
      const Span reach = paths_.reach(place, i);
      cost += stake * (reach.empty() ? threat->chance(paths_.swept(place, i))
                                     : threat->least_chance(reach));
    }
    prices_.push_back({cost, place});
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
  const Proposal& proposal = proposals_[price.place];
  Node node{beam_[proposal.node].plan,
            {paths_.bot(price.place)},
            counts_every_place_ ? proposal.position_cost : 0};
  Plan& plan = node.plan;
  plan.cost = price.cost;
  Leg& leg = plan.legs[plan.leg_count++];
  leg = proposal.leg;
  leg.end_turn = node.walk.bot.turn;
  for (std::size_t i = 0; i < problem_.hazards.size(); ++i) {
    node.walk.swept[i] = paths_.swept(price.place, i);
    const Span reach = paths_.reach(price.place, i);
    plan.spans[i] = reach.empty() ? node.walk.swept[i] : problem_.hazards[i].threat->refuge(reach);
  }
  return node;
}

}  // namespace epicycle
