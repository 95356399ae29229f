// From one bot's battles to its shares and its APS.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "arena/tournament/statistics.hpp"

namespace epicycle::arena {

/// What one battle says.
struct Sample {
  /// Battles at one table are repeats of each other.
  std::size_t table = 0;
  /// By opponent.
  std::map<std::size_t, double> shares{};
};

struct Pairing {
  std::size_t opponent = 0;
  int battles = 0;
  Estimate share{};
};

struct Summary {
  /// The mean over the opponents that have been met.
  Estimate aps{};
  std::vector<Pairing> pairings{};
  /// By opponent, the battles that do not count since it failed.
  std::map<std::size_t, int> left_out{};
};

/// `alpha` is for the APS; the pairings have the usual error rate. No interval is wider than
/// `range`, within which all samples lie.
Summary summarise(std::span<const Sample> samples, double alpha = error_rate, double range = 100);

}  // namespace epicycle::arena
