// A bot's notes on how it aimed a shot. The arena records them, and the report shows them.
#pragma once

#include <string>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle {

/// A GunAim is the direction in which one of a bot's guns would have fired.
struct GunAim {
  std::string gun{};
  double direction = 0;
};

/// An ArcForecast is a target's motion on `turn`, from which it is expected to keep its speed and
/// its turn rate.
struct ArcForecast : Motion {
  int turn = 0;
  double turn_rate = 0;
};

/// AimShifts are the degrees, anticlockwise, by which each cause moved a shot from the direction
/// that its gun had chosen.
struct AimShifts {
  /// The shot was placed where it would shade more of the enemy's bullets.
  double shadows = 0;
  /// The gun could not have turned to its direction in time, so another one was chosen.
  double reach = 0;
  /// Random error was added, to defeat bullet shields.
  double jitter = 0;
  /// The gun had not finished turning when it fired.
  double turning = 0;
};

/// A ShotNote says how one shot was aimed.
struct ShotNote {
  /// The name of the gun that aimed the shot.
  std::string gun{};
  BotId target = 0;
  ArcForecast forecast{};
  /// The aim of every gun that was asked, whether or not it was chosen.
  std::vector<GunAim> aims{};
  AimShifts shifts{};
};

/// A bot implements NoteTaker to tell the arena how it aimed.
class NoteTaker {
 public:
  virtual ~NoteTaker() = default;

  /// Returns the note on the last shot that the bot ordered in this round, or null if there was
  /// none.
  [[nodiscard]] virtual const ShotNote* last_shot() const = 0;
};

}  // namespace epicycle
