// Everything that can be tuned. Defaults, ranges and meanings are in settings_table.cpp.
#pragma once

namespace epicycle {

enum class RadarMode { automatic, spin, lock };
enum class GunMode { circular, linear, head_on };
enum class WallPrediction { clamp, head_on };

struct TrackerSettings {
  double speed_smoothing;
  double turn_rate_smoothing;
  int forget_turns;
};

struct RadarSettings {
  RadarMode mode;
  double lock_margin;
};

struct GunSettings {
  GunMode mode;
  WallPrediction wall_prediction;
  int stale_turns;
  int hold_fire_turns;
  double tolerance;
  double switch_ratio;
};

struct PowerSettings {
  double max;
  double min;
  double near_distance;
  double far_distance;
  double low_energy;
  double reserve;
};

struct MovementSettings {
  double preferred_distance;
  double max_tilt;
  double reverse_chance;
  double wall_margin;
  double wall_stick;
  int clear_turns;
};

struct Settings {
  TrackerSettings tracker;
  RadarSettings radar;
  GunSettings gun;
  PowerSettings power;
  MovementSettings movement;
};

/// What the bot plays with when nothing is configured.
Settings default_settings();

}  // namespace epicycle
