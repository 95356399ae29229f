// What a bot tells the server on each turn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "epicycle/identity.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// An Intent holds the orders for the next turn. Speeds are in units a turn, and turn rates in
/// degrees a turn, positive to the left. By default the body, gun and radar turn independently, and
/// a shot goes where the gun points; the server's own defaults are the opposite.
struct Intent {
  double target_speed = 0;
  double turn_rate = 0;
  double gun_turn_rate = 0;
  double radar_turn_rate = 0;
  /// The power of this turn's shot, from 0.1 to 3, or 0 for no shot. The bullet leaves before
  /// anything moves, from the position and gun direction of the tick that is being answered.
  double firepower = 0;
  /// If this is true, the body's turn does not carry the gun round.
  bool adjust_gun_for_body_turn = true;
  /// If this is true, the server takes the body's turn off the radar's.
  bool adjust_radar_for_body_turn = true;
  /// If this is true, the gun's turn does not carry the radar round.
  bool adjust_radar_for_gun_turn = true;
  /// If this is true, the radar scans even though nothing has moved or turned.
  bool rescan = false;
  /// If this is true, and the gun and radar point the same way, the server aims the shot at the
  /// last scanned bot.
  bool fire_assist = false;
  /// Messages for teammates, which are lost if this intent is dropped. A turn may have 5 of 4,096
  /// characters each; from server 1.4, it may have 64 of 48 KiB each and 256 KiB in all.
  std::vector<TeamMessage> messages{};
  /// Lines for the GUI's bot console, each ending in a newline. If this intent is dropped, they go
  /// with the game's next one, up to the newest 64 KiB.
  std::string std_out{};
  /// Error lines for the GUI's bot console, which are delivered as those of `std_out` are.
  std::string std_err{};
  /// An SVG document in field coordinates, such as a Canvas makes. It is shown only while
  /// `BotState::is_debugging` is true. If it is empty, the last drawing stays.
  std::string debug_graphics{};
  /// New colours for the bot, which last until the game ends or a later intent changes them. They
  /// take effect even if this intent is dropped.
  std::optional<Colors> colors{};
};

}  // namespace epicycle
