#include "bot/melee/play_it_forward.hpp"

#include <algorithm>

#include "api/game/interpolate.hpp"
#include "bot/waves/wave.hpp"

namespace epicycle {
namespace {

const Setting<int> melee_neighbours(
    "melee.neighbours", 70, {1, 300},
    "How many similar moments of an enemy's past the melee gun replays for a shot.",
    Tag::auto_gun | Tag::per_game);

const Setting<int> melee_longest_gap("melee.longest_gap", 12, {1, 40},
                                     "Turns between two scans beyond which an enemy's path is too "
                                     "unsure for the melee gun to replay.",
                                     Tag::auto_gun);

// The features need some bullet, and the same one makes moments comparable.
constexpr double nominal_power = 2;

}  // namespace

PlayItForward::PlayItForward(const Settings& settings, const Metric& metric, const Field& field)
    : settings_(settings),
      field_(field),
      capacity_(metric.capacity()),
      knn_(metric, static_cast<std::size_t>(settings[melee_neighbours])) {}

void PlayItForward::extend(History& recent_path, const Track& enemy, Vec2 rival) {
  const bool continues = !recent_path.empty() && enemy.scan_turn - recent_path.latest().turn <=
                                                     settings_[melee_longest_gap];
  if (continues) {
    const Moment from = recent_path.latest();
    const int turns = enemy.scan_turn - from.turn;
    for (int turn = 1; turn < turns; ++turn) {
      const Motion between = interpolate(from, enemy, turns, static_cast<double>(turn) / turns);
      recent_path.add({between, from.turn + turn, rival});
      steps_.push_back(between.position);
    }
  } else {
    recent_path = {};
    for (auto open = start_points_.rbegin(); open != start_points_.rend() && !open->path_end;
         ++open) {
      open->path_end = last_step();
    }
  }
  recent_path.add({enemy, enemy.scan_turn, rival});
  steps_.push_back(enemy.position);

  const Moment& now = recent_path.latest();
  scan_turn_ = now.turn;
  features_ = launch_wave(field_, recent_path, {now.turn + 1, rival, nominal_power}).features;
  knn_.add(features_);
  start_points_.push_back({last_step(), {}, unit_vector(now.direction) * now.gear, now.side});
  if (start_points_.size() > capacity_) start_points_.pop_front();
  if (const std::size_t unused = start_points_.front().step - dropped_steps_;
      unused > steps_.size() / 4) {
    steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(unused));
    dropped_steps_ += unused;
  }
}

std::vector<PlayItForward::Replay> PlayItForward::replays_for(const Shot& shot) const {
  const StartPoint& now = start_points_.back();
  const Vec2 line = shot.muzzle - steps_.back();
  const Vec2 muzzle{dot(now.course, line), cross(now.course, line) * now.side};
  const std::vector<Knn::Neighbour> neighbours = knn_.nearest(features_);
  std::vector<Replay> replays;
  replays.reserve(neighbours.size());
  for (const Knn::Neighbour& neighbour : neighbours) {
    const StartPoint& start =
        start_points_[start_points_.size() - (knn_.added() - neighbour.serial)];
    const std::span steps = std::span(steps_).subspan(
        start.step - dropped_steps_, start.path_end.value_or(last_step()) - start.step + 1);
    replays.push_back({&start, neighbour.weight, steps,
                       steps.front() + rotated({muzzle.x, muzzle.y * start.side}, start.course),
                       static_cast<std::size_t>(shot.turn - scan_turn_) + 1});
  }
  return replays;
}

std::vector<PlayItForward::Endpoint> PlayItForward::play_forward(const Shot& shot) const {
  std::vector<Endpoint> endpoints;
  if (start_points_.empty() || shot.turn < scan_turn_) return endpoints;
  std::vector<Replay> replays = replays_for(shot);
  const double speed = rules::bullet_speed(shot.power);
  const double per_closing_speed = 1 / (speed + rules::max_speed);
  const int age = shot.turn - scan_turn_;
  // Each replay leaps ahead once before any leaps again, so that they all wait for memory together.
  for (bool goes_on = true; goes_on;) {
    goes_on = false;
    for (Replay& replay : replays) {
      if (replay.step >= replay.steps.size()) continue;
      const double gap = distance(replay.steps[replay.step], replay.muzzle) -
                         (static_cast<int>(replay.step) - age + 1) * speed;
      // The enemy cannot be caught any sooner than if it drove straight at the bullet.
      const int leap = std::max(static_cast<int>(gap * per_closing_speed + 0.999999), 0);
      replay.step += static_cast<std::size_t>(leap);
      goes_on |= leap > 0;
    }
  }

  // Replays that end before the bullet arrives, or would take the enemy out of the field, are left
  // out.
  const StartPoint& now = start_points_.back();
  double total = 0;
  endpoints.reserve(replays.size());
  for (const auto& [start, weight, steps, muzzle, step] : replays) {
    if (step >= steps.size()) continue;
    const Vec2 moved = steps[step] - steps.front();
    const Vec2 own{dot(start->course, moved), cross(start->course, moved) * start->side * now.side};
    const Vec2 position = steps_.back() + rotated(own, now.course);
    const Vec2 outside = position - rules::nearest_fit(field_, position);
    if (dot(outside, outside) > rules::bot_radius * rules::bot_radius) continue;
    endpoints.push_back({position, weight});
    total += weight;
  }
  for (Endpoint& endpoint : endpoints) endpoint.weight /= total;
  return endpoints;
}

}  // namespace epicycle
