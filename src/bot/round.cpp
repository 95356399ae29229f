#include "bot/round.hpp"

#include <algorithm>

#include "bot/drawing.hpp"
#include "bot/gun/hold_fire.hpp"
#include "bot/gun/notes.hpp"
#include "bot/radar/radar.hpp"
#include "bot/textbook/circular_gun.hpp"

namespace epicycle {
namespace {

enum class MovementMode { surf, orbit };

const Setting<MovementMode> movement_mode(
    "movement.mode", {"surf", "orbit"},
    "`surf` dodges the enemies' bullets, and in a melee also keeps to safe places. `orbit` circles "
    "the nearest enemy and reverses at random.",
    Tag::everyday);

const Setting<bool> shield_enabled(
    "shield.enabled", true,
    "Whether a surfing bot with the `auto` gun may stand still and shoot the enemy's bullets down. "
    "Turn it off to have the bot fight from the first turn.",
    Tag::everyday);

}  // namespace

Round::Round(const Settings& settings, GameState& state, Random& random)
    : settings_(settings), state_(state), random_(random) {
  // An enemy's energy is accounted for from the first turn, though it may be found later.
  for (const auto& [id, record] : state.opponents) opponent(id);
}

Intent Round::play(const Tick& tick) {
  // Step 1. Track every bot, from our own scans and those that teammates have relayed.
  const std::span<const Tick> relayed = teamwork_.receive(tick);
  track_bots(tick, relayed);

  // Step 2. Detect the enemies' shots, and work out where each bullet is likely to be.
  follow_waves(tick, relayed);

  // Step 3. Decide how to fight: which movement drives, and which gun aims.
  const Mode mode = choose_mode(tick);

  // Step 4. Choose the path and the shot.
  const Scene scene{tick, game_.field, known_, target_, random_, waves_};
  Intent intent = choose_path_and_shot(mode, scene);

  // Step 5. Hold a shot that would be wasted, or would endanger a teammate.
  if (should_hold_fire(mode.gun, tick, intent.firepower)) intent.firepower = 0;

  // Step 6. Turn the radar.
  intent.radar_turn_rate =
      radar_turn_rate(settings_, tick, teamwork_.radar_targets(tick, tracker_), target_);

  // Step 7. Tell teammates and spectators what we know and what we plan.
  report(mode, scene, intent);
  return intent;
}

// Step 1.
void Round::track_bots(const Tick& tick, std::span<const Tick> relayed) {
  tracker_.update(tick, relayed);
  known_ = teamwork_.survey(tick, tracker_);
  target_ = tracker_.choose_target(tick, target_id_);
  scan_streak_ = target_ != nullptr && target_->scan_turn == tick.turn ? scan_streak_ + 1 : 0;
  if (target_ != nullptr) target_id_ = target_->id;
}

// Step 2.
void Round::follow_waves(const Tick& tick, std::span<const Tick> relayed) {
  const std::span<const Tick> late = late_ticks_.take(tick.turn);
  // The textbook bot has no use for waves.
  if (settings_[movement_mode] == MovementMode::orbit && settings_[gun_mode] != GunMode::automatic)
    return;
  const NewTicks new_ticks{tick, late, relayed, state_.energy_ledger.read(tick, late, relayed)};

  // A duel is off again if a teammate that we had lost turns up.
  if (!known_.teammates.empty()) duel_opponent_ = nullptr;
  if (duel_opponent_ == nullptr && is_down_to_a_duel(tick)) duel_opponent_ = &opponent(target_id_);

  waves_.clear();
  ratings_.clear();
  const auto collect_waves = [&](const Opponent& shooter) {
    for (const EnemyWave& wave : shooter.waves.all()) waves_.push_back(&wave);
  };
  if (duel_opponent_ != nullptr) {
    duel_opponent_->follow_in_duel(new_ticks, target_);
    collect_waves(*duel_opponent_);
  } else if (tick.self.enemy_count != 1 || !known_.enemies.empty()) {
    // This is a melee. While a lone enemy has yet to be found, there is nothing to follow.
    crossfire_.set_friendly_bullets(known_.friendly_bullets);
    for (const Track& enemy : known_.enemies) opponent(enemy.id);
    for (auto& [id, other] : opponents_) {
      other.follow_in_melee(new_ticks, tracker_.find(id), known_);
      collect_waves(other);
    }
    melee_gun_.observe(new_ticks, known_);
    for (const Track& enemy : known_.enemies) {
      ratings_.push_back({opponent(enemy.id).melee.menace(), melee_gun_.even_range(enemy.id)});
    }
  }
}

// The last enemy is known for certain only once it has been seen with no other alive. Even then the
// bullets of the dead have yet to be dodged.
bool Round::is_down_to_a_duel(const Tick& tick) const {
  const auto is_target_or_harmless = [&](const auto& entry) {
    const auto& [id, other] = entry;
    return id == target_id_ || !other.enemy.has_waves_flying();
  };
  return tick.self.enemy_count == 1 && scan_streak_ > 0 && known_.enemies.size() == 1 &&
         known_.teammates.empty() && std::ranges::all_of(opponents_, is_target_or_harmless);
}

// Step 3.
Round::Mode Round::choose_mode(const Tick& tick) {
  const bool may_surf = settings_[movement_mode] == MovementMode::surf;
  const bool may_learn_to_aim = settings_[gun_mode] == GunMode::automatic;
  const bool may_shield = settings_[shield_enabled] && may_surf && may_learn_to_aim &&
                          settings_[radar_mode] != RadarMode::spin;
  const bool has_duel_waves = duel_opponent_ != nullptr && duel_opponent_->enemy.in_contact();

  // The policy weighs shielding against fighting, and must see every turn to keep its accounts.
  if (has_duel_waves) duel_opponent_->shield_policy.update(tick, may_shield);

  if (target_ == nullptr) return {Movement::patrol, Gun::none};
  if (duel_opponent_ == nullptr) {
    return {may_surf ? Movement::melee : Movement::orbit,
            may_learn_to_aim ? Gun::melee : Gun::textbook};
  }
  if (!has_duel_waves) return {Movement::orbit, Gun::textbook};
  if (duel_opponent_->shield_policy.is_up()) return {Movement::shield, Gun::shield};
  // The features of a wave need the enemy's last three turns.
  return {may_surf ? Movement::surf : Movement::orbit,
          may_learn_to_aim && scan_streak_ > 2 ? Gun::virtual_guns : Gun::textbook};
}

// Step 4.
Intent Round::choose_path_and_shot(Mode mode, const Scene& scene) {
  const Tick& tick = scene.tick;
  // The path comes first, since the next shot leaves from wherever it takes us.
  Intent intent = drive(mode, scene);
  const auto next_position = [&] {
    return rules::drive(tick.self, intent.target_speed, 0).position;
  };

  if (mode.gun == Gun::textbook && !can_textbook_gun_rest(game_, tick, *target_)) {
    aim_and_fire_textbook_gun(settings_, game_.field, tick, next_position(), *target_, intent);
  } else if (mode.gun == Gun::melee) {
    melee_gun_.aim_and_fire(tick, known_, next_position(), random_, intent);
  } else if (mode.gun == Gun::virtual_guns) {
    // In a duel the two are chosen together. Our bullet will cast shadows on the enemy's waves, so
    // the gun scores each shot against all the good paths, and the surfer takes the best for the
    // chosen one.
    WaveSurfer* const surfer = mode.movement == Movement::surf ? &duel_opponent_->surfer : nullptr;
    const std::optional<BulletPath> planned_bullet =
        duel_opponent_->gun.aim_and_fire(scene, next_position(), surfer, intent);
    if (planned_bullet && surfer != nullptr) surfer->take_best_plan_behind(*planned_bullet);
  }
  return intent;
}

Intent Round::drive(Mode mode, const Scene& scene) {
  const Tick& tick = scene.tick;
  switch (mode.movement) {
    case Movement::orbit:
      return orbit_.drive(scene);
    case Movement::surf: {
      const bool needs_alternatives =
          mode.gun == Gun::virtual_guns && duel_opponent_->gun.will_price_shadows(tick);
      return duel_opponent_->surfer.drive(tick, needs_alternatives);
    }
    case Movement::melee: {
      const bool is_gun_busy = mode.gun == Gun::melee && melee_gun_.will_aim(tick);
      return melee_surfer_.drive(scene, ratings_, is_gun_busy);
    }
    case Movement::shield:
      return duel_opponent_->shield.step_aside_and_parry(tick);
    case Movement::patrol:
      break;
  }
  return patrol_.drive(game_.field, tick);
}

// Step 5.
bool Round::should_hold_fire(Gun gun, const Tick& tick, double power) const {
  if (power <= 0 || gun == Gun::shield) return false;
  // The melee gun's shot may be meant for another enemy than the target.
  if (gun != Gun::melee && will_die_already(game_.field, tick, *target_)) return true;
  const LineOfFire line_of_fire(settings_, known_.teammates,
                                {tick.turn, tick.self.position, power});
  return !line_of_fire.is_clear(tick.self.gun_direction);
}

// Step 7.
void Round::report(Mode mode, const Scene& scene, Intent& intent) {
  const Tick& tick = scene.tick;
  // A hot gun cannot fire, and the note of the shot that heated it has yet to be read.
  if (intent.firepower > 0 && tick.self.gun_heat == 0)
    last_shot_ = note_of(mode.gun, {tick.turn, tick.self.position, intent.firepower});
  if (teamwork_.sends_updates()) {
    intent.messages = {update_message({game_.my_id, tick, planned_route(mode.movement, tick)})};
  }
  if (duel_opponent_ != nullptr) intent.std_out = duel_opponent_->shield_policy.take_announcement();
  if (tick.self.is_debugging)
    intent.debug_graphics = draw_thoughts(scene, planned_route(mode.movement, tick));
}

Route Round::planned_route(Movement movement, const Tick& tick) const {
  if (movement == Movement::surf) return duel_opponent_->surfer.route(tick);
  if (movement == Movement::melee) return melee_surfer_.route(tick);
  if (movement == Movement::shield) return Route::standing(tick.self.position);
  // The orbit and the patrol plan nothing, so our present arc is the best guess.
  return Route::along_arc({{tick.self}, tick.turn, tick.self.turn_rate}, game_.field, Route::turns);
}

ShotNote Round::note_of(Gun gun, const Shot& shot) const {
  if (gun == Gun::melee) return melee_gun_.note();
  if (gun == Gun::virtual_guns) return duel_opponent_->gun.note();
  if (gun == Gun::shield) return start_note("shield", *target_);
  return textbook_note(settings_, game_.field, *target_, shot);
}

void Round::use_spare_time() {
  for (auto& [id, other] : opponents_) other.use_spare_time();
}

Opponent& Round::opponent(BotId id) {
  OpponentRecord& record = state_.opponents.try_emplace(id, settings_, state_.models).first->second;
  return opponents_.try_emplace(id, settings_, game_, id, record, crossfire_).first->second;
}

}  // namespace epicycle
