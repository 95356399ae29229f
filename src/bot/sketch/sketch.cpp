#include "bot/sketch/sketch.hpp"

#include <algorithm>
#include <vector>

#include "epicycle/canvas.hpp"
#include "epicycle/circular.hpp"

namespace epicycle {
namespace {

// The GUI's field is black. The report gives its bots none of these colours.
const Pen enemy_pen{.color = "#A9B2BD"};
const Pen arc_pen{.color = "#FFE14D", .width = 2};
const Pen danger_pen{.color = "#FF4D5E", .width = 6};
const Pen shadow_pen{.color = "#5CE68A", .width = 8};
const Pen path_pen{.color = "#FFFFFF", .width = 2};

// A wave is drawn in this many slices between guess factors -1 and 1.
constexpr int slices = 20;
// A slice with this chance of holding the bullet is drawn in full colour.
constexpr double darkest_chance = 0.15;
// More would hide the battle.
constexpr std::size_t most_waves = 6;
// The arc's intercept is for a bullet of this power while none of ours is in the air.
constexpr double nominal_bullet = 2;

Pen faded(Pen pen, double opacity) {
  pen.opacity = opacity;
  return pen;
}

// A ring where it was last scanned, which grows with the scan's age, and its next few steps.
void draw_track(Canvas& canvas, const Track& track, int turn) {
  canvas.circle(track.position, rules::bot_radius + 4 + turn - track.scan_turn, enemy_pen);
  const Vec2 ahead = track.position + unit_vector(track.direction) * (track.speed * 5);
  canvas.line(track.position, ahead, enemy_pen);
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
  canvas.polyline(points, arc_pen);
  canvas.circle(meeting, 5, arc_pen);
  canvas.line(tick.self.position, meeting, faded(arc_pen, 0.2));
}

// The front of the wave, between two guess factors.
void draw_front(Canvas& canvas, const Wave& wave, int turn, Span span, const Pen& pen) {
  span = span & Span{-1, 1};
  if (span.empty()) return;
  const int steps = 1 + static_cast<int>((span.high - span.low) * slices / 2 - 0.01);
  std::vector<Vec2> points;
  for (int step = 0; step <= steps; ++step) {
    const double direction = wave.direction_at(std::lerp(span.low, span.high, 1.0 * step / steps));
    points.push_back(wave.source + unit_vector(direction) * wave.radius(turn + 1));
  }
  canvas.polyline(points, pen);
}

void draw_danger(Canvas& canvas, const EnemyWave& threat, int turn) {
  for (int slice = 0; slice < slices; ++slice) {
    const Span span{2.0 * slice / slices - 1, 2.0 * (slice + 1) / slices - 1};
    const double shade = std::clamp(threat.chance(span) / darkest_chance, 0.0, 1.0);
    draw_front(canvas, threat.wave, turn, span, faded(danger_pen, std::lerp(0.08, 1.0, shade)));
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

  Canvas canvas(0);
  canvas.layer("waves");
  for (const EnemyWave* threat : threats) draw_danger(canvas, *threat, tick.turn);
  canvas.layer("shadows");
  for (const EnemyWave* threat : threats) {
    for (const Span span : threat->watched({}))
      draw_front(canvas, threat->wave, tick.turn, span, shadow_pen);
  }
  canvas.layer("tracks");
  for (const Track& enemy : scene.known.enemies) draw_track(canvas, enemy, tick.turn);
  canvas.layer("arc");
  if (scene.target != nullptr) draw_arc(canvas, scene.field, tick, *scene.target);
  canvas.layer("path");
  canvas.polyline(route.points, path_pen);
  canvas.circle(route.points.back(), 3, path_pen);
  for (const Mate& mate : scene.known.mates)
    canvas.polyline(mate.route.points, faded(path_pen, 0.4));
  return canvas.svg();
}

}  // namespace epicycle
