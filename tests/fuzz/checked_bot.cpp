#include "fuzz/checked_bot.hpp"

#include <cmath>

#include "fuzz/targets.hpp"

namespace epicycle::fuzz {

Intent CheckedBot::play(const Tick& tick) {
  Intent intent = bot_->play(tick);
  has_played_ = true;
  for (const double order : {intent.target_speed, intent.turn_rate, intent.gun_turn_rate,
                             intent.radar_turn_rate, intent.firepower}) {
    require(std::isfinite(order), "orders are finite");
  }
  require(intent.messages.size() <= 4, "at most four team messages go in a turn");
  for (const TeamMessage& message : intent.messages) {
    require(message.text.size() < 4096, "a team message is under 4096 bytes");
  }
  return intent;
}

}  // namespace epicycle::fuzz
