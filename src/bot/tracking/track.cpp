#include "bot/tracking/track.hpp"

namespace epicycle {
namespace {

const Setting<double> tracker_speed_smoothing(
    "tracker.speed_smoothing", 0, {0, 0.95},
    "Fraction of the old speed estimate that each turn keeps. 0 trusts the last scan alone.",
    Tag::everyday);

const Setting<double> tracker_turn_rate_smoothing(
    "tracker.turn_rate_smoothing", 0, {0, 0.95},
    "Fraction of the old turn-rate estimate that each turn keeps. 0 trusts the last two scans "
    "alone.",
    Tag::everyday);

}  // namespace

Track start_track(const Scan& scan, int turn) {
  Track track;
  track.update(scan, turn);
  track.arrival_turn = turn;
  return track;
}

Track extend_track(const Track& track, const Scan& scan, int turn, const Settings& settings) {
  TrackedBot tracked = track;
  tracked.update(scan, turn,
                 {settings[tracker_turn_rate_smoothing], settings[tracker_speed_smoothing]});
  return {tracked, 0, scan.position == track.position ? track.arrival_turn : turn};
}

}  // namespace epicycle
