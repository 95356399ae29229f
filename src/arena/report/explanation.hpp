// Works out from a recording why a shot hit or missed: whom it was meant for, which angles would
// have hit, and where other guns would have aimed.
#pragma once

#include <optional>
#include <vector>

#include "arena/recording/reader.hpp"
#include "arena/simulator/hit_window.hpp"

namespace epicycle::arena::report {

/// The first thing that settled whether a shot would hit its target.
struct Ending {
  /// A bullet is `stopped` by another bullet or another bot. The shot is `unsettled` if the round
  /// or the recording ends first.
  enum class Kind { hit, passed, stopped, wall, target_died, unsettled };

  Kind kind = Kind::unsettled;
  /// This is before the shot's own turn if the target was dead already.
  int turn = 0;
};

struct Explanation {
  BotId target = 0;
  /// Whether the target is a guess, because there were several enemies and the shot has no note.
  bool is_guess = false;
  /// `seen_turn` is the last turn that the shooter had seen when it turned its gun, and `range` is
  /// the distance to the target then.
  int seen_turn = 0;
  double range = 0;
  /// The angle of guess factor 1, in degrees anticlockwise from head-on.
  double unit = 0;
  HitWindow window;
  Ending ending{};
  /// The turn on which the bullet hit the target or, had nothing stopped it, would have passed
  /// nearest to it. There is none if the target died or the round ended before then.
  std::optional<int> arrival{};
  /// The distance from the bullet to the target's edge on the turn of `arrival`. It is negative if
  /// they overlap.
  double gap = 0;
  /// The target's motion as the shot's note forecast it or, without a note, its true motion on
  /// `seen_turn`.
  ArcForecast forecast{};
  /// Where each gun in the shot's note aimed or, without a note, where head-on, linear and circular
  /// targeting would have aimed.
  std::vector<GunAim> aims{};
  /// The path that the note forecast for the target, with a point for each turn until the bullet
  /// would have met it.
  std::vector<Vec2> arc{};

  [[nodiscard]] double guess_factor(double direction) const {
    return relative_angle(direction - window.head_on()) / unit;
  }
};

/// Returns whether Epicycle's shield aimed a shot at a bullet, and so at no bot.
bool is_parry(const FiredShot& shot, const Round& round);

/// Explains a shot. Returns nothing if no enemy was on the field.
std::optional<Explanation> explain(const FiredShot& shot, const Round& round,
                                   const Overview& overview);

}  // namespace epicycle::arena::report
