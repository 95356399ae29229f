// Prints docs/intercept.svg: one shot at a turning bot, as the real predictor works it out.
#include <fmt/format.h>

#include "tracking/predictor.hpp"

namespace epicycle {
namespace {

constexpr Field field{780, 400};
constexpr Vec2 muzzle{70, 70};
constexpr Motion enemy{{400, 90}, 15, 8};
constexpr double turn_rate = 3.5;
constexpr double bullet_speed = rules::bullet_speed(2);

void circle(Vec2 at, double radius, const char* style) {
  fmt::print(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" {}/>)"
             "\n",
             at.x, field.height - at.y, radius, style);
}

void line(Vec2 from, Vec2 to, const char* style) {
  fmt::print(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" {}/>)"
             "\n",
             from.x, field.height - from.y, to.x, field.height - to.y, style);
}

void label(Vec2 at, const char* text) {
  fmt::print(R"(<text x="{:.0f}" y="{:.0f}">{}</text>)"
             "\n",
             at.x, field.height - at.y, text);
}

void draw() {
  fmt::print(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="14" text-anchor="middle">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="#fafafa" stroke="#999"/>)"
      "\n",
      field.width, field.height);
  const Vec2 meeting = intercept({enemy, turn_rate, field}, muzzle, bullet_speed).position();
  const Vec2 straight = intercept({enemy, 0, field}, muzzle, bullet_speed).position();

  line(enemy.position, straight, R"(stroke="#999" stroke-dasharray="4")");
  circle(straight, rules::bot_radius, R"(fill="none" stroke="#999" stroke-dasharray="4")");
  label(straight + Vec2{-20, -38}, "linear aim");

  Arc arc(enemy, turn_rate, field);
  const Vec2 step = (meeting - muzzle) * (bullet_speed / distance(muzzle, meeting));
  for (Vec2 tip = muzzle + step * 2; arc.position() != meeting; tip += step) {
    arc.advance();
    circle(arc.position(), 2, R"(fill="#c0392b")");
    circle(tip, 2, R"(fill="#1f6fb2")");
  }
  circle(muzzle, rules::bot_radius, R"(fill="#1f6fb2")");
  label(muzzle + Vec2{0, -38}, "us, at the shot");
  circle(enemy.position, rules::bot_radius, R"(fill="#c0392b")");
  label(enemy.position + Vec2{0, -38}, "enemy, as scanned");
  circle(meeting, rules::bot_radius, R"(fill="none" stroke="#c0392b" stroke-width="2")");
  label(meeting + Vec2{0, 28}, "circular aim");
  label({130, 370}, "one dot for each turn");
  fmt::print("</svg>\n");
}

}  // namespace
}  // namespace epicycle

int main() try {
  epicycle::draw();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "epicycle-figure: %s\n", error.what());
  return 1;
}
