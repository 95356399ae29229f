#pragma once

#include <map>
#include <utility>
#include <vector>

#include "api/game/energy_ledger.hpp"
#include "bot/brain/opponent.hpp"
#include "bot/gun/melee_gun.hpp"
#include "bot/models/table.hpp"
#include "bot/movement/pilot.hpp"
#include "bot/team/radio.hpp"

namespace epicycle {

/// All that one round leaves to the next.
struct GameState {
  GameState(Game started, ModelTable table)
      : game(std::move(started)),
        models(table),
        radio(game),
        melee_gun{*model_named(table, "play-it-forward").metric} {}

  Game game;
  ModelTable models;
  Radio radio;
  EnergyLedger energy_ledger;
  MeleeGunRecord melee_gun;
  std::vector<Pilot> melee_courses;
  std::map<BotId, OpponentRecord> opponents;
};

}  // namespace epicycle
