// A track is what we know of one bot from its scans. The estimate of its turn rate, on which
// circular targeting rests, is `TrackedBot` in epicycle/circular.hpp.
#pragma once

#include "bot/settings/settings.hpp"
#include "epicycle/circular.hpp"

namespace epicycle {

/// A radar that turns at its full rate comes round in this many turns.
inline constexpr int sweep_turns = 8;

/// What we know of one bot. Its energy is that of the last scan, or of a hit on it since.
struct Track : TrackedBot {
  /// How many degrees our radar has turned since the scan, one way and without a break.
  double radar_run = 0;
  /// The turn of the first scan that found the bot where it is now.
  int arrival_turn = 0;
};

/// Returns the track of a bot that has been scanned for the first time.
Track start_track(const Scan& scan, int turn);

/// Returns `track` as it is after a scan on a later turn.
Track extend_track(const Track& track, const Scan& scan, int turn, const Settings& settings);

}  // namespace epicycle
