#include "movement/leg_search.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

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

std::vector<LegSearch::Node> LegSearch::next_beam(int width) {
  const int halvings = std::max(static_cast<int>(nodes_.front().plan.leg_count) - 1, 0);
  std::vector<Node> beam = best_nodes(static_cast<std::size_t>(std::max(width >> halvings, 1)));
  nodes_.clear();
  return beam;
}

// Legs that begin alike have that part simulated once.
void LegSearch::expand(const Node& node, const Stretch& stretch) {
  const int turns = stretch.end_turn ? *stretch.end_turn - node.walk.bot.turn : INT_MAX;
  for (const bool go : {true, false}) {
    const int interval = go ? stretch.stride : stretch.stride * settings_.waiting_stride;
    // No switch comes after this, so there is no need to simulate any further.
    const int last_switch = (turns - 1) / interval * interval;
    for (std::size_t pilot = 0; pilot < problem_.pilots.size(); ++pilot) {
      Walk walk = node.walk;
      for (int i = 0; i == 0 || !is_over(stretch, walk.bot); ++i) {
        if (i % interval == 0) finish(node, stretch, {pilot, go}, walk);
        if (i == last_switch) break;
        step(stretch, problem_.pilots[pilot], go, walk);
      }
    }
  }
}

void LegSearch::drive_on(int turns) {
  const Node start = next_beam(1).front();
  for (std::size_t pilot = 0; pilot < problem_.pilots.size(); ++pilot) {
    finish(start, {.end_turn = start.walk.bot.turn + turns}, {pilot, false}, start.walk);
  }
}

std::vector<Plan> LegSearch::best_plans(std::size_t count) const {
  std::vector<Plan> plans;
  for (const Node& node : best_nodes(count)) plans.push_back(node.plan);
  return plans;
}

bool LegSearch::is_over(const Stretch& stretch, const PredictedBot& bot) const {
  return stretch.end_turn ? bot.turn >= *stretch.end_turn
                          : wave_at(stretch.first).has_passed(bot.position, bot.turn);
}

void LegSearch::step(const Stretch& stretch, const Pilot& pilot, bool go, Walk& walk) const {
  pilot.advance(walk.bot, go);
  for (std::size_t i = stretch.first; i < stretch.last; ++i) {
    walk.swept[i] = walk.swept[i] | wave_at(i).touch(walk.bot.position, walk.bot.turn);
  }
}

// Makes the leg's switch now, and plays on to its end.
void LegSearch::finish(const Node& node, const Stretch& stretch, Leg leg, Walk walk) {
  const Pilot& pilot = problem_.pilots[leg.pilot];
  leg.switch_turn = walk.bot.turn;
  if (leg.drives_first) {
    stand(stretch, pilot, walk);
  } else {
    while (!is_over(stretch, walk.bot)) step(stretch, pilot, true, walk);
  }
  leg.end_turn = walk.bot.turn;
  add_node(node, stretch, leg, walk);
}

void LegSearch::stand(const Stretch& stretch, const Pilot& pilot, Walk& walk) const {
  const Vec2 position = walk.bot.position;
  const int now = walk.bot.turn;
  const auto clear_turn = [&](const Wave& wave) {
    const double turns = wave.turns_to(position, now) + rules::bot_radius / wave.speed;
    return now + static_cast<int>(std::max(std::ceil(turns), 0.0));
  };
  const int end = stretch.end_turn ? *stretch.end_turn : clear_turn(wave_at(stretch.first));
  for (std::size_t i = stretch.first; i < stretch.last; ++i) {
    const Wave& wave = wave_at(i);
    const double turns = wave.turns_to(position, now);
    if (turns >= end - now + rules::bot_radius / wave.speed) continue;
    walk.swept[i] =
        walk.swept[i] | (turns > 0 ? wave.cover(position) : wave.touch(position, now + 1));
  }
  pilot.wait(walk.bot, end);
}

void LegSearch::add_node(const Node& parent, const Stretch& stretch, const Leg& leg,
                         const Walk& walk) {
  const PredictedBot& bot = walk.bot;
  const double position_cost =
      stretch.earlier_position_cost + problem_.position_cost(parent.walk.bot, bot);
  Plan& plan = nodes_.emplace_back(parent.plan, walk, position_cost).plan;
  plan.legs[plan.leg_count++] = leg;
  plan.spans = walk.swept;
  plan.cost = position_cost;
  for (std::size_t i = 0; i < problem_.hazards.size(); ++i) {
    const EnemyWave& threat = *problem_.hazards[i].threat;
    const bool is_ahead = walk.swept[i].empty() && threat.wave.turns_to(bot.position, bot.turn) > 0;
    if (i < stretch.last && !is_ahead) {
      plan.cost += problem_.hazards[i].stake * threat.chance(walk.swept[i]);
      continue;
    }
    const EnemyWave::Refuge refuge =
        threat.refuge(reachable(threat.wave, bot, settings_.lateral_fraction));
    plan.spans[i] = refuge.span;
    plan.cost += problem_.hazards[i].stake * refuge.chance;
  }
}

std::vector<LegSearch::Node> LegSearch::best_nodes(std::size_t count) const {
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(nodes_.size());
  for (std::size_t i = 0; i < nodes_.size(); ++i) order.emplace_back(nodes_[i].plan.cost, i);
  const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(count, order.size()));
  std::ranges::partial_sort(order, last);
  std::vector<Node> best;
  for (auto entry = order.begin(); entry != last; ++entry) best.push_back(nodes_[entry->second]);
  return best;
}

}  // namespace epicycle
