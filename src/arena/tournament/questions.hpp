// The two questions that a series answers: how strong is this bot, and which of two is stronger?
#pragma once

#include "arena/tournament/series.hpp"

namespace epicycle::arena {

Summary run_gauntlet(const Plan& plan, const Referee& referee);

enum class Verdict { a, b, unclear };

struct Comparison {
  Summary a{};
  Summary b{};
  /// A minus B. The interval of its APS allows for having looked early.
  Summary difference{};
  /// The stronger candidate.
  Verdict verdict = Verdict::unclear;
};

/// Plays candidates 0 (A) and 1 (B) until one is clearly stronger, or the plan's battles are used.
Comparison run_comparison(const Plan& plan, const Referee& referee);

}  // namespace epicycle::arena
