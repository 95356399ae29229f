#include "gun/play_it_forward.hpp"

#include <algorithm>

#include "tracking/interpolate.hpp"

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
  for (; dropped_steps_ < anchors_.front().step; ++dropped_steps_) steps_.pop_front();
}

std::vector<PlayItForward::Landing> PlayItForward::play_forward(const Shot& shot) const {
  std::vector<Landing> landings;
  if (anchors_.empty() || shot.turn < scan_turn_) return landings;
  double total = 0;
  for (const Knn::Neighbour& neighbour : knn_.nearest(features_)) {
    const Anchor& anchor = anchors_[anchors_.size() - (knn_.added() - neighbour.serial)];
    if (const std::optional<Vec2> position = replay(anchor, shot)) {
      landings.push_back({*position, neighbour.weight});
      total += landings.back().weight;
    }
  }
  for (Landing& landing : landings) landing.weight /= total;
  return landings;
}

// The steps after the anchor, turned and if need be mirrored to start as the enemy is now. There is
// no result if they end before the bullet arrives, or would take the enemy out of the field.
std::optional<Vec2> PlayItForward::replay(const Anchor& anchor, const Shot& shot) const {
  const Anchor& now = anchors_.back();
  const Vec2 origin = steps_[anchor.step - dropped_steps_];
  const double speed = rules::bullet_speed(shot.power);
  const double per_closing_speed = 1 / (speed + rules::max_speed);
  const Vec2 start = steps_.back();
  const int age = shot.turn - scan_turn_;
  const auto turns = static_cast<int>(anchor.stretch_end.value_or(last_step()) - anchor.step);

  for (int turn = age + 1; turn <= turns;) {
    const Vec2 moved =
        steps_[anchor.step - dropped_steps_ + static_cast<std::size_t>(turn)] - origin;
    const Vec2 own{dot(anchor.course, moved), cross(anchor.course, moved) * anchor.side * now.side};
    const Vec2 position = start + rotated(own, now.course);
    const double gap = distance(position, shot.muzzle) - (turn - age + 1) * speed;
    if (gap > 0) {
      // It cannot be caught any sooner than if it drove straight at the bullet.
      turn += 1 + static_cast<int>(gap * per_closing_speed);
      continue;
    }
    if (distance(position, rules::nearest_fit(field_, position)) > rules::bot_radius) break;
    return position;
  }
  return std::nullopt;
}

}  // namespace epicycle
