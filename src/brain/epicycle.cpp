#include "brain/epicycle.hpp"

#include <algorithm>
#include <utility>

#include "brain/effort.hpp"
#include "brain/target.hpp"
#include "gun/line_of_fire.hpp"
#include "gun/overkill.hpp"
#include "gun/textbook_gun.hpp"
#include "radar/radar.hpp"
#include "sketch/sketch.hpp"
#include "tracking/plausible.hpp"

namespace epicycle {
namespace {

// The server's threads can swap two ticks. More old ones than this in a row mean that the newest
// had a false number.
constexpr int most_stale_ticks = 3;

}  // namespace

Epicycle::Round::Round(const Settings& settings, const Game& game, int round)
    : number(round),
      tracker(settings.tracker, game.teammates),
      squad(game),
      orbit(settings.movement, game.field),
      patrol(game.field) {}

void Epicycle::start_game(const Game& game) {
  round_.reset();
  duellists_.clear();
  game_ = game;
  retune(wanted_);
  brawler_.emplace(settings_, models_, game_);
  radio_.emplace(game_);
  volley_.emplace(settings_.team, game_);
}

void Epicycle::retune(const Settings& settings) {
  wanted_ = settings;
  settings_ = within_timeout(settings, game_.turn_timeout_us);
}

Intent Epicycle::play(const Tick& tick) {
  if (!is_news(tick)) return {.radar_turn_rate = rules::max_radar_turn_rate};
  Round& round = *round_;
  const Track* target = observe(tick);

  const Driver driver = choose_driver(target);
  Intent intent = drive(driver, tick, target);
  intent.radar_turn_rate = radar_turn_rate(settings_.radar, tick,
                                           round.squad.radar_targets(tick, round.tracker), target);
  if (target != nullptr) work_gun(tick, *target, intent);
  if (!game_.teammates.empty() && settings_.team.messages) {
    intent.messages = radio_->send(
        {game_.my_id, tick, route(driver, tick), volley_->target(), volley_->strike_turn()});
  }
  if (tick.self.is_debugging) {
    intent.debug_graphics = sketch(tick, {game_.field, round.known, target,
                                          threats_of(duellists_, tick), route(driver, tick)});
  }
  return intent;
}

bool Epicycle::is_news(const Tick& tick) {
  if (!is_plausible(tick, game_.field)) return false;
  const bool is_stale =
      round_ && std::pair(tick.round, tick.turn) <= std::pair(round_->number, round_->turn);
  if (is_stale && ++round_->stale_ticks <= most_stale_ticks) return false;
  // After a false number, or a stream of false ids, nothing that we have learned is sure.
  if (is_stale || duellists_.size() > most_bots) start_game(Game(game_));
  if (!round_ || round_->number != tick.round) round_.emplace(settings_, game_, tick.round);
  round_->stale_ticks = 0;
  return true;
}

const Track* Epicycle::observe(const Tick& tick) {
  Round& round = *round_;
  round.turn = tick.turn;
  std::span<const Tick> relayed;
  if (settings_.team.messages) relayed = round.squad.hear(radio_->listen(tick));
  round.tracker.update(tick, relayed);
  round.known = round.squad.survey(tick, round.tracker);
  volley_->observe(tick, relayed, round.known, round.squad.twin(tick));
  if (volley_->target() != 0) round.known.focus = volley_->target();

  const Track* target = choose_target(settings_.gun, round.tracker.tracks(), tick, round.target);
  round.scan_streak =
      target != nullptr && target->scan_turn == tick.turn ? round.scan_streak + 1 : 0;
  if (target != nullptr) round.target = target->id;
  if (settings_.movement.mode != MovementMode::surf && settings_.gun.mode != GunMode::automatic) {
    return target;
  }

  // A teammate that we had lost can turn up again.
  if (!round.known.mates.empty()) round.duellist = nullptr;
  if (round.duellist == nullptr && is_down_to_a_duel(tick))
    round.duellist = &duellist_for(round.target);
  if (round.duellist != nullptr) {
    round.duellist->observe(tick, target);
    return target;
  }
  for (const Track& enemy : round.known.enemies) duellist_for(enemy.id);
  if (tick.self.enemy_count == 1 && round.known.enemies.empty()) return target;
  for (auto& [id, duellist] : duellists_)
    duellist.watch(tick, round.tracker.find(id), relayed, round.known);
  brawler_->gunner().observe(tick, round.known);
  return target;
}

// The last enemy is known for certain only once it has been seen with no other alive. Even then the
// bullets of the dead have yet to be dodged.
bool Epicycle::is_down_to_a_duel(const Tick& tick) const {
  const Round& round = *round_;
  const auto is_spent = [&](const auto& entry) {
    const auto& [id, duellist] = entry;
    return id == round.target || duellist.duel().round() != tick.round ||
           duellist.duel().incoming().flying().empty();
  };
  return tick.self.enemy_count == 1 && round.scan_streak > 0 && round.known.enemies.size() == 1 &&
         round.known.mates.empty() && std::ranges::all_of(duellists_, is_spent);
}

Duellist& Epicycle::duellist_for(BotId enemy) {
  return duellists_.try_emplace(enemy, settings_, models_, game_, enemy).first->second;
}

bool Epicycle::is_duelling() const {
  return round_->duellist != nullptr && round_->duellist->duel().in_contact();
}

Epicycle::Driver Epicycle::choose_driver(const Track* target) const {
  if (target == nullptr) return Driver::patrol;
  if (settings_.movement.mode != MovementMode::surf) return Driver::orbit;
  if (round_->duellist == nullptr) return Driver::brawler;
  return is_duelling() ? Driver::duellist : Driver::orbit;
}

Intent Epicycle::drive(Driver driver, const Tick& tick, const Track* target) {
  Round& round = *round_;
  if (driver == Driver::duellist) return round.duellist->drive(tick);
  if (driver == Driver::brawler) return brawler_->drive(tick, round.known, duellists_, random_);
  return target != nullptr ? round.orbit.drive(tick, target->position, random_)
                           : round.patrol.drive(tick);
}

void Epicycle::work_gun(const Tick& tick, const Track& target, Intent& intent) {
  Round& round = *round_;
  if (is_duelling() && round.duellist->mode() == Duellist::Mode::shield) return;
  const auto next_position = [&] {
    return rules::drive(tick.self, intent.target_speed, 0).position;
  };
  const bool learns = settings_.gun.mode == GunMode::automatic;
  if (learns && round.duellist == nullptr) {
    brawler_->gunner().work(tick, round.known, next_position(),
                            volley_->order(tick, round.known, next_position()), intent);
  } else {
    // The duel's guns need an enemy that is in constant view.
    if (learns && is_duelling() && round.scan_streak > 2) {
      round.duellist->work_gun(tick, target, next_position(), random_, intent);
    } else if (!can_rest(game_, tick, target)) {
      work_textbook_gun(settings_, game_.field, tick, next_position(), target, intent);
    }
    if (intent.firepower > 0 && is_doomed(game_.field, tick, target)) intent.firepower = 0;
  }
  const Shot shot{tick.turn, tick.self.position, intent.firepower};
  if (shot.power > 0 && !LineOfFire(round.known.mates, shot).is_clear(tick.self.gun_direction)) {
    intent.firepower = 0;
  }
}

Route Epicycle::route(Driver driver, const Tick& tick) const {
  if (driver == Driver::brawler) return brawler_->surfer().route(tick);
  if (driver == Driver::duellist) return round_->duellist->surfer().route(tick);
  const BotState& self = tick.self;
  return Route::along_arc({{self}, tick.turn, self.turn_rate}, game_.field, Route::turns);
}

std::unique_ptr<TunableBot> make_epicycle(const Settings& settings, std::uint64_t seed) {
  return std::make_unique<Epicycle>(settings, model_table(), seed);
}

}  // namespace epicycle
