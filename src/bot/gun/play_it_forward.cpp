#include "bot/gun/play_it_forward.hpp"

#include <algorithm>

#include "bot/tracking/interpolate.hpp"

namespace epicycle {
namespace {

// The features need some bullet, and the same one makes moments comparable.
constexpr double nominal_power = 2;

}  // namespace

PlayItForward::PlayItForward(const MeleeSettings& settings, const Metric& metric,
                             const Field& field)
    : settings_(settings),
      field_(field),
      capacity_(metric.capacity()),
      knn_(metric, static_cast<std::size_t>(settings.neighbours)) {}

void PlayItForward::extend(History& stretch, const Track& enemy, Vec2 rival) {
  const bool continues =
      !stretch.empty() && enemy.scan_turn - stretch.latest().turn <= settings_.longest_gap;
  if (continues) {
    const Moment from = stretch.latest();
    const int turns = enemy.scan_turn - from.turn;
    for (int turn = 1; turn < turns; ++turn) {
      const Motion between = interpolate(from, enemy, turns, static_cast<double>(turn) / turns);
      stretch.add({between, from.turn + turn, rival});
      steps_.push_back(between.position);
    }
  } else {
    stretch = {};
    for (auto open = anchors_.rbegin(); open != anchors_.rend() && !open->stretch_end; ++open) {
      open->stretch_end = last_step();
    }
  }
  stretch.add({enemy, enemy.scan_turn, rival});
  steps_.push_back(enemy.position);

  const Moment& now = stretch.latest();
  scan_turn_ = now.turn;
  features_ = launch_wave(field_, stretch, {now.turn + 1, rival, nominal_power}).features;
  knn_.add(features_);
  anchors_.push_back({last_step(), {}, unit_vector(now.direction) * now.gear, now.side});
  if (anchors_.size() > capacity_) anchors_.pop_front();
  if (const std::size_t unused = anchors_.front().step - dropped_steps_;
      unused > steps_.size() / 4) {
    steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(unused));
    dropped_steps_ += unused;
  }
}

std::vector<PlayItForward::Replay> PlayItForward::replays_for(const Shot& shot) const {
  const Anchor& now = anchors_.back();
  const Vec2 line = shot.muzzle - steps_.back();
  const Vec2 muzzle{dot(now.course, line), cross(now.course, line) * now.side};
  const std::vector<Knn::Neighbour> neighbours = knn_.nearest(features_);
  std::vector<Replay> replays;
  replays.reserve(neighbours.size());
  for (const Knn::Neighbour& neighbour : neighbours) {
    const Anchor& anchor = anchors_[anchors_.size() - (knn_.added() - neighbour.serial)];
    const std::span steps = std::span(steps_).subspan(
        anchor.step - dropped_steps_, anchor.stretch_end.value_or(last_step()) - anchor.step + 1);
    replays.push_back({&anchor, neighbour.weight, steps,
                       steps.front() + rotated({muzzle.x, muzzle.y * anchor.side}, anchor.course),
                       static_cast<std::size_t>(shot.turn - scan_turn_) + 1});
  }
  return replays;
}

std::vector<PlayItForward::Landing> PlayItForward::play_forward(const Shot& shot) const {
  std::vector<Landing> landings;
  if (anchors_.empty() || shot.turn < scan_turn_) return landings;
  std::vector<Replay> replays = replays_for(shot);
  const double speed = rules::bullet_speed(shot.power);
  const double per_closing_speed = 1 / (speed + rules::max_speed);
  const int age = shot.turn - scan_turn_;
  // A leap of each replay before the next of any, so that they wait for memory together.
  for (bool goes_on = true; goes_on;) {
    goes_on = false;
    for (Replay& replay : replays) {
      if (replay.step >= replay.steps.size()) continue;
      const double gap = distance(replay.steps[replay.step], replay.muzzle) -
                         (static_cast<int>(replay.step) - age + 1) * speed;
      // It cannot be caught any sooner than if it drove straight at the bullet.
      const int leap = std::max(static_cast<int>(gap * per_closing_speed + 0.999999), 0);
      replay.step += static_cast<std::size_t>(leap);
      goes_on |= leap > 0;
    }
  }

  // Those that end before the bullet arrives, or would take the enemy out of the field, are left
  // out.
  const Anchor& now = anchors_.back();
  double total = 0;
  landings.reserve(replays.size());
  for (const auto& [anchor, weight, steps, muzzle, step] : replays) {
    if (step >= steps.size()) continue;
    const Vec2 moved = steps[step] - steps.front();
    const Vec2 own{dot(anchor->course, moved),
                   cross(anchor->course, moved) * anchor->side * now.side};
    const Vec2 position = steps_.back() + rotated(own, now.course);
    const Vec2 outside = position - rules::nearest_fit(field_, position);
    if (dot(outside, outside) > rules::bot_radius * rules::bot_radius) continue;
    landings.push_back({position, weight});
    total += weight;
  }
  for (Landing& landing : landings) landing.weight /= total;
  return landings;
}

}  // namespace epicycle
