#include "bot/duel/virtual_guns.hpp"

#include <cmath>
#include <string>

namespace epicycle {
namespace {

const Setting<double> gun_score_retention(
    "gun.score_retention", 0.998, {0.9, 1},
    "The fraction of a virtual gun's record that outlasts each shot.", Tag::virtual_guns);

const Setting<int> gun_least_waves(
    "gun.least_waves", 30, {0, 1000},
    "Waves that must have passed the enemy before a learning gun may aim.", Tag::virtual_guns);

const Setting<double> gun_confidence("gun.confidence", 1, {0, 5},
                                     "Standard deviations by which another virtual gun must have "
                                     "outshot the main one, to take its place.",
                                     Tag::virtual_guns);

// Returns 1 if the gun would have hit, and else 0. A random gun gets its chance of a hit.
double credit(const ModelSpec& gun, double guess_factor, const Wave& wave) {
  if (!gun.aims_at_random) return wave.swept.contains(guess_factor) ? 1 : 0;
  const FactorRange within = wave.swept & wave.reach;
  return within.empty() ? 0 : (within.high - within.low) / (wave.reach.high - wave.reach.low);
}

}  // namespace

VirtualGuns::VirtualGuns(const Settings& settings, ModelTable models)
    : settings_(settings),
      guns_(models, Role::gun, settings),
      hits_(guns_.priors()),
      lead_variances_(guns_.size()) {
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    if (guns_[i].model && hits_[i] > hits_[favourite_]) favourite_ = i;
  }
}

VirtualGuns::Aims VirtualGuns::aim(const Wave& wave, const Situation& situation) const {
  const std::size_t best = best_index();
  Aims aims{{}, std::vector<double>(guns_.size())};
  Density learned;
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    const auto& [spec, model] = guns_[i];
    if (!model) continue;
    Density belief = model->predict(wave, situation);
    if (spec.learns_from != LearnsFrom::nothing) learned.add(belief, 1);
    if (spec.adds_learners) belief.add(learned, 1);
    aims.factors[i] = belief.peak();
    if (i == best) aims.belief = belief;
  }
  return aims;
}

std::vector<GunAim> VirtualGuns::named(const Wave& wave, std::span<const double> aims) const {
  std::vector<GunAim> named;
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    if (!guns_[i].model) continue;
    named.push_back({std::string(guns_[i].spec.name), absolute_angle(wave.direction_at(aims[i]))});
  }
  return named;
}

void VirtualGuns::learn(const Wave& wave) {
  guns_.learn_visit(wave);
  if (waves_ < settings_[gun_least_waves]) ++waves_;
}

void VirtualGuns::score(const Wave& wave, std::span<const double> aims) {
  const double to_beat = credit(guns_[favourite_].spec, aims[favourite_], wave);
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    const double hit = credit(guns_[i].spec, aims[i], wave);
    hits_[i] = hits_[i] * settings_[gun_score_retention] + hit;
    lead_variances_[i] =
        lead_variances_[i] * settings_[gun_score_retention] + (hit - to_beat) * (hit - to_beat);
  }
}

std::size_t VirtualGuns::best_index() const {
  if (waves_ < settings_[gun_least_waves]) return 0;
  const auto sure_hits = [&](std::size_t i) {
    return hits_[i] - settings_[gun_confidence] * std::sqrt(lead_variances_[i]);
  };
  std::size_t best = favourite_;
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    if (guns_[i].model && sure_hits(i) > sure_hits(best)) best = i;
  }
  return best;
}

}  // namespace epicycle
