#include "movement/plan.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {

double stake_of(const SurfSettings& settings, const Wave& wave, const Tick& tick) {
  const double turns = std::max(wave.turns_to(tick.self.position, tick.turn), 0.0);
  return cost_of_hit(wave.power) * std::exp(-turns / settings.horizon);
}

Route route_of(const Plan& plan, std::span<const Pilot> pilots, PredictedBot bot) {
  Route route{.turn = bot.turn};
  const Leg* leg = plan.legs.data();
  const Leg* const last = leg + plan.leg_count - 1;
  for (Vec2& point : route.points) {
    point = bot.position;
    for (int i = 0; i < Route::stride && bot.turn < last->end_turn; ++i) {
      while (bot.turn >= leg->end_turn) ++leg;
      pilots[leg->pilot].advance(bot, leg->drives_on(bot.turn));
    }
  }
  return route;
}

}  // namespace epicycle
