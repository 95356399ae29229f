// The built-in sparring bots.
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

/// Unarmed targets first, then the bots that learn nothing, then those that learn.
std::span<const Entry> roster();

/// Null if there is no such bot.
const Entry* find(std::string_view name);

}  // namespace epicycle::arena::sparring
