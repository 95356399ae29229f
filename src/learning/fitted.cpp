// Written by scripts/fit. Each axis is a weight and an exponent.
#include "learning/calibration.hpp"

namespace epicycle {

// clang-format off
constexpr Calibration fitted{
  .main_gun = {.axes = {{
    { 1.82, 0.84},  // flight_time
    { 1.10, 0.98},  // power
    { 1.13, 0.77},  // speed
    { 1.50, 0.82},  // lateral_speed
    { 1.30, 0.82},  // approach
    { 1.33, 0.78},  // speed_gain
    { 1.04, 0.73},  // previous_speed
    { 1.32, 0.83},  // turn_rate
    { 1.03, 0.71},  // since_reversal
    { 1.29, 0.74},  // since_slowing
    { 1.36, 0.75},  // since_speed_change
    { 1.12, 0.78},  // room_ahead
    { 1.20, 0.80},  // room_behind
    { 1.10, 0.76},  // wall_ahead
    { 0.94, 0.70},  // wall_behind
    { 1.14, 0.77},  // travel_8
    { 1.01, 0.73},  // travel_20
    { 1.41, 1.01},  // travel_45
    { 1.19, 0.82},  // current_factor
    { 1.40, 0.85},  // current_impact
    { 0.96, 0.64},  // between_shots
    { 0.54, 0.65},  // revealed
  }}, .recency = 0.15, .blur = 0.021, .sharpness = 1.21},
  .anti_surfer_gun = {.axes = {{
    { 1.32, 0.82},  // flight_time
    { 1.02, 0.85},  // power
    { 1.15, 0.75},  // speed
    { 1.17, 0.77},  // lateral_speed
    { 1.24, 0.81},  // approach
    { 1.32, 0.90},  // speed_gain
    { 1.02, 0.82},  // previous_speed
    { 1.32, 0.85},  // turn_rate
    { 0.81, 0.68},  // since_reversal
    { 0.99, 0.72},  // since_slowing
    { 1.04, 0.72},  // since_speed_change
    { 1.15, 0.78},  // room_ahead
    { 1.16, 0.78},  // room_behind
    { 1.20, 0.83},  // wall_ahead
    { 1.02, 0.72},  // wall_behind
    { 1.18, 0.80},  // travel_8
    { 1.11, 0.76},  // travel_20
    { 0.98, 0.72},  // travel_45
    { 1.16, 0.80},  // current_factor
    { 3.45, 0.70},  // current_impact
    { 2.29, 0.66},  // between_shots
    { 1.24, 0.80},  // revealed
  }}, .recency = 0.25, .blur = 0.063, .sharpness = 0.99},
  .coarse_bullets = {.axes = {{
    { 2.34, 0.88},  // flight_time
    { 0.75, 0.78},  // power
    { 0.88, 0.61},  // speed
    { 2.53, 1.19},  // lateral_speed
    { 1.04, 1.01},  // approach
    { 0.88, 0.72},  // speed_gain
    { 0.78, 0.62},  // previous_speed
    { 0.75, 0.78},  // turn_rate
    { 0.99, 0.84},  // since_reversal
    { 0.85, 0.67},  // since_slowing
    { 0.77, 0.80},  // since_speed_change
    { 1.67, 1.08},  // room_ahead
    { 1.12, 0.79},  // room_behind
    { 0.95, 0.74},  // wall_ahead
    { 0.78, 0.58},  // wall_behind
    { 1.87, 1.23},  // travel_8
    { 2.04, 1.10},  // travel_20
    { 1.19, 0.74},  // travel_45
    { 1.06, 0.78},  // current_factor
    { 0.91, 0.94},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.92, .blur = 0.089, .sharpness = 0.89},
  .fine_bullets = {.axes = {{
    { 1.17, 0.80},  // flight_time
    { 0.75, 0.73},  // power
    { 1.30, 0.52},  // speed
    { 1.63, 0.55},  // lateral_speed
    { 2.55, 0.96},  // approach
    { 1.19, 1.05},  // speed_gain
    { 0.80, 0.58},  // previous_speed
    { 1.01, 0.73},  // turn_rate
    { 0.88, 0.71},  // since_reversal
    { 1.07, 0.84},  // since_slowing
    { 1.06, 0.90},  // since_speed_change
    { 2.68, 3.58},  // room_ahead
    { 1.21, 0.84},  // room_behind
    { 0.86, 0.65},  // wall_ahead
    { 0.96, 0.71},  // wall_behind
    { 1.06, 0.73},  // travel_8
    { 0.99, 0.71},  // travel_20
    { 0.90, 0.67},  // travel_45
    { 1.02, 0.70},  // current_factor
    { 1.09, 0.83},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.40, .blur = 0.127, .sharpness = 1.25},
  .recent_bullets = {.axes = {{
    { 5.09, 1.06},  // flight_time
    { 0.86, 0.85},  // power
    { 0.97, 0.79},  // speed
    { 2.90, 1.08},  // lateral_speed
    { 0.96, 0.65},  // approach
    { 0.87, 0.63},  // speed_gain
    { 0.95, 0.56},  // previous_speed
    { 0.66, 0.75},  // turn_rate
    { 0.80, 1.12},  // since_reversal
    { 0.78, 0.60},  // since_slowing
    { 0.69, 0.89},  // since_speed_change
    { 1.05, 0.74},  // room_ahead
    { 1.43, 1.12},  // room_behind
    { 0.82, 0.66},  // wall_ahead
    { 0.83, 0.81},  // wall_behind
    { 0.85, 0.63},  // travel_8
    { 0.81, 0.59},  // travel_20
    { 0.95, 0.65},  // travel_45
    { 0.83, 0.62},  // current_factor
    { 1.02, 0.87},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.94, .blur = 0.062, .sharpness = 0.83},
  .all_visits = {.axes = {{
    { 6.86, 0.82},  // flight_time
    { 0.47, 0.54},  // power
    { 1.30, 0.76},  // speed
    { 4.35, 1.37},  // lateral_speed
    { 1.97, 1.16},  // approach
    { 1.73, 1.44},  // speed_gain
    { 1.01, 0.69},  // previous_speed
    { 0.70, 0.62},  // turn_rate
    { 1.42, 0.55},  // since_reversal
    { 1.20, 0.65},  // since_slowing
    { 0.91, 0.71},  // since_speed_change
    { 2.50, 5.43},  // room_ahead
    { 1.14, 0.89},  // room_behind
    { 0.70, 0.58},  // wall_ahead
    { 0.91, 0.71},  // wall_behind
    { 1.06, 0.78},  // travel_8
    { 0.80, 0.63},  // travel_20
    { 0.62, 0.54},  // travel_45
    { 0.76, 0.60},  // current_factor
    { 0.51, 0.47},  // current_impact
    { 0.59, 0.59},  // between_shots
    { 0.29, 0.45},  // revealed
  }}, .recency = 0.22, .blur = 0.030, .sharpness = 2.50},
  .real_visits = {.axes = {{
    { 2.58, 0.87},  // flight_time
    { 3.23, 0.65},  // power
    { 0.85, 0.63},  // speed
    { 1.03, 0.67},  // lateral_speed
    { 1.07, 1.00},  // approach
    { 0.70, 0.94},  // speed_gain
    { 0.68, 0.67},  // previous_speed
    { 1.32, 0.90},  // turn_rate
    { 0.85, 0.56},  // since_reversal
    { 0.75, 0.73},  // since_slowing
    { 0.71, 0.90},  // since_speed_change
    { 1.64, 1.08},  // room_ahead
    { 0.90, 0.63},  // room_behind
    { 0.80, 0.60},  // wall_ahead
    { 0.88, 0.79},  // wall_behind
    { 1.12, 0.83},  // travel_8
    { 1.17, 0.83},  // travel_20
    { 0.93, 0.68},  // travel_45
    { 0.85, 0.65},  // current_factor
    { 0.78, 0.62},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 0.31, 0.38},  // revealed
  }}, .recency = 0.51, .blur = 0.146, .sharpness = 2.07},
  .recent_visits = {.axes = {{
    { 6.09, 0.98},  // flight_time
    { 1.62, 0.73},  // power
    { 1.51, 0.81},  // speed
    { 2.18, 0.96},  // lateral_speed
    { 1.67, 1.07},  // approach
    { 2.78, 1.31},  // speed_gain
    { 1.28, 0.76},  // previous_speed
    { 0.81, 0.64},  // turn_rate
    { 1.92, 0.49},  // since_reversal
    { 1.13, 0.65},  // since_slowing
    { 0.87, 0.83},  // since_speed_change
    { 2.70, 2.60},  // room_ahead
    { 1.15, 0.85},  // room_behind
    { 0.75, 0.62},  // wall_ahead
    { 1.09, 0.79},  // wall_behind
    { 1.56, 0.97},  // travel_8
    { 0.96, 0.71},  // travel_20
    { 0.65, 0.55},  // travel_45
    { 0.84, 0.70},  // current_factor
    { 0.88, 0.77},  // current_impact
    { 1.96, 0.75},  // between_shots
    { 0.34, 0.51},  // revealed
  }}, .recency = 0.77, .blur = 0.032, .sharpness = 1.57},
  .danger_priors = {
    0.074, 0.090, 0.095, 0.017, 0.118, 0.133, 0.017, 0.032, 0.077, 0.077, 0.077, 0.063, 0.038, 0.090},
};
// clang-format on

const Calibration& fitted_calibration() { return fitted; }

}  // namespace epicycle
