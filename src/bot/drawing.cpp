#include "bot/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "epicycle/canvas.hpp"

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
// Drawing more waves than this would hide the battle.
constexpr std::size_t most_waves = 6;
// The arc's intercept is for a bullet of this power while none of ours is in the air.
constexpr double nominal_bullet = 2;

Pen faded(Pen pen, double opacity) {
  pen.opacity = opacity;
  return pen;
}

// Draws a ring where the enemy was last scanned, which grows with the scan's age, and its velocity.
void draw_track(Canvas& canvas, const Track& track, int turn) {
  canvas.circle(track.position, rules::bot_radius + 4 + turn - track.scan_turn, enemy_pen);
  const Vec2 ahead = track.position + unit_vector(track.direction) * (track.speed * 5);
  canvas.line(track.position, ahead, enemy_pen);
}

// Draws the circular gun's prediction.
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

// Draws the front of the wave between two guess factors.
void draw_front(Canvas& canvas, const Wave& wave, int turn, FactorRange range, const Pen& pen) {
  range = range & FactorRange{-1, 1};
  if (range.empty()) return;
  const int steps = 1 + static_cast<int>((range.high - range.low) * slices / 2 - 0.01);
  std::vector<Vec2> points;
  for (int step = 0; step <= steps; ++step) {
    const double direction =
        wave.direction_at(std::lerp(range.low, range.high, 1.0 * step / steps));
    points.push_back(wave.source + unit_vector(direction) * wave.radius(turn + 1));
  }
  canvas.polyline(points, pen);
}

void draw_danger(Canvas& canvas, const EnemyWave& enemy_wave, int turn) {
  for (int slice = 0; slice < slices; ++slice) {
    const FactorRange range{2.0 * slice / slices - 1, 2.0 * (slice + 1) / slices - 1};
    const double shade = std::clamp(enemy_wave.chance(range) / darkest_chance, 0.0, 1.0);
    draw_front(canvas, enemy_wave.wave, turn, range,
               faded(danger_pen, std::lerp(0.08, 1.0, shade)));
  }
}

}  // namespace

std::string draw_thoughts(const Scene& scene, const Route& route) {
  const Tick& tick = scene.tick;
  std::vector<const EnemyWave*> enemy_waves(scene.waves.begin(), scene.waves.end());
  std::ranges::sort(enemy_waves, {}, [&](const EnemyWave* enemy_wave) {
    return enemy_wave->wave.turns_to(tick.self.position, tick.turn) /
           enemy_wave->targeting.aimed_at_us;
  });
  enemy_waves.resize(std::min(enemy_waves.size(), most_waves));

  Canvas canvas(0);
  canvas.layer("waves");
  for (const EnemyWave* enemy_wave : enemy_waves) draw_danger(canvas, *enemy_wave, tick.turn);
  canvas.layer("shadows");
  for (const EnemyWave* enemy_wave : enemy_waves) {
    for (const FactorRange range : enemy_wave->ruled_out_ranges({}))
      draw_front(canvas, enemy_wave->wave, tick.turn, range, shadow_pen);
  }
  canvas.layer("tracks");
  for (const Track& enemy : scene.known.enemies) draw_track(canvas, enemy, tick.turn);
  canvas.layer("arc");
  if (scene.target != nullptr) draw_arc(canvas, scene.field, tick, *scene.target);
  canvas.layer("path");
  canvas.polyline(route.points, path_pen);
  canvas.circle(route.points.back(), 3, path_pen);
  for (const Teammate& teammate : scene.known.teammates)
    canvas.polyline(teammate.route.points, faded(path_pen, 0.4));
  return canvas.svg();
}

}  // namespace epicycle
