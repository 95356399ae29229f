#include "app/round_summary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace epicycle {

void RoundSummary::record(const Game& game, const Tick& tick) {
  round_ = tick.round;
  turns_ = tick.turn;
  energy_ = tick.self.energy;
  shots_ += static_cast<int>(tick.events.shots.size());
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == game.my_id) {
      damage_taken_ += hit.damage;
    } else if (std::ranges::count(game.teammates, hit.victim) == 0) {
      ++hits_;
      damage_done_ += hit.damage;
    }
  }
}

std::string RoundSummary::line() const {
  const std::string fate =
      energy_ < 0 ? fmt::format("died on turn {}", turns_)
                  : fmt::format("survived {} turns with {:.1f} energy", turns_, energy_);
  return fmt::format("Round {}: {}; {} of {} shots hit; damage {:.0f} done, {:.0f} taken", round_,
                     fate, hits_, shots_, damage_done_, damage_taken_);
}

}  // namespace epicycle
