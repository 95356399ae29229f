// A wave is everywhere that a bullet could be, if its direction were unknown.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "api/game/bearing.hpp"
#include "bot/tracking/features.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// A range of guess factors, empty at first.
struct Span {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  bool empty() const { return low > high; }
  double middle() const { return (low + high) / 2; }
  bool contains(double factor) const { return low <= factor && factor <= high; }
  /// The smallest span that holds both.
  friend Span operator|(Span a, Span b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }
  friend Span operator&(Span a, Span b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
  }
};

/// A guess factor is an angle from head-on, in units of the open field's escape angle, and
/// positive the way that the target was circling.
struct Wave {
  Vec2 source{};
  /// The tick whose answer fired it. It was aimed a tick earlier.
  int turn = 0;
  double power = 0;
  double speed = 0;
  /// Head-on, as a unit vector, and the distance to the target along it.
  Vec2 axis{};
  double range = 0;
  /// Degrees anticlockwise at guess factor 1, so negative for a target that circles clockwise.
  double unit = 1;
  /// The guess factors that the target can reach, given its speed and the walls.
  Span reach{};
  Features features{};
  /// Whether a bullet rides on it. One wave is sent every turn, to learn from.
  bool real = false;
  /// By how many turns `turn` may be wrong, if the shot fell between two scans.
  double doubt = 0;
  /// The guess factors that would have hit the target so far.
  Span swept{};

  /// On turn `now` the server tests a bullet from this radius to one step beyond it.
  double radius(int now) const { return (now - turn) * speed; }

  /// Whether a bot at `position` is safely inside the ring from the next turn on.
  bool has_passed(Vec2 position, int now) const {
    const double inner = radius(now + 1) - rules::bot_radius;
    return inner > 0 && dot(position - source, position - source) < inner * inner;
  }

  /// Turns until the ring reaches the centre of a bot that stays at `position`.
  double turns_to(Vec2 position, int now) const {
    return (distance(source, position) - radius(now + 1)) / speed;
  }

  double factor_of(Vec2 point) const {
    const Vec2 line = point - source;
    return quick_angle({dot(axis, line), cross(axis, line)}) / unit;
  }
  double factor_along(double direction) const {
    return relative_angle(direction - direction_of(axis)) / unit;
  }
  double direction_at(double factor) const { return direction_of(axis) + factor * unit; }

  /// The guess factors that hit a bot at `position` on turn `now`.
  Span touch(Vec2 position, int now) const {
    constexpr double size = rules::bot_radius;
    const double inner = radius(now);
    const double far = inner + speed + size;
    const double d2 = dot(position - source, position - source);
    if (d2 >= far * far || has_passed(position, now - 1)) return {};
    // A circle is widest, seen from the source, at the radius of its tangent points.
    const double r = std::clamp(std::sqrt(std::max(d2 - size * size, 0.0)), inner, inner + speed);
    const double along = r * r + d2 - size * size;
    return around(position, {along, std::sqrt(std::max(4 * r * r * d2 - along * along, 0.0))});
  }

  /// The guess factors that hit a bot which stands at `position` while the whole wave passes.
  Span cover(Vec2 position) const {
    constexpr double size = rules::bot_radius;
    const double d2 = dot(position - source, position - source);
    return around(position, {std::sqrt(std::max(d2 - size * size, 0.0)), size});
  }

  /// Half the width of the target where it was, in guess factors.
  double half_width() const { return cover(source + axis * range).high; }

 private:
  Span around(Vec2 position, Vec2 half_width) const {
    const double centre = factor_of(position);
    const double half = quick_angle(half_width) / std::abs(unit);
    return {centre - half, centre + half};
  }
};

}  // namespace epicycle
