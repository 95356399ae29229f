#include "bot/tracking/track.hpp"

#include "bot/settings/settings.hpp"

namespace epicycle {

Track start_track(const Scan& scan, int turn) {
  Track track;
  track.update(scan, turn);
  track.arrival_turn = turn;
  return track;
}

Track extend_track(const Track& track, const Scan& scan, int turn,
                   const TrackerSettings& settings) {
  TrackedBot tracked = track;
  tracked.update(scan, turn, {settings.turn_rate_smoothing, settings.speed_smoothing});
  return {tracked, 0, scan.position == track.position ? track.arrival_turn : turn};
}

}  // namespace epicycle
