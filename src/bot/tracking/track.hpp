#pragma once

#include "epicycle/circular.hpp"

namespace epicycle {

struct TrackerSettings;

/// A radar at full rate comes round this often.
inline constexpr int sweep_turns = 8;

/// What we know of one enemy. Its energy is that of the last scan, or of a hit on it since.
struct Track : TrackedBot {
  /// Degrees that our radar has turned, one way without a break, since the scan.
  double radar_run = 0;
  /// The turn of the first scan that found it where it is now.
  int arrival_turn = 0;
};

Track start_track(const Scan& scan, int turn);

/// `track` after a scan on a later turn.
Track extend_track(const Track& track, const Scan& scan, int turn, const TrackerSettings& settings);

}  // namespace epicycle
