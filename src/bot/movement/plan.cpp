#include "bot/movement/plan.hpp"

#include <algorithm>
#include <cmath>

#include "api/game/damage.hpp"

namespace epicycle {

double discounted_hit_cost(double horizon, const Wave& wave, const Tick& tick) {
  const double turns = std::max(wave.turns_to(tick.self.position, tick.turn), 0.0);
  return cost_of_hit(wave.power) * std::exp(-turns / horizon);
}

PredictedBot follow(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot, int turn) {
  while (bot.turn < turn) {
    const Leg& leg = plan.leg_on(bot.turn);
    pilots[leg.pilot].advance(bot, leg.drives_on(bot.turn));
  }
  return bot;
}

Route route_of(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot) {
  Route route{.turn = bot.turn};
  const int end_turn = plan.legs[plan.leg_count - 1].end_turn;
  for (Vec2& point : route.points) {
    point = bot.position;
    bot = follow(plan, pilots, bot, std::min(bot.turn + Route::stride, end_turn));
  }
  return route;
}

}  // namespace epicycle
