#include "epicycle/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <stdexcept>

#include "api/protocol/text.hpp"

namespace epicycle {
namespace {

constexpr int pen_decimals = 2;
// An arc is drawn in pieces of at most this many degrees. SVG finds an arc's centre from its
// rounded ends, which is inaccurate for an arc of nearly half a circle.
constexpr double longest_arc_piece = 90;

bool are_finite(std::initializer_list<double> values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

/// Returns `value` rounded to `decimals` places, with no trailing zeros.
std::string shortest(double value, int decimals) {
  std::string digits = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : protocol::printable(text)) {
    if (std::string_view("&<>\"").find(letter) == std::string_view::npos) {
      escaped += letter;
    } else {
      escaped += fmt::format("&#{};", int{letter});
    }
    // XML has no U+FFFE or U+FFFF, so they become U+FFFD.
    if (escaped.ends_with("\xEF\xBF\xBE") || escaped.ends_with("\xEF\xBF\xBF")) {
      escaped.back() = '\xBD';
    }
  }
  return escaped;
}

void check_colors(const Pen& pen) {
  for (const std::string* color : {&pen.color, &pen.fill}) {
    if (color->empty() || protocol::is_hex_color(*color)) continue;
    throw std::invalid_argument(fmt::format(R"(A pen's colour must be #RGB or #RRGGBB, not "{}".)",
                                            protocol::printable(*color)));
  }
}

// Returns the SVG attributes that a shape needs to be drawn with `pen`, inside a group that has the
// pen `inherited`.
std::string paint(const Pen& pen, const std::optional<Pen>& inherited) {
  std::string attributes;
  const auto set_color = [&](std::string_view name, std::string Pen::* part) {
    if (inherited && (*inherited).*part == pen.*part) return;
    attributes += fmt::format(R"( {}="{}")", name, (pen.*part).empty() ? "none" : pen.*part);
  };
  set_color("fill", &Pen::fill);
  set_color("stroke", &Pen::color);
  if (pen.width != (inherited ? inherited->width : 1)) {
    attributes += fmt::format(R"( stroke-width="{}")", shortest(pen.width, pen_decimals));
  }
  return attributes;
}

}  // namespace

Canvas::Canvas(int decimals) : decimals_(decimals) {
  if (decimals < 0 || decimals > 6) {
    throw std::invalid_argument(fmt::format("A canvas has 0 to 6 decimals, not {}.", decimals));
  }
}

void Canvas::layer(std::string_view name) {
  if (group_pen_) body_ += "</g>";
  group_pen_.reset();
  layer_ = xml_escaped(name);
}

void Canvas::line(Vec2 from, Vec2 to, const Pen& pen) { polyline(std::array{from, to}, pen); }

void Canvas::polyline(std::span<const Vec2> points, const Pen& pen) {
  add_points("polyline", points, pen);
}

void Canvas::polygon(std::span<const Vec2> corners, const Pen& pen) {
  add_points("polygon", corners, pen);
}

void Canvas::rectangle(Vec2 corner, Vec2 opposite, const Pen& pen) {
  polygon(std::array{corner, Vec2{opposite.x, corner.y}, opposite, Vec2{corner.x, opposite.y}},
          pen);
}

void Canvas::circle(Vec2 center, double radius, const Pen& pen) {
  if (!are_finite({center.x, center.y, radius}) || radius < 0) return;
  add(fmt::format(R"(circle cx="{}" cy="{}" r="{}")", coordinate(center.x), coordinate(center.y),
                  coordinate(radius)),
      pen);
}

void Canvas::arc(Vec2 center, double radius, double direction, double sweep, const Pen& pen) {
  if (!are_finite({center.x, center.y, radius, direction, sweep}) || radius < 0) return;
  sweep = std::clamp(sweep, -360.0, 360.0);
  const auto rim = [&](double share) {
    return point(center + unit_vector(direction + share * sweep) * radius);
  };
  std::string path = fmt::format("M{}", rim(0));
  const int pieces = static_cast<int>(std::ceil(std::abs(sweep) / longest_arc_piece));
  for (int piece = 1; piece <= pieces; ++piece) {
    path += fmt::format("A{0},{0} 0 0 {1:d} {2}", coordinate(radius), sweep > 0,
                        rim(1.0 * piece / pieces));
  }
  if (!pen.fill.empty()) path += fmt::format("L{}Z", point(center));
  add(fmt::format(R"(path d="{}")", path), pen);
}

void Canvas::text(Vec2 position, std::string_view words, const Pen& pen) {
  if (!are_finite({position.x, position.y, pen.font_size})) return;
  add(fmt::format(R"(text x="{}" y="{}" font-size="{}" font-family="{}")", coordinate(position.x),
                  coordinate(position.y), shortest(pen.font_size, pen_decimals),
                  xml_escaped(pen.font)),
      {.color = "", .fill = pen.color, .opacity = pen.opacity},
      fmt::format(">{}</text>", xml_escaped(words)));
}

std::string Canvas::svg() const {
  // The GUI expects the view box of the largest field, whatever the size of the game's own.
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5000 5000">{}{}</svg>)", body_,
      group_pen_ ? "</g>" : "");
}

std::string Canvas::coordinate(double value) const { return shortest(value, decimals_); }

std::string Canvas::point(Vec2 position) const {
  return coordinate(position.x) + ',' + coordinate(position.y);
}

void Canvas::add_points(std::string_view element, std::span<const Vec2> points, const Pen& pen) {
  std::string list;
  for (const Vec2 next : points) {
    if (!are_finite({next.x, next.y})) return;
    if (!list.empty()) list += ' ';
    list += point(next);
  }
  if (!list.empty()) add(fmt::format(R"({} points="{}")", element, list), pen);
}

void Canvas::add(std::string_view element, const Pen& pen, std::string_view ending) {
  check_colors(pen);
  if (!are_finite({pen.width, pen.opacity})) return;
  if (!group_pen_) {
    body_ += layer_.empty() ? "<g" : fmt::format(R"(<g class="{}")", layer_);
    body_ += paint(pen, std::nullopt) + '>';
    group_pen_ = pen;
  }
  body_ += fmt::format("<{}{}", element, paint(pen, group_pen_));
  if (pen.opacity < 1) {
    body_ += fmt::format(R"( opacity="{}")", shortest(std::max(pen.opacity, 0.0), pen_decimals));
  }
  body_ += ending;
}

}  // namespace epicycle
