#include "api/waves/crossfire.hpp"

#include <optional>

#include "api/game/damage.hpp"

namespace epicycle {
namespace {

// Hardly any bullet hits after this many turns of flight.
constexpr int longest_flight = 70;

// Whether a shot can have reached a bot near `position` between its scans of `since` and `turn`.
bool may_have_hit(const Shot& shot, Vec2 position, int since, int turn) {
  const double speed = rules::bullet_speed(shot.power);
  const double arrival = shot.turn + distance(shot.muzzle, position) / speed;
  const double slack =
      shot.turn_error + (rules::bot_radius + rules::max_speed * (turn - since)) / speed;
  // A bullet hits what lies up to one step ahead of it.
  return arrival >= since - slack && arrival <= turn + 1 + slack;
}

}  // namespace

void Crossfire::add(BotId shooter, const Shot& shot) {
  std::erase_if(shots_,
                [&](const Entry& old) { return old.shot.turn < shot.turn - longest_flight; });
  shots_.push_back({shooter, shot});
}

double Crossfire::unexplained(const Scan& scan, int since, int turn, double drop) const {
  if (is_same_energy(drop, 0)) return drop;
  // Each hit or refund that may have happened is taken out of the drop in turn, to see whether that
  // leaves nothing, or just the cost of a shot.
  bool is_all_a_hit = false;
  std::optional<double> shot_beside_a_hit;
  const auto take_out = [&](double loss) {
    is_all_a_hit = is_all_a_hit || is_same_energy(drop, loss);
    if (could_be_a_shot(drop - loss)) shot_beside_a_hit = drop - loss;
  };
  const auto try_as_hit = [&](const Shot& shot) {
    if (may_have_hit(shot, scan.position, since, turn)) take_out(rules::bullet_damage(shot.power));
  };
  for (const auto& [shooter, shot] : shots_) {
    if (shooter == scan.id) {
      take_out(-rules::bullet_refund(shot.power));
    } else {
      try_as_hit(shot);
    }
  }
  for (const FriendlyBullet& bullet : friendly_bullets_) {
    try_as_hit({bullet.turn, bullet.muzzle, bullet.power});
  }
  // An exact match is seldom chance.
  if (is_all_a_hit) return 0;
  // Otherwise a drop that a shot alone explains is taken for that, since most bullets miss.
  return could_be_a_shot(drop) ? drop : shot_beside_a_hit.value_or(drop);
}

}  // namespace epicycle
