// Against whom each model is fitted, and checked.
#pragma once

#include <string>
#include <vector>

#include "learning/wave_model.hpp"

namespace epicycle::fit {

struct Opponents {
  std::vector<std::string> training;
  /// The fit never sees these.
  std::vector<std::string> validation;
};

/// A model that has none of its own gets a wide field for its role.
Opponents opponents_of(const ModelSpec& model);

/// The opponents from which the danger models get their priors: mostly simple, as in the wild.
std::vector<std::string> prior_opponents();

}  // namespace epicycle::fit
