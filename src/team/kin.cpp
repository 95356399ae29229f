#include "team/kin.hpp"

#include <algorithm>
#include <cmath>

#include "team/update.hpp"

namespace epicycle {
namespace {

// A signed heading is `sign_offset` past a multiple of `sign_period` degrees, give or take the
// rounding of a direction. Any other heading looks like one once in two billion.
constexpr double sign_period = 0x1p-10;
constexpr double sign_offset = 0.618033988749895 * sign_period;
constexpr double sign_tolerance = 2.5e-13;
// The radar goes round many times in these first turns of a round.
constexpr int signing_turns = 200;
// What every version of the server takes.
constexpr std::size_t most_messages = 4;

double off_sign(double direction) { return std::remainder(direction - sign_offset, sign_period); }

// The nearest turn that ends on a signed heading and that the server will not cut short.
double signed_turn_rate(const BotState& self, const Intent& intent) {
  const double limit =
      rules::max_turn_rate(rules::next_speed(self.speed, intent.target_speed)) - sign_period / 2;
  const double rate = std::clamp(intent.turn_rate, -limit, limit);
  return rate - off_sign(self.direction + rate);
}

}  // namespace

void Kin::address(const Tick& tick, Intent& intent) {
  recognise(tick);
  if (strangers_.empty() || intent.messages.empty()) return;
  if (tick.turn < signing_turns) intent.turn_rate = signed_turn_rate(tick.self, intent);

  // If there are too many, they take turns.
  const TeamMessage update = std::move(intent.messages.front());
  intent.messages.clear();
  const std::size_t first = static_cast<std::size_t>(tick.turn) * most_messages;
  for (std::size_t i = 0; i < std::min(known_.size(), most_messages); ++i) {
    intent.messages.push_back({known_[(first + i) % known_.size()], update.type, update.text});
  }
}

void Kin::recognise(const Tick& tick) {
  const auto shows_sign = [&](BotId id) {
    return tick.turn <= signing_turns &&
           std::ranges::any_of(tick.events.scans, [&](const Scan& scan) {
             return scan.id == id && std::abs(off_sign(scan.direction)) < sign_tolerance;
           });
  };
  const auto has_written = [&](BotId id) {
    return std::ranges::any_of(tick.events.messages, [&](const TeamMessage& message) {
      return message.peer == id && decode_update(message.text);
    });
  };
  for (auto id = strangers_.begin(); id != strangers_.end();) {
    if (shows_sign(*id) || has_written(*id)) {
      known_.push_back(*id);
      id = strangers_.erase(id);
    } else {
      ++id;
    }
  }
}

}  // namespace epicycle
