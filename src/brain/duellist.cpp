#include "brain/duellist.hpp"

#include <cmath>

namespace epicycle {
namespace {

// An enemy is a rammer if it closes at this speed over a hundred turns or so, or would reach us in
// this many turns.
constexpr double ramming_speed = 3.5;
constexpr double aggression_rate = 0.01;
constexpr double ramming_turns = 25;

}  // namespace

Duellist::Duellist(const Settings& settings, ModelTable models, const Game& game, BotId enemy)
    : settings_(settings.surf),
      duel_(game, enemy),
      surfer_(settings, models),
      gunner_(settings, models),
      shield_policy_(settings) {}

void Duellist::observe(const Tick& tick, const Track* enemy) {
  if (duel_.stage() == Duel::Stage::melee) duel_.set_stage(Duel::Stage::fight);
  duel_.update(tick, enemy);
  if (!duel_.in_contact()) return;
  surfer_.observe(duel_, tick);
  gunner_.observe(duel_);
  mode_ = choose_mode(tick);
  duel_.set_stage(mode_ == Mode::shield ? Duel::Stage::shield : Duel::Stage::fight);
}

void Duellist::watch(const Tick& tick, const Track* enemy, std::span<const Tick> relayed,
                     const KnownBots& known) {
  duel_.set_stage(Duel::Stage::melee);
  duel_.update(tick, enemy, relayed);
  if (duel_.in_contact()) surfer_.observe(duel_, tick, known);
}

Duellist::Mode Duellist::choose_mode(const Tick& tick) {
  const Motion& enemy = duel_.enemy();
  const Vec2 us = tick.self.position;
  const double closing =
      enemy.speed * dot(unit_vector(enemy.direction), unit_towards(enemy.position, us));
  aggression_ = std::lerp(aggression_, closing, aggression_rate);
  const bool pursued =
      settings_.anti_ram &&
      (aggression_ > ramming_speed || distance(enemy.position, us) < ramming_turns * closing);

  if (shield_policy_.update(duel_, tick, shield_, pursued)) return Mode::shield;
  return pursued ? Mode::flee : Mode::surf;
}

Intent Duellist::drive(const Tick& tick) {
  if (mode_ == Mode::shield) return shield_.play(duel_, tick);
  return surfer_.drive(duel_, tick, mode_ == Mode::flee);
}

void Duellist::work_gun(const Tick& tick, const Track& enemy, Vec2 next_position, Random& random,
                        Intent& intent) {
  const Outlook outlook{
      next_position, surfer_.destination(tick.self.position),
      [&](const Flight& flight) { return surfer_.shelter(duel_.game().field, flight); }};
  gunner_.work(duel_, tick, enemy, outlook, random, intent);
}

}  // namespace epicycle
