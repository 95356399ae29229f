#pragma once

#include "epicycle/intent.hpp"

namespace epicycle {

/// The part of an intent that works the tank. Unlike messages and text, it can be sent again.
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
