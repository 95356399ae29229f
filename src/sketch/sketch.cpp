#include "sketch/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "tracking/predictor.hpp"

namespace epicycle {
namespace {

// The GUI's field is black.
constexpr std::string_view enemy_colour = "#FF9F6B";
constexpr std::string_view arc_colour = "#FFD166";
constexpr std::string_view danger_colour = "#FF4D5E";
constexpr std::string_view shadow_colour = "#5CE68A";
constexpr std::string_view path_colour = "#6FD3FF";

// A wave is drawn in this many slices between guess factors -1 and 1.
constexpr int slices = 20;
// A slice with this chance of holding the bullet is drawn in full colour.
constexpr double darkest_chance = 0.15;
// More would hide the battle.
constexpr std::size_t most_waves = 6;
// The arc's intercept is for a bullet of this power while none of ours is in the air.
constexpr double nominal_bullet = 2;

class Canvas {
 public:
  template <typename... Values>
  void add(fmt::format_string<Values...> text, Values&&... values) {
    svg_ += fmt::format(text, std::forward<Values>(values)...);
  }

  /// Draws what `body` adds with one pen.
  void group(std::string_view name, std::string_view colour, int width, auto body) {
    add(R"(<g class="{}" fill="none" stroke="{}" stroke-width="{}">)", name, colour, width);
    body();
    add("</g>");
  }

  void line(std::span<const Vec2> points, double opacity = 1) {
    add(R"(<polyline points=")");
    for (const Vec2 point : points) add("{:.0f},{:.0f} ", point.x, point.y);
    add(R"(" opacity="{:.2f}"/>)", opacity);
  }

  void circle(Vec2 centre, double radius) {
    add(R"(<circle cx="{:.0f}" cy="{:.0f}" r="{:.0f}"/>)", centre.x, centre.y, radius);
  }

  std::string finish() && { return std::move(svg_) + "</svg>"; }

 private:
  std::string svg_ = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5000 5000">)";
};

// A ring where it was last scanned, which grows with the scan's age, and its next few steps.
void draw_track(Canvas& canvas, const Track& track, int turn) {
  canvas.circle(track.position, rules::bot_radius + 4 + turn - track.scan_turn);
  const Vec2 ahead = track.position + unit_vector(track.direction) * (track.speed * 5);
  canvas.line(std::array{track.position, ahead});
}

void draw_arc(Canvas& canvas, const Field& field, const Tick& tick, const Track& target) {
  const double speed =
      rules::bullet_speed(tick.bullets.empty() ? nominal_bullet : tick.bullets.back().power);
  Arc arc({target.position, target.direction, target.steady_speed}, target.turn_rate, field);
  arc.advance(tick.turn - target.scan_turn);
  const Vec2 meeting = intercept(arc, tick.self.position, speed).position();

  std::vector<Vec2> points;
  for (int turn = 1; turn * speed < distance(tick.self.position, meeting); turn += 3) {
    points.push_back(arc.position());
    arc.advance(3);
  }
  points.push_back(meeting);
  canvas.line(points);
  canvas.circle(meeting, 5);
  canvas.line(std::array{tick.self.position, meeting}, 0.2);
}

// The front of the wave, between two guess factors.
void draw_front(Canvas& canvas, const Wave& wave, int turn, Span span, double opacity) {
  span = span & Span{-1, 1};
  if (span.empty()) return;
  const int steps = 1 + static_cast<int>((span.high - span.low) * slices / 2 - 0.01);
  std::vector<Vec2> points;
  for (int step = 0; step <= steps; ++step) {
    const double direction = wave.direction_at(std::lerp(span.low, span.high, 1.0 * step / steps));
    points.push_back(wave.source + unit_vector(direction) * wave.radius(turn + 1));
  }
  canvas.line(points, opacity);
}

void draw_danger(Canvas& canvas, const EnemyWave& threat, int turn) {
  for (int slice = 0; slice < slices; ++slice) {
    const Span span{2.0 * slice / slices - 1, 2.0 * (slice + 1) / slices - 1};
    const double shade = std::clamp(threat.chance(span) / darkest_chance, 0.0, 1.0);
    draw_front(canvas, threat.wave, turn, span, std::lerp(0.08, 1.0, shade));
  }
}

}  // namespace

std::string sketch(const Scene& scene, const Route& route) {
  const Tick& tick = scene.tick;
  std::vector<const EnemyWave*> threats(scene.waves.begin(), scene.waves.end());
  std::ranges::sort(threats, {}, [&](const EnemyWave* threat) {
    return threat->wave.turns_to(tick.self.position, tick.turn) / threat->targeting.aimed_at_us;
  });
  threats.resize(std::min(threats.size(), most_waves));

  Canvas canvas;
  canvas.group("waves", danger_colour, 6, [&] {
    for (const EnemyWave* threat : threats) draw_danger(canvas, *threat, tick.turn);
  });
  canvas.group("shadows", shadow_colour, 8, [&] {
    for (const EnemyWave* threat : threats) {
      for (const Span span : threat->watched({}))
        draw_front(canvas, threat->wave, tick.turn, span, 1);
    }
  });
  canvas.group("tracks", enemy_colour, 1, [&] {
    for (const Track& enemy : scene.known.enemies) draw_track(canvas, enemy, tick.turn);
  });
  canvas.group("arc", arc_colour, 2, [&] {
    if (scene.target != nullptr) draw_arc(canvas, scene.field, tick, *scene.target);
  });
  canvas.group("path", path_colour, 2, [&] {
    canvas.line(route.points);
    canvas.circle(route.points.back(), 3);
    for (const Mate& mate : scene.known.mates) canvas.line(mate.route.points, 0.4);
  });
  return std::move(canvas).finish();
}

}  // namespace epicycle
