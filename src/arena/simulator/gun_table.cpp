#include "arena/simulator/gun_table.hpp"

#include <algorithm>

#include "api/game/shot_note.hpp"
#include "arena/simulator/hit_window.hpp"

namespace epicycle::arena {

void count_shot(GunTable& table, const ShotNote& note, ShotEffect effect, const HitWindow* window) {
  const auto row_of = [&](const std::string& gun) -> GunRow& {
    const auto found = std::ranges::find(table, gun, &GunRow::name);
    return found != table.end() ? *found : table.emplace_back(GunRow{gun});
  };
  for (const auto& [gun, direction] : note.aims) {
    GunRow& row = row_of(gun);
    if (window == nullptr) continue;
    ++row.virtual_shots;
    if (window->holds(direction)) ++row.virtual_hits;
  }
  GunRow& row = row_of(note.gun);
  ++row.shots;
  if (effect.hit_enemy) ++row.hits;
  if (effect.blocked_enemy) ++row.blocks;
}

}  // namespace epicycle::arena
