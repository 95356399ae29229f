#include "bot/tracking/melee_watch.hpp"

namespace epicycle {

void MeleeWatch::update(const News& news, const Track* track, std::span<const Tick> relayed) {
  const Tick& tick = news.tick;
  const std::optional<FiredShot> shot = enemy_.detect_shot(news, relayed, crossfire_);
  if (shot) crossfire_.add(enemy_.id(), *shot);
  // Bullets fly on after their owner has died.
  if (!enemy_.is_scanned(tick) && track == nullptr && !enemy_.has_waves_flying()) {
    enemy_.lose_contact();
    return;
  }
  const bool is_fresh = track != nullptr && tick.turn - track->scan_turn <= 1;
  fresh_turns_ = is_fresh ? fresh_turns_ + 1 : 0;
  enemy_.advance(news, track, {shot, is_locked()}, {std::nullopt, false});
}

bool MeleeWatch::is_locked() const { return fresh_turns_ > settings_.locked_turns; }

}  // namespace epicycle
