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

/// A ShotNote says how one shot was aimed.
struct ShotNote {
  /// The name of the gun that aimed the shot.
  std::string gun{};
  BotId target = 0;
  ArcForecast forecast{};
  /// The aim of every gun that was asked, whether or not it was chosen.
  std::vector<GunAim> aims{};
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
