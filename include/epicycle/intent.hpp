// What a bot tells the server.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "epicycle/identity.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// The orders for the next turn. By default the body, gun and radar turn independently and a shot
/// goes where the gun points; the server's own defaults are the opposite.
struct Intent {
  double target_speed = 0;
  double turn_rate = 0;
  double gun_turn_rate = 0;
  double radar_turn_rate = 0;
  /// The shot leaves before anything moves: from the position and gun direction of the tick.
  double firepower = 0;
  bool adjust_gun_for_body_turn = true;
  bool adjust_radar_for_body_turn = true;
  bool adjust_radar_for_gun_turn = true;
  bool rescan = false;
  bool fire_assist = false;
  std::vector<TeamMessage> messages{};
  /// Lines for the GUI's bot console, each ending in a newline. They are delivered even if this
  /// intent is dropped.
  std::string std_out{};
  std::string std_err{};
  /// An SVG document in field coordinates, wanted only while `BotState::is_debugging`.
  std::string debug_graphics{};
  /// Repaints the bot until the game ends or a later intent does, even if this one is dropped.
  std::optional<Colors> colors{};
};

}  // namespace epicycle
