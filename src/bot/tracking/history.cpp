#include "bot/tracking/history.hpp"

#include <cmath>

#include "epicycle/waves.hpp"

namespace epicycle {

void History::add(Moment moment) {
  if (empty() || moment.turn - last_turn_ >= kept) {
    first_turn_ = last_turn_ = moment.turn;
    moment.reversal_turn = moment.slowing_turn = moment.speed_change_turn = moment.turn;
    moments_[slot(moment.turn)] = moment;
  }
  const Moment before = latest();
  const int turn = moment.turn;
  const double gain = std::abs(moment.speed) - std::abs(before.speed);
  constexpr double noise = 1e-6;

  moment.turn_rate =
      relative_angle(moment.direction - before.direction) / std::max(turn - before.turn, 1);
  moment.gear = moment.speed != 0 ? std::copysign(1.0, moment.speed) : before.gear;
  moment.side = circling_side(moment, moment.shooter, before.side);
  moment.reversal_turn = moment.side != before.side ? turn : before.reversal_turn;
  moment.slowing_turn = gain < -noise ? turn : before.slowing_turn;
  moment.speed_change_turn = std::abs(gain) > noise ? turn : before.speed_change_turn;

  // A turn whose tick never came repeats the moment before it.
  while (++last_turn_ < turn) moments_[slot(last_turn_)] = before;
  last_turn_ = turn;
  moments_[slot(turn)] = moment;
}

}  // namespace epicycle
