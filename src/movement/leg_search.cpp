#include "movement/leg_search.hpp"

#include <algorithm>
#include <cmath>

#include "tracking/escape.hpp"

namespace epicycle {
namespace {

// The guess factors that `bot` could reach before the wave does, roughly.
Span reachable(const Wave& wave, const PredictedBot& bot, double lateral_fraction) {
  const Vec2 line = bot.position - wave.source;
  const double range = std::max(length(line), 1.0);
  const double turns = wave.turns_to(bot.position, bot.turn);
  const double speed = std::copysign(bot.speed, cross(line, bot.heading) * bot.speed * wave.unit);
  const double per_unit = to_degrees(lateral_fraction / range) / std::abs(wave.unit);
  const double here = wave.factor_of(bot.position);
  return {std::min(here, std::max(here - distance_in(turns, -speed) * per_unit, wave.reach.low)),
          std::max(here, std::min(here + distance_in(turns, speed) * per_unit, wave.reach.high))};
}

}  // namespace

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
      const std::optional<Span> reach = reach_on(i, place, bot);
      cost +=
          stake * (reach ? threat->least_chance(*reach) : threat->chance(paths_.swept(place, i)));
    }
    prices_.push_back({cost, place});
  }
}

std::optional<Span> LegSearch::reach_on(std::size_t hazard, std::size_t place,
                                        const PredictedBot& bot) const {
  const Wave& wave = problem_.hazards[hazard].threat->wave;
  if (!paths_.swept(place, hazard).empty() || wave.turns_to(bot.position, bot.turn) <= 0) return {};
  return reachable(wave, bot, settings_.lateral_fraction);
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
    const std::optional<Span> reach = reach_on(i, price.place, node.walk.bot);
    plan.spans[i] = reach ? problem_.hazards[i].threat->refuge(*reach) : node.walk.swept[i];
  }
  return node;
}

}  // namespace epicycle
