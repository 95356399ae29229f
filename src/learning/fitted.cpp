// Written by scripts/fit. Each axis is a weight and an exponent.
#include "learning/calibration.hpp"

namespace epicycle {

// clang-format off
constexpr Calibration fitted{
  .main_gun = {.axes = {{
    { 1.56, 0.84},  // flight_time
    { 1.31, 1.06},  // power
    { 1.13, 0.78},  // speed
    { 1.34, 0.78},  // lateral_speed
    { 1.19, 0.79},  // approach
    { 1.45, 0.78},  // speed_gain
    { 1.04, 0.75},  // previous_speed
    { 1.29, 0.80},  // turn_rate
    { 1.08, 0.75},  // since_reversal
    { 1.23, 0.73},  // since_slowing
    { 1.38, 0.74},  // since_speed_change
    { 1.45, 0.95},  // room_ahead
    { 1.08, 0.74},  // room_behind
    { 1.20, 0.79},  // wall_ahead
    { 0.86, 0.66},  // wall_behind
    { 1.12, 0.77},  // travel_8
    { 1.05, 0.76},  // travel_20
    { 1.39, 1.05},  // travel_45
    { 1.16, 0.80},  // current_factor
    { 1.31, 0.79},  // current_impact
    { 0.96, 0.64},  // between_shots
    { 0.53, 0.65},  // revealed
  }}, .recency = 0.15, .blur = 0.022, .sharpness = 1.21},
  .anti_surfer_gun = {.axes = {{
    { 1.23, 0.80},  // flight_time
    { 0.97, 0.81},  // power
    { 1.15, 0.77},  // speed
    { 1.18, 0.79},  // lateral_speed
    { 1.24, 0.80},  // approach
    { 1.21, 0.80},  // speed_gain
    { 1.05, 0.78},  // previous_speed
    { 1.36, 0.87},  // turn_rate
    { 0.86, 0.67},  // since_reversal
    { 1.14, 0.76},  // since_slowing
    { 1.08, 0.75},  // since_speed_change
    { 1.12, 0.76},  // room_ahead
    { 1.13, 0.76},  // room_behind
    { 1.06, 0.75},  // wall_ahead
    { 0.90, 0.65},  // wall_behind
    { 1.16, 0.78},  // travel_8
    { 1.16, 0.79},  // travel_20
    { 0.95, 0.70},  // travel_45
    { 1.29, 0.87},  // current_factor
    { 3.07, 0.79},  // current_impact
    { 1.79, 0.74},  // between_shots
    { 1.24, 0.80},  // revealed
  }}, .recency = 0.25, .blur = 0.063, .sharpness = 0.92},
  .coarse_bullets = {.axes = {{
    { 1.60, 0.80},  // flight_time
    { 0.89, 0.82},  // power
    { 1.11, 0.91},  // speed
    { 1.55, 1.29},  // lateral_speed
    { 1.50, 1.47},  // approach
    { 0.84, 0.70},  // speed_gain
    { 0.82, 0.84},  // previous_speed
    { 0.79, 0.75},  // turn_rate
    { 0.83, 0.82},  // since_reversal
    { 0.96, 0.77},  // since_slowing
    { 1.09, 0.78},  // since_speed_change
    { 2.01, 1.37},  // room_ahead
    { 0.97, 0.66},  // room_behind
    { 1.02, 1.06},  // wall_ahead
    { 0.71, 0.60},  // wall_behind
    { 2.33, 1.21},  // travel_8
    { 2.38, 1.08},  // travel_20
    { 0.97, 0.70},  // travel_45
    { 1.62, 0.84},  // current_factor
    { 1.19, 0.63},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.58, .blur = 0.118, .sharpness = 1.03},
  .fine_bullets = {.axes = {{
    { 1.17, 0.81},  // flight_time
    { 0.80, 0.73},  // power
    { 0.99, 0.54},  // speed
    { 1.34, 0.63},  // lateral_speed
    { 2.82, 1.09},  // approach
    { 1.15, 1.21},  // speed_gain
    { 0.65, 0.69},  // previous_speed
    { 0.95, 0.72},  // turn_rate
    { 0.99, 0.85},  // since_reversal
    { 0.99, 0.81},  // since_slowing
    { 1.01, 0.72},  // since_speed_change
    { 2.68, 4.50},  // room_ahead
    { 1.16, 0.81},  // room_behind
    { 0.97, 0.71},  // wall_ahead
    { 1.00, 0.75},  // wall_behind
    { 1.04, 0.76},  // travel_8
    { 0.95, 0.71},  // travel_20
    { 0.86, 0.65},  // travel_45
    { 0.94, 0.67},  // current_factor
    { 0.97, 0.76},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.39, .blur = 0.109, .sharpness = 1.06},
  .recent_bullets = {.axes = {{
    { 1.43, 0.89},  // flight_time
    { 1.08, 0.81},  // power
    { 1.40, 0.81},  // speed
    { 1.14, 0.73},  // lateral_speed
    { 1.11, 1.19},  // approach
    { 0.68, 0.69},  // speed_gain
    { 0.76, 0.66},  // previous_speed
    { 0.72, 0.72},  // turn_rate
    { 0.80, 0.94},  // since_reversal
    { 0.78, 0.80},  // since_slowing
    { 0.90, 1.16},  // since_speed_change
    { 3.04, 1.56},  // room_ahead
    { 1.02, 0.70},  // room_behind
    { 1.04, 0.90},  // wall_ahead
    { 0.71, 0.59},  // wall_behind
    { 0.90, 0.60},  // travel_8
    { 0.81, 0.55},  // travel_20
    { 0.86, 0.64},  // travel_45
    { 0.92, 0.63},  // current_factor
    { 0.98, 0.67},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 1.20, 0.80},  // revealed
  }}, .recency = 0.68, .blur = 0.074, .sharpness = 0.92},
  .all_visits = {.axes = {{
    { 7.04, 0.86},  // flight_time
    { 0.49, 0.67},  // power
    { 1.19, 0.74},  // speed
    { 5.20, 1.35},  // lateral_speed
    { 2.20, 1.08},  // approach
    { 2.03, 1.52},  // speed_gain
    { 0.92, 0.69},  // previous_speed
    { 0.80, 0.79},  // turn_rate
    { 1.17, 0.63},  // since_reversal
    { 1.29, 0.63},  // since_slowing
    { 0.78, 0.68},  // since_speed_change
    { 2.77, 5.88},  // room_ahead
    { 1.20, 0.90},  // room_behind
    { 0.65, 0.53},  // wall_ahead
    { 1.20, 0.76},  // wall_behind
    { 1.08, 0.82},  // travel_8
    { 0.82, 0.64},  // travel_20
    { 0.76, 0.63},  // travel_45
    { 0.87, 0.66},  // current_factor
    { 0.52, 0.56},  // current_impact
    { 0.67, 0.58},  // between_shots
    { 0.28, 0.44},  // revealed
  }}, .recency = 0.22, .blur = 0.028, .sharpness = 2.50},
  .real_visits = {.axes = {{
    { 1.62, 0.81},  // flight_time
    { 3.36, 0.67},  // power
    { 0.66, 0.58},  // speed
    { 0.69, 0.62},  // lateral_speed
    { 1.55, 1.55},  // approach
    { 0.71, 0.87},  // speed_gain
    { 0.68, 0.70},  // previous_speed
    { 1.08, 0.76},  // turn_rate
    { 1.06, 0.61},  // since_reversal
    { 0.79, 0.72},  // since_slowing
    { 0.79, 0.79},  // since_speed_change
    { 1.76, 1.18},  // room_ahead
    { 0.84, 0.62},  // room_behind
    { 0.93, 0.73},  // wall_ahead
    { 1.01, 0.81},  // wall_behind
    { 1.42, 0.92},  // travel_8
    { 0.97, 0.69},  // travel_20
    { 0.89, 0.69},  // travel_45
    { 0.94, 0.72},  // current_factor
    { 1.01, 0.80},  // current_impact
    { 1.20, 0.80},  // between_shots
    { 0.28, 0.32},  // revealed
  }}, .recency = 0.66, .blur = 0.091, .sharpness = 1.45},
  .recent_visits = {.axes = {{
    { 4.08, 0.90},  // flight_time
    { 1.73, 0.79},  // power
    { 1.87, 0.81},  // speed
    { 3.45, 1.14},  // lateral_speed
    { 2.33, 1.11},  // approach
    { 2.30, 1.33},  // speed_gain
    { 1.54, 0.91},  // previous_speed
    { 0.95, 0.76},  // turn_rate
    { 1.96, 0.50},  // since_reversal
    { 1.65, 0.78},  // since_slowing
    { 1.17, 0.87},  // since_speed_change
    { 3.08, 2.88},  // room_ahead
    { 1.38, 1.17},  // room_behind
    { 0.84, 0.62},  // wall_ahead
    { 1.09, 0.67},  // wall_behind
    { 1.41, 0.85},  // travel_8
    { 1.17, 0.77},  // travel_20
    { 0.73, 0.58},  // travel_45
    { 0.93, 0.69},  // current_factor
    { 0.65, 0.69},  // current_impact
    { 1.76, 0.58},  // between_shots
    { 0.28, 0.43},  // revealed
  }}, .recency = 0.86, .blur = 0.031, .sharpness = 1.43},
  .danger_priors = {
    0.062, 0.087, 0.092, 0.018, 0.121, 0.129, 0.015, 0.042, 0.078, 0.078, 0.078, 0.071, 0.035, 0.095},
};
// clang-format on

const Calibration& fitted_calibration() { return fitted; }

}  // namespace epicycle
