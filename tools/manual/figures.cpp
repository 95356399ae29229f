#include <fmt/format.h>

#include <vector>

#include "bot/learning/density.hpp"
#include "bot/tracking/escape.hpp"
#include "bot/waves/wave.hpp"
#include "epicycle/circular.hpp"
#include "manual/manual.hpp"

namespace epicycle::manual {
namespace {

constexpr Field field{780, 400};
constexpr double bullet_speed = rules::bullet_speed(2);
constexpr const char* blue = R"(fill="#1f6fb2")";
constexpr const char* red = R"(fill="#c0392b")";
constexpr const char* dashed = R"(fill="none" stroke="#999" stroke-dasharray="4")";

/// A picture of the field, for a page.
class Figure {
 public:
  void circle(Vec2 at, double radius, const char* style) {
    body_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" {}/>)", at.x,
                         field.height - at.y, radius, style) +
             '\n';
  }

  void path(const std::vector<Vec2>& points, const char* style) {
    body_ += R"(<path d="M)";
    for (const Vec2 at : points) body_ += fmt::format("{:.1f} {:.1f} ", at.x, field.height - at.y);
    body_ += fmt::format(R"(" {}/>)", style) + '\n';
  }

  void label(Vec2 at, const char* text) {
    body_ +=
        fmt::format(R"(<text x="{:.0f}" y="{:.0f}">{}</text>)", at.x, field.height - at.y, text) +
        '\n';
  }

  std::string svg() const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="14" text-anchor="middle">)"
        "\n"
        R"(<rect width="{0}" height="{1}" fill="#fafafa" stroke="#999"/>)"
        "\n{2}</svg>\n",
        field.width, field.height, body_);
  }

 private:
  std::string body_;
};

}  // namespace

std::string intercept_figure() {
  constexpr Vec2 muzzle{70, 70};
  constexpr Motion enemy{{400, 90}, 15, 8};
  constexpr double turn_rate = 3.5;
  const Vec2 meeting = intercept({enemy, turn_rate, field}, muzzle, bullet_speed).position();
  const Vec2 straight = intercept({enemy, 0, field}, muzzle, bullet_speed).position();
  Figure figure;
  figure.path({enemy.position, straight}, dashed);
  figure.circle(straight, rules::bot_radius, dashed);
  figure.label(straight + Vec2{-20, -38}, "linear aim");

  Arc arc(enemy, turn_rate, field);
  const Vec2 step = (meeting - muzzle) * (bullet_speed / distance(muzzle, meeting));
  for (Vec2 tip = muzzle + step * 2; arc.position() != meeting; tip += step) {
    arc.advance();
    figure.circle(arc.position(), 2, red);
    figure.circle(tip, 2, blue);
  }
  figure.circle(muzzle, rules::bot_radius, blue);
  figure.label(muzzle + Vec2{0, -38}, "us, at the shot");
  figure.circle(enemy.position, rules::bot_radius, red);
  figure.label(enemy.position + Vec2{0, -38}, "enemy, as scanned");
  figure.circle(meeting, rules::bot_radius, R"(fill="none" stroke="#c0392b" stroke-width="2")");
  figure.label(meeting + Vec2{0, 28}, "circular aim");
  figure.label({130, 370}, "one dot for each turn");
  return figure.svg();
}

std::string wave_figure() {
  const LoggedWave wave{{.source = {150, 200},
                         .speed = bullet_speed,
                         .axis = {1, 0},
                         .range = 290,
                         .degrees_per_factor = open_escape_angle(bullet_speed)}};
  const auto at = [&](double factor, double radius) {
    return wave.source + unit_vector(wave.direction_at(factor)) * radius;
  };
  const Vec2 start = at(0, wave.range);
  const Vec2 end = at(0.55, wave.range);
  const FactorRange hit = wave.cover(end);
  Density visits = Density::around(0.55, 0.12);
  visits.add(Density::around(-0.4, 0.2), 0.6);

  Figure figure;
  std::vector<Vec2> ring;
  std::vector<Vec2> hill;
  for (std::size_t bin = bin_of(-1); bin <= bin_of(1); ++bin) {
    ring.push_back(at(factor_of_bin(bin), wave.range));
    hill.push_back(at(factor_of_bin(bin), wave.range + 40 + 1500 * visits[bin]));
  }
  for (std::size_t bin = bin_of(1); bin >= bin_of(-1); --bin) {
    hill.push_back(at(factor_of_bin(bin), wave.range + 40));
  }
  figure.path(hill, R"(fill="#e6b450")");
  figure.label({655, 290}, "what a model expects:");
  figure.label({655, 272}, "a chance for each guess factor");
  figure.path({wave.source, at(hit.low, wave.range), at(hit.high, wave.range)},
              R"(fill="#cfe0f0")");
  figure.path(ring, R"(fill="none" stroke="#1f6fb2" stroke-width="2")");
  figure.label(at(-0.62, wave.range - 40), "the wave");
  for (const double factor : {-1, 0, 1}) figure.path({wave.source, at(factor, wave.range)}, dashed);
  figure.label(at(1, 190) + Vec2{-110, 10}, "+1: as far ahead as it can get");
  figure.label(at(0, 170) + Vec2{0, -18}, "0: head-on");
  figure.label(at(-1, 190) + Vec2{-100, -22}, "-1: as far back");
  figure.label(at(0.55, 215) + Vec2{8, -34}, "+0.55: a hit");
  figure.circle(start, rules::bot_radius,
                R"(fill="#fafafa" stroke="#c0392b" stroke-dasharray="4")");
  figure.label(start + Vec2{185, -5}, "the target, when the shot was aimed");
  figure.circle(end, rules::bot_radius, red);
  figure.circle(wave.source, rules::bot_radius, blue);
  figure.label(wave.source + Vec2{-65, -5}, "the shooter");
  return figure.svg();
}

}  // namespace epicycle::manual
