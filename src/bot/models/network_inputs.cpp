#include "bot/models/network_inputs.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// Appends channels that tell the network where each cell is, so that it can learn where bots tend
// to go or to aim. Each is a triangular bump at one fraction of the target's reach. The last
// bump on either side covers all that is out of reach.
void append_landmarks(FactorRange reach, std::vector<Cells>& channels) {
  constexpr int bumps_per_side = 5;
  constexpr int last_bump = bumps_per_side + 1;
  Cells places;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    const double factor = factor_of_cell(cell);
    const double place = bumps_per_side * factor / (factor < 0 ? -reach.low : reach.high);
    places[cell] = static_cast<float>(std::clamp<double>(place, -last_bump, last_bump));
  }
  for (int bump = -last_bump; bump <= last_bump; ++bump) {
    std::ranges::transform(places, channels.emplace_back().begin(), [&](float place) {
      return std::max(1 - std::abs(place - static_cast<float>(bump)), 0.0F);
    });
  }
}

}  // namespace

InputGatherer::InputGatherer(std::span<const std::string_view> models,
                             std::span<const std::string_view> features,
                             std::span<const std::string_view> above) {
  for (const std::string_view name : models)
    models_.push_back(std::ranges::find(above, name) - above.begin());
  for (const std::string_view name : features)
    features_.push_back(std::ranges::find(feature_table, name, &Feature::name) - feature_table);
}

NetworkInputs InputGatherer::gather(const LoggedWave& wave,
                                    std::span<const Density> forecasts) const {
  NetworkInputs inputs{{static_cast<float>(wave.reach.low), static_cast<float>(wave.reach.high)},
                       levels_of_models(forecasts)};
  for (const std::size_t index : features_)
    inputs.context.push_back(index < feature_count ? static_cast<float>(wave.features[index])
                                                   : 0.5F);
  for (const TrackRecord& record : records_) record.describe(models_.size(), inputs.context);
  append_landmarks(wave.reach, inputs.channels);
  return inputs;
}

void InputGatherer::judge(const LoggedWave& wave, std::span<const Density> forecasts,
                          const Outcome& outcome) {
  const std::vector<Cells> levels = levels_of_models(forecasts);
  for (TrackRecord& record : records_) record.add(levels, wave.reach, outcome);
}

std::vector<Cells> InputGatherer::levels_of_models(std::span<const Density> forecasts) const {
  std::vector<Cells> levels;
  // A network has fewer channels than cells, so this leaves room for the landmarks too.
  levels.reserve(cell_count);
  for (const std::size_t index : models_)
    levels.push_back(index < forecasts.size() ? levels_of(forecasts[index]) : Cells{});
  return levels;
}

}  // namespace epicycle
