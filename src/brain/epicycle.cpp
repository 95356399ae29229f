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
  brawler_.emplace(settings_, calibration_, game_);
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
  intent.radar_turn_rate = radar_turn_rate(settings_.radar, tick, round.tracker.tracks(), target);
  if (target != nullptr) work_gun(tick, *target, intent);
  return intent;
}

bool Epicycle::is_duelling() const {
  return round_->duellist != nullptr && round_->duellist->duel().in_contact();
}

Intent Epicycle::drive(const Tick& tick, const Track* target) {
  Round& round = *round_;
  if (target == nullptr) return round.patrol.drive(tick);
  if (settings_.movement.mode == MovementMode::surf) {
    if (is_duelling()) return round.duellist->drive(tick);
    if (round.duellist == nullptr)
      return brawler_->drive(tick, round.tracker.tracks(), duellists_, random_);
  }
  return round.orbit.drive(tick, target->position, random_);
}

void Epicycle::work_gun(const Tick& tick, const Track& target, Intent& intent) {
  Round& round = *round_;
  if (is_duelling() && round.duellist->mode() == Duellist::Mode::shield) return;
  const auto next_position = [&] {
    return rules::drive(tick.self, intent.target_speed, 0).position;
  };
  const bool learns = settings_.gun.mode == GunMode::automatic;
  if (learns && tick.self.enemy_count > 1) {
    brawler_->gunner().work(tick, round.tracker.tracks(), next_position(), intent);
    return;
  }
  // The duel's guns need an enemy that is in constant view.
  if (learns && is_duelling() && round.scan_streak > 2) {
    round.duellist->work_gun(tick, target, next_position(), random_, intent);
  } else if (!can_rest(game_, tick, target)) {
    work_textbook_gun(settings_, game_.field, tick, next_position(), target, intent);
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
  if (settings_.movement.mode != MovementMode::surf && settings_.gun.mode != GunMode::automatic) {
    return target;
  }

  // The last enemy is known for certain only once it has been seen with no other alive.
  if (round.duellist == nullptr && tick.self.enemy_count == 1 && round.scan_streak > 0 &&
      round.tracker.tracks().size() == 1) {
    round.duellist = &duellist_for(target->id);
  }
  if (round.duellist != nullptr) {
    round.duellist->observe(tick, target);
  } else {
    observe_melee(tick);
  }
  return target;
}

void Epicycle::observe_melee(const Tick& tick) {
  const Tracker& tracker = round_->tracker;
  for (const Track& enemy : tracker.tracks()) duellist_for(enemy.id);
  if (tick.self.enemy_count == 1 && tracker.tracks().empty()) return;
  for (auto& [id, duellist] : duellists_) duellist.watch(tick, tracker.find(id));
  brawler_->gunner().observe(tick, tracker.tracks());
}

Duellist& Epicycle::duellist_for(BotId enemy) {
  return duellists_.try_emplace(enemy, settings_, calibration_, game_, enemy).first->second;
}

std::unique_ptr<Bot> make_epicycle(const Settings& settings, std::uint64_t seed) {
  return std::make_unique<Epicycle>(settings, fitted_calibration(), seed);
}

}  // namespace epicycle
