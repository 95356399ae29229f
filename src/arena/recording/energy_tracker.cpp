#include "arena/recording/energy_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/game/damage.hpp"

namespace epicycle::arena {
namespace {

/// What happened to one bot's energy on one turn.
struct TurnChange {
  /// The gains and losses of the turn. Its `other` holds every loss for which the events give no
  /// amount.
  EnergyTotals change{};
  double energy = 0;
  bool hit_wall = false;
  /// These two are the bullet and the collision that could have killed the bot, should it be dead.
  std::optional<Death> by_bullet{};
  std::optional<Death> by_crash{};
};

/// Returns what the turn's events did to the energy of each bot on the field.
std::map<BotId, TurnChange> changes_of(const protocol::observer::Turn& turn) {
  std::map<BotId, TurnChange> entries;
  for (const auto& bot : turn.bots)
    entries.try_emplace(bot.id, TurnChange{.energy = bot.state.energy});
  TurnChange absent;
  const auto of = [&](BotId id) -> TurnChange& {
    return entries.contains(id) ? entries[id] : absent;
  };

  for (const Bullet& shot : turn.events.shots) of(shot.owner).change.fired += shot.power;
  for (const BotId id : turn.wall_hitters) of(id).hit_wall = true;
  for (std::size_t i = 0; i < turn.colliders.size(); ++i) {
    const Collision& crash = turn.events.collisions[i];
    TurnChange& entry = of(turn.colliders[i]);
    entry.change.rams += rules::collision_damage;
    if (!entry.by_crash) entry.by_crash = {turn.turn, Death::Cause::collision, crash.other};
    if (crash.we_rammed) {
      of(crash.other).by_crash = {turn.turn, Death::Cause::rammed, turn.colliders[i]};
    }
  }
  for (const auto& [bullet, victim, damage, energy_after] : turn.events.hits) {
    of(bullet.owner).change.paid_back += rules::bullet_refund(bullet.power);
    of(victim).change.hits += damage;
    if (energy_after < 0 && energy_after + damage > -energy_noise) {
      of(victim).by_bullet = {turn.turn, Death::Cause::bullet, bullet.owner, bullet.id};
    }
  }
  return entries;
}

/// Returns the cause of a death. The server applies damage in this order: walls, collisions,
/// bullets, inactivity.
Death death_of(const TurnChange& entry, double energy_before, int turn) {
  const EnergyTotals& change = entry.change;
  if (change.inactivity > 0 && entry.energy + change.inactivity > -energy_noise) {
    return {turn, Death::Cause::inactivity};
  }
  if (entry.by_bullet) return *entry.by_bullet;
  if (entry.hit_wall && (!entry.by_crash || energy_before - change.fired - change.walls < 0)) {
    return {turn, Death::Cause::wall};
  }
  return entry.by_crash.value_or(Death{turn});
}

void add_change(EnergyTotals& totals, TurnChange entry, int turn) {
  EnergyTotals& change = entry.change;
  if (entry.energy < 0) totals.death = death_of(entry, totals.left, turn);
  double overkill = std::max(-entry.energy, 0.0);
  for (double EnergyTotals::* loss :
       {&EnergyTotals::inactivity, &EnergyTotals::hits, &EnergyTotals::rams, &EnergyTotals::walls,
        &EnergyTotals::fired}) {
    const double unfelt = std::min(overkill, std::max(change.*loss, 0.0));
    totals.*loss += change.*loss - unfelt;
    overkill -= unfelt;
  }
  totals.other += change.other - overkill;
  totals.paid_back += change.paid_back;
  totals.left = std::max(entry.energy, 0.0);
}

}  // namespace

void EnergyTracker::add_turn(const protocol::observer::Turn& turn) {
  for (const protocol::observer::SeenBot& bot : turn.bots) {
    const BotState& state = bot.state;
    const double full = state.is_droid ? rules::droid_start_energy : rules::start_energy;
    // Bots start a round with full energy, but the recorder may have joined later.
    const double start = turn.turn == 1 && state.energy <= full ? full : state.energy;
    totals_.try_emplace(bot.id, EnergyTotals{.start = start, .left = start});
  }
  std::map<BotId, TurnChange> entries = changes_of(turn);
  std::erase_if(entries, [&](const auto& each) { return totals_[each.first].death.has_value(); });

  const bool has_gap = turn.turn - std::exchange(last_turn_, turn.turn) > 1;
  // No event reports inactivity, but its loss shows in the energy of any bot that did not hit a
  // wall or fire at full power.
  is_draining_ = is_draining_ && turn.events.hits.empty();
  for (auto& [id, entry] : entries) {
    EnergyTotals& change = entry.change;
    change.other = totals_[id].left + change.paid_back - change.fired - change.hits - change.rams -
                   entry.energy;
    if (!entry.hit_wall && change.fired < rules::max_power) {
      is_draining_ = is_same_energy(change.other, rules::inactivity_damage);
    }
  }
  for (auto& [id, entry] : entries) {
    EnergyTotals& change = entry.change;
    change.inactivity = is_draining_ ? rules::inactivity_damage : 0;
    change.other -= change.inactivity;
    // The event for hitting a wall gives no amount, and a bot that orders more than full power pays
    // for all of it. Either explains the remaining loss.
    if (!has_gap && change.other > 0 && (entry.hit_wall || change.fired >= rules::max_power)) {
      (entry.hit_wall ? change.walls : change.fired) += std::exchange(change.other, 0);
    }
    add_change(totals_[id], entry, turn.turn);
  }
}

}  // namespace epicycle::arena
