#include "brain/epicycle.hpp"

#include "brain/brain.hpp"
#include "brain/target.hpp"
#include "gun/overkill.hpp"
#include "gun/textbook_gun.hpp"
#include "radar/radar.hpp"
#include "tracking/plausible.hpp"

namespace epicycle {

Epicycle::Round::Round(const Settings& settings, const Game& game, int round)
    : number(round),
      tracker(settings.tracker, game.teammates),
      orbit(settings.movement, game.field),
      patrol(game.field) {}

void Epicycle::start_game(const Game& game) {
  game_ = game;
  round_.reset();
  duellists_.clear();
}

Intent Epicycle::play(const Tick& tick) {
  if (!round_ || round_->number != tick.round) round_.emplace(settings_, game_, tick.round);
  Round& round = *round_;
  // The server's threads can swap two ticks, and the older one is then no news.
  if (tick.turn <= round.turn || !is_plausible(tick, game_.field)) {
    return {.radar_turn_rate = rules::max_radar_turn_rate};
  }
  const Track* target = observe(tick);

  Intent intent = drive(tick, target);
  intent.radar_turn_rate = radar_turn_rate(settings_.radar, tick, target);
  if (target != nullptr && !can_rest(game_, tick, *target)) work_gun(tick, *target, intent);
  return intent;
}

bool Epicycle::is_duelling() const {
  return round_->duellist != nullptr && round_->duellist->duel().in_contact();
}

Intent Epicycle::drive(const Tick& tick, const Track* target) {
  Round& round = *round_;
  if (target == nullptr) return round.patrol.drive(tick);
  if (is_duelling() && settings_.movement.mode == MovementMode::surf) {
    return round.duellist->drive(tick);
  }
  return round.orbit.drive(tick, target->position, random_);
}

void Epicycle::work_gun(const Tick& tick, const Track& target, Intent& intent) {
  Duellist* const duellist = is_duelling() ? round_->duellist : nullptr;
  if (duellist != nullptr && duellist->mode() == Duellist::Mode::shield) return;
  const Vec2 next_position = rules::drive(tick.self, intent.target_speed, 0).position;
  // The learning guns need an enemy that is in constant view.
  if (duellist != nullptr && settings_.gun.mode == GunMode::automatic && round_->scan_streak > 2) {
    duellist->work_gun(tick, target, next_position, random_, intent);
  } else {
    work_textbook_gun(settings_, game_.field, tick, next_position, target, intent);
  }
  if (intent.firepower > 0 && is_doomed(game_.field, tick, target)) intent.firepower = 0;
}

const Track* Epicycle::observe(const Tick& tick) {
  Round& round = *round_;
  round.turn = tick.turn;
  round.tracker.update(tick);
  const Track* target = choose_target(settings_.gun, round.tracker.tracks(), tick, round.target);
  round.scan_streak =
      target != nullptr && target->scan_turn == tick.turn ? round.scan_streak + 1 : 0;
  if (target != nullptr) round.target = target->id;

  // The last enemy is known for certain only once it has been seen with no other alive.
  const bool learns =
      settings_.movement.mode == MovementMode::surf || settings_.gun.mode == GunMode::automatic;
  if (learns && round.duellist == nullptr && tick.self.enemy_count == 1 && round.scan_streak > 0 &&
      round.tracker.tracks().size() == 1) {
    round.duellist = &duellists_.try_emplace(target->id, settings_, calibration_, game_, target->id)
                          .first->second;
  }
  if (round.duellist != nullptr) round.duellist->observe(tick, target);
  return target;
}

std::unique_ptr<Bot> make_epicycle(const Settings& settings, std::uint64_t seed) {
  return std::make_unique<Epicycle>(settings, fitted_calibration(), seed);
}

}  // namespace epicycle
