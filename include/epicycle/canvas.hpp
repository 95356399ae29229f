// Debug graphics, which the GUI and the arena's replays draw over the field.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "epicycle/geometry.hpp"

namespace epicycle {

/// How a shape is drawn. A colour is `#RGB` or `#RRGGBB`, or empty for none. The field is black.
struct Pen {
  /// Of lines, outlines and text.
  std::string color = "#FFF";
  double width = 1;
  std::string fill{};
  double opacity = 1;
  double font_size = 12;
  std::string font = "sans-serif";
};

/// One turn's drawing, in field coordinates:
///
///     Canvas canvas;
///     canvas.circle(enemy.position, 30, {.color = "#F00", .width = 2});
///     intent.debug_graphics = canvas.svg();
///
/// A shape with a number that is not finite is left out. A pen whose colour is not hex makes a call
/// throw std::invalid_argument.
class Canvas {
 public:
  /// Coordinates are rounded to `decimals` places, from 0 to 6. Fewer make a shorter message.
  explicit Canvas(int decimals = 1);

  /// What follows goes into an SVG group whose class is `name`, up to the next layer.
  void layer(std::string_view name);

  void line(Vec2 from, Vec2 to, const Pen& pen = {});
  void polyline(std::span<const Vec2> points, const Pen& pen = {});
  void polygon(std::span<const Vec2> corners, const Pen& pen = {});
  void rectangle(Vec2 corner, Vec2 opposite, const Pen& pen = {});
  void circle(Vec2 center, double radius, const Pen& pen = {});
  /// From `direction` through `sweep` degrees, anticlockwise if positive. With a fill, a sector.
  void arc(Vec2 center, double radius, double direction, double sweep, const Pen& pen = {});
  /// One line that starts at `position`. Markup in it is shown, not obeyed.
  void text(Vec2 position, std::string_view words, const Pen& pen = {});

  /// The document for `Intent::debug_graphics`. That of an empty canvas clears the last drawing.
  [[nodiscard]] std::string svg() const;

 private:
  std::string coordinate(double value) const;
  std::string point(Vec2 position) const;
  void add_points(std::string_view element, std::span<const Vec2> points, const Pen& pen);
  void add(std::string_view element, const Pen& pen, std::string_view ending = "/>");

  int decimals_;
  std::string body_;
  std::string layer_;
  // The pen of the open group, which a shape repeats only where its own differs.
  std::optional<Pen> group_pen_;
};

}  // namespace epicycle
