// Separates an intent's orders to the tank from its messages, text and drawings.
#pragma once

#include "epicycle/intent.hpp"

namespace epicycle {

/// Returns only the part of `intent` that drives, turns and fires. That part is safe to send twice,
/// unlike messages and console text.
inline Intent orders_of(const Intent& intent) {
  return {.target_speed = intent.target_speed,
          .turn_rate = intent.turn_rate,
          .gun_turn_rate = intent.gun_turn_rate,
          .radar_turn_rate = intent.radar_turn_rate,
          .firepower = intent.firepower,
          .adjust_gun_for_body_turn = intent.adjust_gun_for_body_turn,
          .adjust_radar_for_body_turn = intent.adjust_radar_for_body_turn,
          .adjust_radar_for_gun_turn = intent.adjust_radar_for_gun_turn,
          .rescan = intent.rescan,
          .fire_assist = intent.fire_assist};
}

}  // namespace epicycle
