#include "tracking/track.hpp"

#include <cmath>

#include "settings/settings.hpp"

namespace epicycle {
namespace {

// Smoothing is per turn, so an estimate fades as fast whether scans come often or seldom.
double smoothed(double estimate, double measured, double smoothing, int turns) {
  if (smoothing == 0) return measured;
  return std::lerp(measured, estimate, std::pow(smoothing, turns));
}

}  // namespace

Track start_track(const Scan& scan, int turn) { return {scan, turn, 0, scan.speed}; }

Track extend_track(const Track& track, const Scan& scan, int turn,
                   const TrackerSettings& settings) {
  const int turns = turn - track.scan_turn;
  const double turn_rate = relative_angle(scan.direction - track.direction) / turns;
  const double smoothing = track.scan_count > 1 ? settings.turn_rate_smoothing : 0;
  return {scan, turn, smoothed(track.turn_rate, turn_rate, smoothing, turns),
          smoothed(track.steady_speed, scan.speed, settings.speed_smoothing, turns),
          track.scan_count + 1};
}

}  // namespace epicycle
