#include "arena/sparring/tracker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/game/damage.hpp"

namespace epicycle::arena::sparring {
namespace {

/// A bot that has not been scanned for this many turns is forgotten. A radar that turns with the
/// gun needs 18 for a full circle.
constexpr int forget_turns = 20;

template <typename Record>
Record& record_of(std::vector<Record>& records, BotId id) {
  const auto known = std::ranges::find(records, id, &Record::id);
  Record& record = known != records.end() ? *known : records.emplace_back();
  record.id = id;
  return record;
}

/// Returns the power of the shot that explains the enemy's loss of energy since the last turn, or 0
/// if no shot does.
double infer_shot(const Enemy& enemy, const Scan& scan, const Field& field) {
  double loss = enemy.energy - scan.energy;
  if (scan.speed == 0 && enemy.speed != 0 && touches_wall(field, scan.position)) {
    loss -= rules::wall_damage(std::min(std::abs(enemy.speed) + 1, rules::max_speed));
  }
  return could_be_a_shot(loss) ? loss : 0;
}

}  // namespace

void Track::update(const Motion& motion, int now) {
  const double gap = now - turn;
  if (turn > 0 && gap > 0) {
    turn_rate = relative_angle(motion.direction - direction) / gap;
    acceleration = (std::abs(motion.speed) - std::abs(speed)) / gap;
  }
  if (turn == 0 || motion.direction != direction) heading = unit_vector(motion.direction);
  if (acceleration < 0) slowed_turn = now;
  if (motion.speed * gear < 0) {
    gear = -gear;
    reversed_turn = now;
  }
  static_cast<Motion&>(*this) = motion;
  turn = now;
  drift += (velocity() - drift) * 0.15;
}

Tracker::Tracker(Game terms, std::uint64_t seed) : game(std::move(terms)), random(seed) {}

void Tracker::update(const Tick& latest) {
  tick = &latest;
  if (latest.turn <= me.turn) {
    me = {};
    enemies.clear();
    teammates.clear();
  }
  me_two_turns_ago = std::exchange(me_last_turn, me);
  me.update(latest.self, latest.turn);

  for (Enemy& enemy : enemies) enemy.shot_power = 0;
  // The energy changes that this turn's scans already include are applied before the scans, and the
  // rest after them. A scan then differs from the expected energy only if the enemy fired.
  const std::span<const EnergyChange> changes = ledger_.read(latest);
  for (const EnergyChange& change : changes) {
    if (change.turn <= latest.turn) apply_energy_change(change);
  }
  for (const Scan& scan : latest.events.scans) {
    if (std::ranges::count(game.teammates, scan.id) == 0) {
      see_enemy(scan);
    } else {
      record_of(teammates, scan.id).update(scan, latest.turn);
    }
  }
  for (const EnergyChange& change : changes) {
    if (change.turn > latest.turn) apply_energy_change(change);
  }
  shots_fired += static_cast<double>(latest.events.shots.size());
  for (const BulletHit& hit : latest.events.hits) {
    if (hit.bullet.owner == game.my_id) ++shots_landed;
  }
  const auto is_gone = [&](const Track& track) {
    return track.energy < 0 || latest.turn - track.turn > forget_turns;
  };
  std::erase_if(enemies, is_gone);
  std::erase_if(teammates, is_gone);
}

void Tracker::see_enemy(const Scan& scan) {
  Enemy& enemy = record_of(enemies, scan.id);
  if (enemy.turn > 0 && enemy.turn == tick->turn - 1) {
    enemy.shot_power = infer_shot(enemy, scan, field());
  }
  enemy.previous_position = enemy.position;
  enemy.update(scan, tick->turn);
  enemy.energy = scan.energy;
}

void Tracker::apply_energy_change(const EnergyChange& change) {
  for (Enemy& enemy : enemies) {
    if (change.affects(enemy.id)) enemy.energy += change.amount;
  }
}

const Enemy* Tracker::target() const {
  if (gangs_up && !teammates.empty() && !enemies.empty()) {
    // Energy is compared in steps of 20, so that teammates whose scans have different ages mostly
    // agree.
    return &*std::ranges::min_element(enemies, {}, [](const Enemy& enemy) {
      return std::pair(std::ceil(enemy.energy / 20), enemy.id);
    });
  }
  // The target is the nearest enemy, assuming that each has driven away at full speed since it was
  // scanned.
  const auto nearest = std::ranges::min_element(enemies, {}, [this](const Enemy& enemy) {
    return distance(me.position, enemy.position) + rules::max_speed * (me.turn - enemy.turn);
  });
  return nearest == enemies.end() ? nullptr : &*nearest;
}

}  // namespace epicycle::arena::sparring
