// Everything that can be tuned. Defaults, ranges and meanings are in everyday.cpp, and for the
// advanced tier in advanced.cpp.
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
  // Advanced.
  double hit_rate_retention;
  double prior_skill;
  double prior_hits;
};

struct RadarSettings {
  RadarMode mode;
  double lock_margin;
  // Advanced.
  int patience_turns;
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
  // Advanced.
  double late_discount;
  double peak_bias;
  double score_retention;
  int least_waves;
  double random_spread;
  double confidence;
  int spare_turns;
  double waiting_discount;
  double power_step;
};

struct PowerSettings {
  PowerMode mode;
  double max;
  double min;
  double near_distance;
  double far_distance;
  double low_energy;
  double reserve;
  // Advanced.
  double model_variance;
  double prior_points;
  double prior_enemy_points;
  double enemy_low_energy;
  double enemy_retention;
};

struct MovementSettings {
  MovementMode mode;
  double preferred_distance;
  double max_tilt;
  double reverse_chance;
  double wall_margin;
  double wall_stick;
  int clear_turns;
  // Advanced.
  double most_direct;
  double wall_gap;
  double most_excess;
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
  // Advanced.
  double ramming_speed;
  double ramming_rate;
  double ramming_turns;
  double least_chance;
  double wall_zone;
  double wall_cost;
  double corner_cost;
  int idle_turns;
  int most_switches;
  int kept_plans;
  int waiting_stride;
  double lateral_fraction;
  int later_stride;
};

/// All advanced.
struct DangerSettings {
  double retention;
  double prior_strength;
  int kept_bullets;
  int refinements;
  double aim_error;
  int mean_turns;
  double edge_blur;
  double misdating_shift;
  double agreement;
};

struct ShieldSettings {
  bool enabled;
  int attempts;
  // Advanced.
  double parrying_range;
  double dodging_range;
  int patience_turns;
  int proven_patience_turns;
  int proof_blocks;
  double least_lead;
  int dodging_turns;
  double sound_overlap;
  double dearest_parry;
  double aim_tolerance;
  double aim_retention;
  double trust;
  double fight_points;
  double fight_loss;
  double outright_share;
  double light_power;
  int most_hits;
  double sidestep;
};

struct MeleeSettings {
  double caution;
  double greed;
  double thrift;
  int courses;
  bool surfing;
  bool replays;
  // Advanced.
  int legs;
  int leg_turns;
  int beam;
  int locked_turns;
  int replan_turns;
  double appeal_exponent;
  double careless_chance;
  double stray_spread;
  double last_energy;
  double trial_hits;
  int most_targets;
  double circular_replays;
  double prior_trust;
  double doubtful_distance;
  double delay_discount;
  int neighbours;
  int longest_gap;
  double enemy_energy_margin;
  double own_energy_margin;
  double thrift_exponent;
  double rivalry;
  double horizon_ratio;
};

/// All advanced.
struct RiskSettings {
  double skill_exponent;
  int most_shooters;
  double clearance;
  double collision_cost;
  double lone_caution;
  double needed_energy;
  double greed_step;
  double most_greed;
  double lure_exponent;
  int arc_turns;
  double clearly_nearer;
  double idleness_cost;
  double in_line_cost;
  double mate_menace;
};

struct TeamSettings {
  bool messages;
  double focus;
  double press;
  bool droid;
  // Advanced.
  int dodging_turns;
  double least_stray;
  double planned_stray;
  double guessed_stray;
  double most_stray;
  int silent_turns;
  int arc_turns;
  int neglect_turns;
  double look_distance;
  double least_health;
};

struct Settings {
  TrackerSettings tracker;
  RadarSettings radar;
  GunSettings gun;
  PowerSettings power;
  MovementSettings movement;
  SurfSettings surf;
  DangerSettings danger;
  ShieldSettings shield;
  MeleeSettings melee;
  RiskSettings risk;
  TeamSettings team;
};

/// A droid knows only what it is told.
inline bool wants_to_be_droid(const TeamSettings& team) { return team.droid && team.messages; }

/// What the bot plays with when nothing is configured.
Settings default_settings();

}  // namespace epicycle
