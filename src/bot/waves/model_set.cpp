#include "bot/waves/model_set.hpp"

#include <algorithm>

namespace epicycle {

ModelSet::ModelSet(ModelTable table, Role role, const Settings& settings) {
  for (const ModelSpec& spec : table) {
    if (spec.role != role) continue;
    const bool is_on = spec.setting == nullptr || settings[*spec.setting];
    members_.push_back({spec, is_on ? spec.make(spec) : nullptr});
  }
}

void ModelSet::predict(std::initializer_list<LearnsFrom> sources, const LoggedWave& wave,
                       Situation situation, std::vector<Density>& forecasts) const {
  forecasts.resize(size());
  for (std::size_t m = 0; m < size(); ++m) {
    const auto& [spec, model] = members_[m];
    if (!model || std::ranges::count(sources, spec.learns_from) == 0) continue;
    situation.forecasts = std::span(forecasts).first(m);
    forecasts[m] = model->predict(wave, situation);
  }
}

void ModelSet::judge(const LoggedWave& wave, std::span<const Density> forecasts,
                     const Outcome& outcome) {
  for (std::size_t m = 0; m < size(); ++m) {
    if (members_[m].model) members_[m].model->judge(wave, forecasts.first(m), outcome);
  }
}

void ModelSet::learn_visit(const LoggedWave& wave) {
  teach(LearnsFrom::visits, wave, wave.swept.middle());
  if (wave.real) teach(LearnsFrom::real_visits, wave, wave.swept.middle());
}

void ModelSet::learn_bullet(const LoggedWave& wave, double guess_factor) {
  teach(LearnsFrom::seen_bullets, wave, guess_factor);
}

void ModelSet::teach(LearnsFrom source, const LoggedWave& wave, double guess_factor) {
  for (const auto& [spec, model] : members_) {
    if (model && spec.learns_from == source) model->learn(wave, guess_factor);
  }
}

}  // namespace epicycle
