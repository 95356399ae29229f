#include "api/game/energy_ledger.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/game/damage.hpp"

namespace epicycle {
namespace {

// Two scans of a bot that are more turns apart than this are not used to judge the orders.
constexpr int remembered_turns = 10;
// An order gets this much misfit when one tick disproves it, which outweighs many ambiguous scans.
constexpr int disproved = 100;

// Returns how unlikely it is that a bot loses this much energy with no known cause. No loss is the
// most likely, then a shot like its last one, then any other shot.
int misfit_of(double loss, double usual_power) {
  if (is_same_energy(loss, 0)) return 0;
  if (is_same_energy(loss, usual_power)) return 1;
  return could_be_a_shot(loss) ? 2 : 4;
}

}  // namespace

std::span<const EnergyChange> EnergyLedger::read(const Tick& tick, std::span<const Tick> late,
                                                 std::span<const Tick> relayed) {
  if (std::exchange(round_, tick.round) != tick.round) {
    recent_.clear();
    last_scans_.clear();
    turn_ = 0;
    own_energy_ = 0;
    is_draining_ = false;
  }
  std::erase_if(recent_, [&](const Entry& entry) {
    return entry.change.turn < tick.turn - remembered_turns;
  });
  const auto for_each_tick = [&](auto take) {
    std::ranges::for_each(relayed, take);
    std::ranges::for_each(late, take);
    take(tick);
  };

  // 1. Record what has happened, dated to the turn on which it happened.
  const std::size_t first_new = recent_.size();
  for_each_tick([this](const Tick& each) { record_events(each); });
  record_drain(tick);

  // 2. Test each order against the scans.
  for_each_tick([this](const Tick& each) {
    for (const Scan& scan : each.events.scans) {
      judge_by_hits(scan, each);
      judge_by_last_scan(scan, each.turn);
    }
  });

  // 3. Date the new changes by the order that fits best.
  const TurnOrder best = std::ranges::min(orders_, {}, &TurnOrder::misfit);
  for (TurnOrder& order : orders_)
    order.misfit = std::min(order.misfit - best.misfit, 10 * disproved);
  revealed_.clear();
  for (const Entry& entry : std::span(recent_).subspan(first_new)) {
    revealed_.push_back(best.dated(entry));
  }
  return revealed_;
}

EnergyChange EnergyLedger::TurnOrder::dated(const Entry& entry) const {
  EnergyChange change = entry.change;
  if (entry.cause == Cause::bullet) change.turn += bullet_delay;
  if (entry.cause == Cause::drain) change.turn += drain_delay;
  return change;
}

void EnergyLedger::record_events(const Tick& tick) {
  for (const Collision& collision : tick.events.collisions) {
    recent_.push_back({{collision.other, -rules::collision_damage, tick.turn}, Cause::collision});
  }
  for (const BulletHit& hit : tick.events.hits) {
    const double refund = rules::bullet_refund(hit.bullet.power);
    recent_.push_back({{hit.victim, -hit.damage, tick.turn}, Cause::bullet});
    recent_.push_back({{hit.bullet.owner, refund, tick.turn}, Cause::bullet});
  }
}

// The inactivity drain is detected from our own energy. It cannot be predicted, since in a melee we
// do not see all the hits that postpone it.
void EnergyLedger::record_drain(const Tick& tick) {
  const Events& events = tick.events;
  double loss = std::exchange(own_energy_, tick.self.energy) - tick.self.energy -
                rules::collision_damage * static_cast<double>(events.collisions.size());
  for (const Bullet& shot : events.shots) loss -= shot.power;
  // A wall hit or a missing tick hides an unknown loss. The drain is then assumed to continue if it
  // was running, and not to start if it was not.
  const int turns = tick.turn - std::exchange(turn_, tick.turn);
  const bool is_felt = turns == 1 && !events.hit_wall
                           ? is_same_energy(loss, rules::inactivity_damage)
                           : is_draining_;
  is_draining_ = is_felt && events.hits.empty();
  if (!is_draining_) return;
  for (int turn = tick.turn - std::min(turns, remembered_turns) + 1; turn <= tick.turn; ++turn) {
    recent_.push_back({{EnergyChange::everyone, -rules::inactivity_damage, turn}, Cause::drain});
  }
}

// A hit reports the energy that its victim has left. A scan on the same turn shows either that
// energy or the energy before the hit, which tells the order for certain.
void EnergyLedger::judge_by_hits(const Scan& scan, const Tick& tick) {
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim != scan.id) continue;
    const bool shows_hit = is_same_energy(scan.energy, hit.victim_energy);
    const bool lacks_hit = is_same_energy(scan.energy, hit.victim_energy + hit.damage);
    for (TurnOrder& order : orders_) {
      if (order.bullet_delay == 0 ? lacks_hit : shows_hit) order.misfit += disproved;
    }
  }
}

// A refund and the drain report no energy, so they are looked for in the change between two scans.
void EnergyLedger::judge_by_last_scan(const Scan& scan, int turn) {
  LastScan& last = last_scans_[scan.id];
  if (turn <= last.turn) return;
  if (last.turn > 0 && turn - last.turn <= remembered_turns) {
    // Under each order, this is the loss of energy that no known cause explains.
    std::array<double, order_count> losses{};
    losses.fill(last.energy - scan.energy);
    for (const Entry& entry : recent_) {
      if (!entry.change.affects(scan.id)) continue;
      for (std::size_t i = 0; i < order_count; ++i) {
        const int shown_on = orders_[i].dated(entry).turn;
        if (shown_on > last.turn && shown_on <= turn) losses[i] += entry.change.amount;
      }
    }
    std::size_t best = 0;
    for (std::size_t i = 0; i < order_count; ++i) {
      orders_[i].misfit += misfit_of(losses[i], last.power);
      if (orders_[i].misfit < orders_[best].misfit) best = i;
    }
    if (could_be_a_shot(losses[best])) last.power = losses[best];
  }
  last.turn = turn;
  last.energy = scan.energy;
}

}  // namespace epicycle
