#include "arena/tournament/questions.hpp"

#include <cmath>

namespace epicycle::arena {

Summary run_gauntlet(const Plan& plan, const Referee& referee) {
  Series series(plan, 1, referee);
  series.play_until(plan.battles);
  return series.summarise({1});
}

Comparison run_comparison(const Plan& plan, const Referee& referee) {
  Series series(plan, 2, referee);
  Comparison comparison;
  for (const Look& look : plan_looks(plan.battles)) {
    const bool finished = series.play_until(look.samples);
    comparison = {series.summarise({1, 0}), series.summarise({0, 1}),
                  series.summarise({1, -1}, look.alpha)};
    // A look at a moment that the user chose is not in the plan, so it decides nothing.
    if (!finished) break;
    const auto [mean, margin] = comparison.difference.aps;
    if (margin && std::abs(mean) > *margin) {
      comparison.verdict = mean > 0 ? Verdict::a : Verdict::b;
      break;
    }
  }
  return comparison;
}

}  // namespace epicycle::arena
