#include "bot/brain/round.hpp"

#include <algorithm>

#include "api/game/tick_time.hpp"
#include "bot/gun/line_of_fire.hpp"
#include "bot/gun/notes.hpp"
#include "bot/gun/overkill.hpp"
#include "bot/gun/textbook_gun.hpp"
#include "bot/radar/radar.hpp"
#include "bot/sketch/sketch.hpp"
#include "bot/tracking/target.hpp"

namespace epicycle {

Round::Round(const Settings& settings, GameState& state, Random& random)
    : settings_(settings), state_(state), random_(random) {
  // An enemy's energy is accounted for from the first turn, though it may be found later.
  for (const auto& [id, record] : state.opponents) opponent(id);
}

Intent Round::play(const Tick& tick) {
  const int oldest = tick.turn - TickTime::max_overtaking_turns;
  std::erase_if(missing_turns_, [&](int turn) { return turn < oldest; });
  for (int turn = std::max(last_turn_ + 1, oldest); turn < tick.turn; ++turn)
    missing_turns_.push_back(turn);
  last_turn_ = tick.turn;
  watch_shots(tick, track(tick));
  late_.clear();
  const auto [movement, gun] = choose_mode();
  const bool is_gun_busy = gun == Gun::melee && melee_gun_.will_aim(tick);
  const Scene scene{tick, game_.field, known_, target_, random_, waves_, ratings_, is_gun_busy};

  Intent intent = movement.drive(scene);
  intent.radar_turn_rate =
      radar_turn_rate(settings_.radar, tick, squad_.radar_targets(tick, tracker_), target_);
  if (gun != Gun::none) work_gun(gun, scene, intent);
  if (intent.firepower > 0) last_shot_ = note_of(gun, tick);
  if (!game_.teammates.empty() && settings_.team.messages) {
    intent.messages = Radio::send({game_.my_id, tick, movement.route(scene)});
  }
  if (duel_ != nullptr) intent.std_out = duel_->take_announcement();
  if (tick.self.is_debugging) intent.debug_graphics = sketch(scene, movement.route(scene));
  return intent;
}

void Round::use_spare_time() {
  for (auto& [id, other] : opponents_) other.use_spare_time();
}

void Round::catch_up(const Tick& tick) {
  if (std::erase(missing_turns_, tick.turn) > 0) late_.push_back(tick);
}

Round::Mode Round::choose_mode() {
  if (target_ == nullptr) return {patrol_, Gun::none};
  if (duel_ != nullptr && duel_->is_shielding()) return {duel_->shield(), Gun::none};

  const bool is_melee = duel_ == nullptr;
  const bool in_contact = !is_melee && duel_->enemy().in_contact();

  Movement* movement = &orbit_;
  if (settings_.movement.mode == MovementMode::surf) {
    if (is_melee) movement = &melee_surfer_;
    if (in_contact) movement = &duel_->surfer();
  }
  Gun gun = Gun::textbook;
  if (settings_.gun.mode == GunMode::automatic) {
    if (is_melee) gun = Gun::melee;
    // The features of a wave need the enemy's last three turns.
    if (in_contact && scan_streak_ > 2) gun = Gun::duel;
  }
  return {*movement, gun};
}

std::span<const Tick> Round::track(const Tick& tick) {
  std::span<const Tick> relayed;
  if (settings_.team.messages) relayed = squad_.hear(state_.radio.listen(tick));
  tracker_.update(tick, relayed);
  known_ = squad_.survey(tick, tracker_);
  target_ = choose_target(settings_.gun, tracker_.tracks(), tick, target_id_);
  scan_streak_ = target_ != nullptr && target_->scan_turn == tick.turn ? scan_streak_ + 1 : 0;
  if (target_ != nullptr) target_id_ = target_->id;
  return relayed;
}

void Round::watch_shots(const Tick& tick, std::span<const Tick> relayed) {
  // The textbook bot has no use for waves.
  if (settings_.movement.mode == MovementMode::orbit && settings_.gun.mode != GunMode::automatic) {
    return;
  }
  const News news{tick, late_, state_.energy_ledger.read(tick, late_, relayed)};
  // A teammate that we had lost can turn up again.
  if (!known_.mates.empty()) duel_ = nullptr;
  if (duel_ == nullptr && is_down_to_a_duel(tick)) duel_ = &opponent(target_id_);

  ratings_.clear();
  if (duel_ != nullptr) {
    duel_->watch_in_duel(news, target_);
  } else if (tick.self.enemy_count != 1 || !known_.enemies.empty()) {
    crossfire_.set_friendly_bullets(known_.friendly_bullets);
    for (const Track& enemy : known_.enemies) opponent(enemy.id);
    for (auto& [id, other] : opponents_) {
      other.watch_in_melee(news, tracker_.find(id), relayed, known_);
    }
    melee_gun_.observe(news, known_);
    for (const Track& enemy : known_.enemies) {
      ratings_.push_back({opponent(enemy.id).menace(), melee_gun_.even_range(enemy.id)});
    }
  }

  waves_.clear();
  for (const auto& [id, other] : opponents_) {
    if (!other.enemy().in_contact()) continue;
    for (const EnemyWave& wave : other.waves()) {
      if (!wave.wave.has_passed(tick.self.position, tick.turn)) waves_.push_back(&wave);
    }
  }
}

// The last enemy is known for certain only once it has been seen with no other alive. Even then the
// bullets of the dead have yet to be dodged.
bool Round::is_down_to_a_duel(const Tick& tick) const {
  const auto is_spent = [&](const auto& entry) {
    const auto& [id, other] = entry;
    return id == target_id_ || !other.enemy().has_waves_flying();
  };
  return tick.self.enemy_count == 1 && scan_streak_ > 0 && known_.enemies.size() == 1 &&
         known_.mates.empty() && std::ranges::all_of(opponents_, is_spent);
}

void Round::work_gun(Gun gun, const Scene& scene, Intent& intent) {
  const Tick& tick = scene.tick;
  const auto next_position = [&] {
    return rules::drive(tick.self, intent.target_speed, 0).position;
  };
  if (gun == Gun::melee) {
    melee_gun_.work(tick, known_, next_position(), random_, intent);
  } else {
    if (gun == Gun::duel) {
      duel_->work_gun(scene, next_position(), intent);
    } else if (!can_rest(game_, tick, *target_)) {
      work_textbook_gun(settings_, game_.field, tick, next_position(), *target_, intent);
    }
    if (intent.firepower > 0 && is_doomed(game_.field, tick, *target_)) intent.firepower = 0;
  }
  const Shot shot{tick.turn, tick.self.position, intent.firepower};
  if (shot.power > 0 &&
      !LineOfFire(settings_.team, known_.mates, shot).is_clear(tick.self.gun_direction)) {
    intent.firepower = 0;
  }
}

ShotNote Round::note_of(Gun gun, const Tick& tick) const {
  if (gun == Gun::melee) return melee_gun_.note();
  if (gun == Gun::duel) return duel_->gun_note();
  // Of the ways to move, only the shield fires.
  if (gun == Gun::none) return start_note("shield", *target_);
  return textbook_note(settings_.gun.mode, *target_, tick.self.gun_direction);
}

Opponent& Round::opponent(BotId id) {
  OpponentRecord& record = state_.opponents.try_emplace(id, settings_, state_.models).first->second;
  return opponents_.try_emplace(id, settings_, game_, id, record, crossfire_).first->second;
}

}  // namespace epicycle
