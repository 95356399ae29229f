#pragma once

#include <map>
#include <utility>
#include <vector>

#include "brain/opponent.hpp"
#include "game/energy_ledger.hpp"
#include "gun/melee_gun.hpp"
#include "models/table.hpp"
#include "movement/pilot.hpp"
#include "team/radio.hpp"
#include "team/volley.hpp"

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
  VolleyRecord volleys;
  std::map<BotId, OpponentRecord> opponents;
};

}  // namespace epicycle
