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

void ModelSet::learn_visit(const Wave& wave) {
  teach(LearnsFrom::visits, wave, wave.swept.middle());
  if (wave.real) teach(LearnsFrom::real_visits, wave, wave.swept.middle());
}

void ModelSet::learn_bullet(const Wave& wave, double guess_factor) {
  teach(LearnsFrom::seen_bullets, wave, guess_factor);
}

std::vector<double> ModelSet::priors() const {
  std::vector<double> priors(members_.size());
  std::ranges::transform(members_, priors.begin(),
                         [](const Member& member) { return member.model ? member.spec.prior : 0; });
  return priors;
}

void ModelSet::teach(LearnsFrom source, const Wave& wave, double guess_factor) {
  for (const auto& [spec, model] : members_) {
    if (model && spec.learns_from == source) model->learn(wave, guess_factor);
  }
}

}  // namespace epicycle
