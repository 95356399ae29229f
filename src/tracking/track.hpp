#pragma once

#include "epicycle/tick.hpp"

namespace epicycle {

struct TrackerSettings;

/// What we know of one enemy: its last scan, and the estimates that earlier scans add.
struct Track : Scan {
  int scan_turn = 0;
  /// Degrees a turn, positive to the left. It is 0 until there have been two scans.
  double turn_rate = 0;
  /// The speed to predict with: the scanned one, smoothed if the settings say so.
  double steady_speed = 0;
  int scan_count = 1;
  /// What our bullets have done to it that `energy` does not show yet.
  double unscanned_damage = 0;
  /// Degrees that our radar has turned, one way without a break, since the scan.
  double radar_run = 0;
};

Track start_track(const Scan& scan, int turn);

/// `track` after a scan on a later turn.
Track extend_track(const Track& track, const Scan& scan, int turn, const TrackerSettings& settings);

}  // namespace epicycle
