// Debug graphics: shapes that the GUI and the arena's replays draw over the field.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "epicycle/geometry.hpp"

namespace epicycle {

/// A pen says how a shape is drawn. Its colours are `#RGB` or `#RRGGBB`, or empty for none. The
/// field behind the drawing is black.
struct Pen {
  /// The colour of lines, outlines and text.
  std::string color = "#FFF";
  /// The width of lines and outlines, in the units of the field.
  double width = 1;
  /// The colour of a shape's inside.
  std::string fill{};
  /// The opacity runs from 0, which is invisible, to 1.
  double opacity = 1;
  double font_size = 12;
  std::string font = "sans-serif";
};

/// A Canvas collects one turn's drawing, in field coordinates:
///
///     Canvas canvas;
///     canvas.circle(enemy.position, 30, {.color = "#F00", .width = 2});
///     intent.debug_graphics = canvas.svg();
///
/// A shape with a number that is not finite is left out. A pen whose colour is not hex makes a call
/// throw std::invalid_argument.
class Canvas {
 public:
  /// Makes an empty canvas that rounds coordinates to `decimals` places, from 0 to 6. Fewer places
  /// make a shorter message.
  explicit Canvas(int decimals = 1);

  /// Puts the shapes that follow, up to the next layer, into an SVG group whose class is `name`.
  void layer(std::string_view name);

  void line(Vec2 from, Vec2 to, const Pen& pen = {});
  void polyline(std::span<const Vec2> points, const Pen& pen = {});
  void polygon(std::span<const Vec2> corners, const Pen& pen = {});
  void rectangle(Vec2 corner, Vec2 opposite, const Pen& pen = {});
  void circle(Vec2 center, double radius, const Pen& pen = {});
  /// Draws an arc that starts at `direction` and spans `sweep` degrees, anticlockwise if positive.
  /// A pen with a fill makes it a sector.
  void arc(Vec2 center, double radius, double direction, double sweep, const Pen& pen = {});
  /// Draws one line of text that starts at `position`. Any markup in it is shown as plain text.
  void text(Vec2 position, std::string_view words, const Pen& pen = {});

  /// Returns the SVG document for `Intent::debug_graphics`. The server keeps the last drawing, so
  /// send the document of an empty canvas to clear it.
  [[nodiscard]] std::string svg() const;

 private:
  std::string coordinate(double value) const;
  std::string point(Vec2 position) const;
  void add_points(std::string_view element, std::span<const Vec2> points, const Pen& pen);
  void add(std::string_view element, const Pen& pen, std::string_view ending = "/>");

  int decimals_;
  std::string body_;
  std::string layer_;
  // The pen of the open SVG group. A shape in the group has only the attributes that differ from
  // it.
  std::optional<Pen> group_pen_;
};

}  // namespace epicycle
