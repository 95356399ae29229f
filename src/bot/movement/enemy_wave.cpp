#include "bot/movement/enemy_wave.hpp"

#include <algorithm>
#include <numeric>

namespace epicycle {

void EnemyWave::add_shadow(int bullet_id, const Shadow& shadow) {
  if (!shadow.span.empty()) shadows_.push_back({shadow, bullet_id});
}

bool EnemyWave::drop_shadow(int bullet_id, int turn) {
  return std::erase_if(shadows_, [&](const CastShadow& shadow) {
           return shadow.bullet_id == bullet_id && shadow.turn > turn;
         }) > 0;
}

void EnemyWave::assess(const DangerSettings& settings, const Density& danger) {
  Density all = targeting.strays;
  all.add(danger, targeting.aimed_at_us);
  if (wave.doubt > 0) {
    // The shooter aimed at where we were a little sooner or later than the models suppose.
    const float total = std::reduce(all.begin(), all.end());
    all.blur(to_degrees(settings.misdating_shift * wave.doubt / wave.range) / std::abs(wave.unit));
    all.normalise();
    for (float& mass : all) mass *= total;
  }
  for (const Span shade : watched(wave.swept)) all.clear(shade);
  danger_ = Cumulative(all);
  half_width_ = wave.half_width();
  least_[0] = danger_.within_reach(half_width_);
  for (std::size_t level = 1, half = 1; level < least_.size(); ++level, half *= 2) {
    for (std::size_t bin = 0; bin + 2 * half <= bin_count; ++bin) {
      least_[level][bin] = std::min(least_[level - 1][bin], least_[level - 1][bin + half]);
    }
  }
}

Span EnemyWave::refuge(Span range) const {
  const auto least = static_cast<float>(least_chance(range));
  const auto safest = std::find(least_[0].begin() + bin_of(range.low), least_[0].end(), least);
  const double factor = factor_of_bin(static_cast<std::size_t>(safest - least_[0].begin()));
  return {factor - half_width_, factor + half_width_};
}

std::vector<Span> EnemyWave::watched(Span swept) const {
  std::vector<Span> spans;
  if (!swept.empty()) spans.push_back(swept);
  for (const CastShadow& shadow : shadows_) spans.push_back(shadow.span);
  std::ranges::sort(spans, {}, &Span::low);

  std::vector<Span> merged;
  for (const Span span : spans) {
    if (!merged.empty() && span.low <= merged.back().high) {
      merged.back() = merged.back() | span;
    } else {
      merged.push_back(span);
    }
  }
  return merged;
}

}  // namespace epicycle
