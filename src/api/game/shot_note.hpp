// What a bot had in mind with one shot. The arena records it, and the report shows it.
#pragma once

#include <string>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle {

/// Where one gun would have fired.
struct GunAim {
  std::string gun{};
  double direction = 0;
};

/// A target as of `turn`, which is expected to keep its speed and its turn rate.
struct ArcForecast : Motion {
  int turn = 0;
  double turn_rate = 0;
};

struct ShotNote {
  /// The one that aimed the shot.
  std::string gun{};
  BotId target = 0;
  ArcForecast forecast{};
  /// Of all the guns that were asked.
  std::vector<GunAim> aims{};
};

/// A bot that can say how it aimed.
class NoteTaker {
 public:
  virtual ~NoteTaker() = default;

  /// Of the last shot that it ordered in this round; null if there is none.
  [[nodiscard]] virtual const ShotNote* last_shot() const = 0;
};

}  // namespace epicycle
