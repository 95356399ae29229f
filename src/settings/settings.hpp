// Everything that can be tuned. Defaults, ranges and meanings are in table.cpp.
#pragma once

namespace epicycle {

enum class RadarMode { automatic, spin, lock };
enum class GunMode { automatic, circular, linear, head_on };
enum class WallPrediction { clamp, head_on };
enum class PowerMode { score, distance };
enum class MovementMode { surf, orbit };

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
  bool neighbours;
  bool anti_surfer;
  bool random;
  bool anti_mirror;
  double shadow_weight;
  double jitter;
};

struct PowerSettings {
  PowerMode mode;
  double max;
  double min;
  double near_distance;
  double far_distance;
  double low_energy;
  double reserve;
};

struct MovementSettings {
  MovementMode mode;
  double preferred_distance;
  double max_tilt;
  double reverse_chance;
  double wall_margin;
  double wall_stick;
  int clear_turns;
};

struct SurfSettings {
  double retreat;
  double ram_retreat;
  double caution;
  double ram_caution;
  double horizon;
  int waves;
  int beam;
  int replan_turns;
  bool simple_guns;
  bool bullet_learning;
  bool flatteners;
  bool shadows;
  bool anti_ram;
};

struct ShieldSettings {
  bool enabled;
  int attempts;
};

struct MeleeSettings {
  double caution;
  double greed;
  double thrift;
  int courses;
  bool surfing;
  bool replays;
};

struct TeamSettings {
  bool messages;
  double focus;
  double press;
  bool volley;
  bool droid;
};

struct Settings {
  TrackerSettings tracker;
  RadarSettings radar;
  GunSettings gun;
  PowerSettings power;
  MovementSettings movement;
  SurfSettings surf;
  ShieldSettings shield;
  MeleeSettings melee;
  TeamSettings team;
};

/// What the bot plays with when nothing is configured.
Settings default_settings();

}  // namespace epicycle
