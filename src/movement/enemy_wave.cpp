#include "movement/enemy_wave.hpp"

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
  danger_ = Cumulative(all);
  shaded_ = watched(wave.swept);
  half_width_ = wave.half_width();
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    const double factor = factor_of_bin(bin);
    standing_[bin] = static_cast<float>(chance({factor - half_width_, factor + half_width_}));
  }
}

EnemyWave::Refuge EnemyWave::refuge(Span range) const {
  const float* safest =
      std::min_element(&standing_[bin_of(range.low)], &standing_[bin_of(range.high)] + 1);
  const double factor = factor_of_bin(static_cast<std::size_t>(safest - standing_.data()));
  return {{factor - half_width_, factor + half_width_}, *safest};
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
