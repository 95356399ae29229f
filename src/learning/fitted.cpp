// Written by scripts/fit. Each axis is a weight and an exponent.
#include "learning/calibration.hpp"

namespace epicycle {

// clang-format off
constexpr Calibration fitted{
  .main_gun = {.axes = {{
    { 1.73, 0.85},  // flight_time
    { 1.25, 0.97},  // power
    { 1.20, 0.79},  // speed
    { 1.45, 0.80},  // lateral_speed
    { 1.19, 0.79},  // approach
    { 1.31, 0.76},  // speed_gain
    { 1.09, 0.75},  // previous_speed
    { 1.30, 0.82},  // turn_rate
    { 1.00, 0.69},  // since_reversal
    { 1.42, 0.76},  // since_slowing
    { 1.51, 0.80},  // since_speed_change
    { 1.19, 0.82},  // room_ahead
    { 1.13, 0.76},  // room_behind
    { 1.06, 0.74},  // wall_ahead
    { 0.90, 0.68},  // wall_behind
    { 1.11, 0.75},  // travel_8
    { 1.01, 0.73},  // travel_20
    { 1.46, 1.04},  // travel_45
    { 1.15, 0.79},  // current_factor
    { 1.29, 0.81},  // current_impact
    { 0.90, 0.62},  // between_shots
    { 0.56, 0.66},  // revealed
  }}, .recency = 0.16, .blur = 0.022, .sharpness = 1.21},
  .anti_surfer_gun = {.axes = {{
    { 1.34, 0.82},  // flight_time
    { 1.10, 0.82},  // power
    { 1.20, 0.78},  // speed
    { 1.21, 0.79},  // lateral_speed
    { 1.28, 0.82},  // approach
    { 1.27, 0.87},  // speed_gain
    { 1.11, 0.87},  // previous_speed
    { 1.35, 0.88},  // turn_rate
    { 0.81, 0.67},  // since_reversal
    { 0.96, 0.73},  // since_slowing
    { 1.03, 0.75},  // since_speed_change
    { 1.23, 0.82},  // room_ahead
    { 1.08, 0.73},  // room_behind
    { 1.05, 0.75},  // wall_ahead
    { 0.97, 0.71},  // wall_behind
    { 1.20, 0.81},  // travel_8
    { 1.23, 0.82},  // travel_20
    { 1.02, 0.72},  // travel_45
    { 1.15, 0.78},  // current_factor
    { 2.69, 0.76},  // current_impact
    { 1.92, 0.70},  // between_shots
    { 1.28, 0.81},  // revealed
  }}, .recency = 0.23, .blur = 0.069, .sharpness = 0.98},
  .coarse_bullets = {.axes = {{
    { 3.19, 0.90},  // flight_time
    { 0.76, 0.74},  // power
    { 0.86, 0.60},  // speed
    { 2.35, 1.17},  // lateral_speed
    { 0.97, 1.01},  // approach
    { 0.86, 0.72},  // speed_gain
    { 0.71, 0.65},  // previous_speed
    { 0.69, 0.70},  // turn_rate
    { 0.98, 0.86},  // since_reversal
    { 0.85, 0.65},  // since_slowing
    { 0.77, 0.81},  // since_speed_change
    { 1.60, 1.04},  // room_ahead
    { 1.16, 0.84},  // room_behind
    { 0.79, 0.66},  // wall_ahead
    { 0.79, 0.62},  // wall_behind
    { 1.96, 1.33},  // travel_8
    { 2.20, 1.11},  // travel_20
    { 1.21, 0.76},  // travel_45
    { 1.13, 0.80},  // current_factor
    { 0.94, 0.94},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.86, .blur = 0.092, .sharpness = 0.90},
  .fine_bullets = {.axes = {{
    { 1.08, 0.79},  // flight_time
    { 0.78, 0.89},  // power
    { 1.08, 0.53},  // speed
    { 1.51, 0.59},  // lateral_speed
    { 1.56, 0.94},  // approach
    { 0.88, 0.79},  // speed_gain
    { 0.68, 0.59},  // previous_speed
    { 0.99, 0.75},  // turn_rate
    { 0.76, 0.65},  // since_reversal
    { 0.87, 0.78},  // since_slowing
    { 0.87, 0.77},  // since_speed_change
    { 2.26, 5.11},  // room_ahead
    { 1.12, 0.79},  // room_behind
    { 0.97, 0.77},  // wall_ahead
    { 0.83, 0.75},  // wall_behind
    { 1.12, 0.73},  // travel_8
    { 1.05, 0.70},  // travel_20
    { 0.94, 0.63},  // travel_45
    { 0.96, 0.67},  // current_factor
    { 0.93, 0.92},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.49, .blur = 0.143, .sharpness = 1.24},
  .recent_bullets = {.axes = {{
    { 5.38, 1.08},  // flight_time
    { 0.95, 0.79},  // power
    { 0.95, 0.78},  // speed
    { 2.89, 1.06},  // lateral_speed
    { 0.96, 0.65},  // approach
    { 0.81, 0.60},  // speed_gain
    { 0.88, 0.56},  // previous_speed
    { 0.64, 0.73},  // turn_rate
    { 0.78, 1.21},  // since_reversal
    { 0.75, 0.61},  // since_slowing
    { 0.67, 0.94},  // since_speed_change
    { 1.02, 0.72},  // room_ahead
    { 1.46, 1.12},  // room_behind
    { 0.80, 0.65},  // wall_ahead
    { 0.80, 0.74},  // wall_behind
    { 0.81, 0.61},  // travel_8
    { 0.80, 0.58},  // travel_20
    { 0.91, 0.63},  // travel_45
    { 0.83, 0.62},  // current_factor
    { 0.98, 0.88},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.88, .blur = 0.063, .sharpness = 0.86},
  .all_visits = {.axes = {{
    { 6.17, 0.89},  // flight_time
    { 0.50, 0.71},  // power
    { 1.14, 0.74},  // speed
    { 3.60, 1.47},  // lateral_speed
    { 2.10, 1.10},  // approach
    { 1.76, 1.51},  // speed_gain
    { 0.99, 0.75},  // previous_speed
    { 0.70, 0.68},  // turn_rate
    { 1.35, 0.55},  // since_reversal
    { 1.27, 0.72},  // since_slowing
    { 0.85, 0.69},  // since_speed_change
    { 2.54, 5.46},  // room_ahead
    { 1.11, 0.85},  // room_behind
    { 0.68, 0.52},  // wall_ahead
    { 1.05, 0.69},  // wall_behind
    { 1.21, 0.87},  // travel_8
    { 0.79, 0.64},  // travel_20
    { 0.62, 0.56},  // travel_45
    { 0.70, 0.58},  // current_factor
    { 0.67, 0.77},  // current_impact
    { 0.71, 0.87},  // between_shots
    { 0.29, 0.45},  // revealed
  }}, .recency = 0.21, .blur = 0.028, .sharpness = 2.50},
  .real_visits = {.axes = {{
    { 2.17, 0.85},  // flight_time
    { 2.62, 0.68},  // power
    { 0.88, 0.62},  // speed
    { 1.05, 0.65},  // lateral_speed
    { 1.05, 0.99},  // approach
    { 0.69, 0.90},  // speed_gain
    { 0.68, 0.67},  // previous_speed
    { 1.17, 0.89},  // turn_rate
    { 0.87, 0.58},  // since_reversal
    { 0.75, 0.72},  // since_slowing
    { 0.71, 0.91},  // since_speed_change
    { 1.65, 1.10},  // room_ahead
    { 0.93, 0.64},  // room_behind
    { 0.79, 0.59},  // wall_ahead
    { 0.86, 0.79},  // wall_behind
    { 1.07, 0.79},  // travel_8
    { 1.11, 0.83},  // travel_20
    { 0.94, 0.69},  // travel_45
    { 0.88, 0.67},  // current_factor
    { 0.78, 0.63},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 0.32, 0.39},  // revealed
  }}, .recency = 0.50, .blur = 0.140, .sharpness = 2.01},
  .recent_visits = {.axes = {{
    { 5.15, 0.96},  // flight_time
    { 1.42, 0.79},  // power
    { 1.59, 0.80},  // speed
    { 2.25, 0.99},  // lateral_speed
    { 1.51, 0.97},  // approach
    { 2.05, 1.21},  // speed_gain
    { 1.10, 0.77},  // previous_speed
    { 0.79, 0.63},  // turn_rate
    { 1.84, 0.52},  // since_reversal
    { 1.19, 0.64},  // since_slowing
    { 0.89, 0.82},  // since_speed_change
    { 2.63, 2.81},  // room_ahead
    { 1.31, 0.94},  // room_behind
    { 0.76, 0.60},  // wall_ahead
    { 1.07, 0.81},  // wall_behind
    { 1.79, 1.00},  // travel_8
    { 0.89, 0.75},  // travel_20
    { 0.61, 0.54},  // travel_45
    { 0.87, 0.75},  // current_factor
    { 0.85, 0.77},  // current_impact
    { 1.99, 0.70},  // between_shots
    { 0.36, 0.54},  // revealed
  }}, .recency = 0.76, .blur = 0.032, .sharpness = 1.58},
  .danger_priors = {
    0.072, 0.082, 0.103, 0.020, 0.119, 0.126, 0.018, 0.035, 0.078, 0.078, 0.078, 0.057, 0.035, 0.097},
};
// clang-format on

const Calibration& fitted_calibration() { return fitted; }

}  // namespace epicycle
