// The list of built-in sparring bots, which `epicycle-arena list` prints.
#pragma once

#include <span>
#include <string_view>

#include "arena/sparring/recipe.hpp"

namespace epicycle::arena::sparring {

struct Entry {
  std::string_view name;
  std::string_view description;
  Recipe recipe;
};

/// Returns all sparring bots: first the unarmed targets, then the bots that learn nothing, then
/// those that learn.
std::span<const Entry> roster();

/// Returns the sparring bot of that name, or null if there is none.
const Entry* find(std::string_view name);

}  // namespace epicycle::arena::sparring
