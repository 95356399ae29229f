#include "gun/crowd_gunner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "gun/circular_gun.hpp"
#include "gun/power.hpp"

namespace epicycle {
namespace {

constexpr int bins = 720;
constexpr double bins_a_degree = bins / 360.0;
// The gun starts to swing this many turns before it is cool.
constexpr int early_turns = 7;
// The circular prediction counts for as much as this many replays.
constexpr double circular_replays = 2;
// A shot is worth this much less for each turn that the gun needs to get to it.
constexpr double delay_discount = 0.93;
// A prediction is trusted half as much at this distance.
constexpr double doubtful_distance = 1000;
// A shot from afar may spend this share of our energy.
constexpr double energy_share = 0.05;
// In degrees.
constexpr double aim_tolerance = 0.5;

using Chances = std::array<float, bins>;

void add_landing(Chances& chances, Vec2 line, double weight) {
  const double middle = (quick_angle(line) + 360) * bins_a_degree;
  const double half = half_width(length(line)) * bins_a_degree + 0.5;
  for (int bin = static_cast<int>(std::ceil(middle - half)); bin <= middle + half; ++bin) {
    // Higher in the middle, which is the best place to aim when predictions are a little off.
    const double off = (bin - middle) / half;
    chances[bin % bins] += static_cast<float>(weight * (1 - off * off / 2));
  }
}

Vec2 nearest_rival(const Track& enemy, std::span<const Track> enemies, Vec2 us) {
  Vec2 nearest = us;
  for (const Track& other : enemies) {
    if (other.id != enemy.id &&
        distance(other.position, enemy.position) < distance(nearest, enemy.position)) {
      nearest = other.position;
    }
  }
  return nearest;
}

}  // namespace

CrowdGunner::CrowdGunner(const Settings& settings, const Calibration& calibration, Game game)
    : settings_(settings), view_(calibration.main_gun), game_(std::move(game)) {}

void CrowdGunner::observe(const Tick& tick, std::span<const Track> enemies) {
  if (!settings_.melee.replays) return;
  for (const Track& enemy : enemies) {
    if (enemy.scan_turn != tick.turn) continue;
    Trail& trail = trails_.try_emplace(enemy.id, view_, game_.field).first->second;
    trail.extend(enemy, tick.round, nearest_rival(enemy, enemies, tick.self.position));
  }
}

void CrowdGunner::work(const Tick& tick, std::span<const Track> enemies, Vec2 next_position,
                       Intent& intent) {
  const BotState& self = tick.self;
  const bool fires = aim_.is_due(tick, aim_tolerance);
  if (fires)
    intent.firepower =
        affordable_power(settings_.power, aim_.power, self.energy, rules::start_energy);

  const int hot_turns = static_cast<int>(std::ceil(self.gun_heat / game_.gun_cooling_rate));
  if (!fires && (hot_turns <= 1 || hot_turns == early_turns)) {
    const Shot shot{tick.turn + std::max(hot_turns, 1), next_position, choose_power(self, enemies)};
    const std::optional<double> direction =
        shot.power > 0 ? choose_direction(self, enemies, shot) : std::nullopt;
    if (direction) aim_ = {hot_turns <= 1 ? shot.turn : 0, *direction, shot.power};
  }
  intent.gun_turn_rate = gun_turn_towards(self, aim_.direction);
}

// Energy is what outlasts the others, so it is spent only where it is likely to come back.
double CrowdGunner::choose_power(const BotState& self, std::span<const Track> enemies) const {
  const auto range_to = [&](const Track& enemy) { return distance(self.position, enemy.position); };
  const Track nearest = std::ranges::min(enemies, {}, range_to);
  const double range = range_to(nearest);
  const double by_energy =
      range < settings_.power.near_distance ? rules::max_power : self.energy * energy_share;
  const double power =
      std::min({settings_.power.max, settings_.melee.full_power_distance * rules::max_power / range,
                by_energy});
  return affordable_power(settings_.power, power, self.energy, nearest.energy);
}

std::optional<double> CrowdGunner::choose_direction(const BotState& self,
                                                    std::span<const Track> enemies,
                                                    const Shot& shot) const {
  Chances miss;
  miss.fill(1);
  for (const Track& enemy : enemies) {
    if (shot.turn - enemy.scan_turn > settings_.gun.hold_fire_turns) continue;
    const auto trail = trails_.find(enemy.id);
    std::vector<Trail::Landing> landings;
    if (trail != trails_.end()) landings = trail->second.play_forward(shot);
    const double circular_share =
        circular_replays / (circular_replays + static_cast<double>(landings.size()));

    Chances hit{};
    add_landing(hit, aim_point(settings_.gun, game_.field, enemy, shot) - shot.muzzle,
                circular_share);
    for (const auto& [position, weight] : landings)
      add_landing(hit, position - shot.muzzle, weight * (1 - circular_share));
    const auto trust =
        static_cast<float>(1 / (1 + distance(shot.muzzle, enemy.position) / doubtful_distance));
    for (int bin = 0; bin < bins; ++bin) miss[bin] *= 1 - trust * hit[bin];
  }

  const double free_turns = std::max(self.gun_heat / game_.gun_cooling_rate, 1.0);
  std::optional<double> best;
  double best_worth = 0;
  for (int bin = 0; bin < bins; ++bin) {
    if (1 - miss[bin] <= best_worth) continue;
    const double direction = bin / bins_a_degree;
    const double turns =
        std::abs(relative_angle(direction - self.gun_direction)) / rules::max_gun_turn_rate;
    const double worth =
        (1 - miss[bin]) * std::pow(delay_discount, std::max(std::ceil(turns - free_turns), 0.0));
    if (worth <= best_worth) continue;
    best = direction;
    best_worth = worth;
  }
  return best;
}

}  // namespace epicycle
