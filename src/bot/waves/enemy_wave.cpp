#include "bot/waves/enemy_wave.hpp"

#include <cmath>
#include <numeric>

namespace epicycle {
namespace {

const Setting<double> danger_misdating_shift(
    "danger.misdating_shift", 2, {0.1, 16},
    "Distance by which a shooter's aim shifts for each turn by which we misdate a shot that fell "
    "between scans.");

}  // namespace

void EnemyWave::add_shadow(int bullet_id, const Shadow& shadow) {
  if (!shadow.factors.empty()) shadows_.push_back({shadow, bullet_id});
}

bool EnemyWave::drop_shadow(int bullet_id, int turn) {
  return std::erase_if(shadows_, [&](const BulletShadow& shadow) {
           return shadow.bullet_id == bullet_id && shadow.turn > turn;
         }) > 0;
}

void EnemyWave::assess(const Settings& settings, const Density& danger) {
  Density all = targeting.strays;
  all.add(danger, targeting.aimed_at_us);
  if (wave.turn_error > 0) {
    // The shooter aimed at where we were a little sooner or later than the models suppose.
    const float total = std::reduce(all.begin(), all.end());
    all.blur(wave.factors_across(settings[danger_misdating_shift] * wave.turn_error));
    all.normalise();
    for (float& mass : all) mass *= total;
  }
  for (const FactorRange seen : ruled_out_ranges(wave.swept)) all.clear(seen);
  danger_ = Cumulative(all);
  half_width_ = wave.half_width();
  least_[0] = danger_.mass_within(half_width_);
  for (std::size_t level = 1, half = 1; level < least_.size(); ++level, half *= 2) {
    for (std::size_t bin = 0; bin + 2 * half <= bin_count; ++bin) {
      least_[level][bin] = std::min(least_[level - 1][bin], least_[level - 1][bin + half]);
    }
  }
}

FactorRange EnemyWave::safest_place(FactorRange range) const {
  const auto least = static_cast<float>(least_chance(range));
  const auto safest = std::find(least_[0].begin() + bin_of(range.low), least_[0].end(), least);
  const double factor = factor_of_bin(static_cast<std::size_t>(safest - least_[0].begin()));
  return {factor - half_width_, factor + half_width_};
}

std::vector<FactorRange> EnemyWave::ruled_out_ranges(FactorRange swept) const {
  std::vector<FactorRange> ranges;
  if (!swept.empty()) ranges.push_back(swept);
  for (const BulletShadow& shadow : shadows_) ranges.push_back(shadow.factors);
  std::ranges::sort(ranges, {}, &FactorRange::low);

  std::vector<FactorRange> merged;
  for (const FactorRange range : ranges) {
    if (!merged.empty() && range.low <= merged.back().high) {
      merged.back() = merged.back() | range;
    } else {
      merged.push_back(range);
    }
  }
  return merged;
}

}  // namespace epicycle
