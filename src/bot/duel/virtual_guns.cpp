#include "bot/duel/virtual_guns.hpp"

#include <algorithm>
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

// The first gun is exact against a steady arc, where a gun that learns is only nearly so. Once it
// has missed, it aims again after this many hits in a row.
constexpr int flawless_hits = 8;

}  // namespace

VirtualGuns::VirtualGuns(const Settings& settings, ModelTable models)
    : settings_(settings),
      guns_(models, Role::gun, settings),
      hits_(guns_.size()),
      lead_variances_(guns_.size()) {
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    hits_[i] = guns_[i].spec.prior;
    if (can_fire(i) && hits_[i] > hits_[favourite_]) favourite_ = i;
  }
}

std::vector<Density> VirtualGuns::aim(const LoggedWave& wave, const Situation& situation) const {
  using enum LearnsFrom;
  std::vector<Density> beliefs;
  guns_.predict({nothing, visits, real_visits, seen_bullets, other_models}, wave, situation,
                beliefs);
  return beliefs;
}

std::vector<GunAim> VirtualGuns::named(const LoggedWave& wave,
                                       std::span<const Density> beliefs) const {
  std::vector<GunAim> named;
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    if (!can_fire(i)) continue;
    named.push_back(
        {std::string(guns_[i].spec.name), absolute_angle(wave.direction_at(beliefs[i].peak()))});
  }
  return named;
}

void VirtualGuns::learn(const LoggedWave& wave) {
  guns_.learn_visit(wave);
  if (waves_ < settings_[gun_least_waves]) ++waves_;
}

void VirtualGuns::score(const LoggedWave& wave, std::span<const Density> beliefs) {
  guns_.judge(wave, beliefs, {.watched = {&wave.reach, 1}, .seen = wave.swept.middle()});
  const bool favourite_hits = wave.swept.contains(beliefs[favourite_].peak());
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    if (!can_fire(i)) continue;
    const bool hits = wave.swept.contains(beliefs[i].peak());
    if (i == 0) hits_owed_ = hits ? std::max(hits_owed_ - 1, 0) : flawless_hits;
    hits_[i] = hits_[i] * settings_[gun_score_retention] + (hits ? 1 : 0);
    lead_variances_[i] =
        lead_variances_[i] * settings_[gun_score_retention] + (hits != favourite_hits ? 1 : 0);
  }
}

std::size_t VirtualGuns::best_index() const {
  if (waves_ < settings_[gun_least_waves] || hits_owed_ == 0) return 0;
  const auto sure_hits = [&](std::size_t i) {
    return hits_[i] - settings_[gun_confidence] * std::sqrt(lead_variances_[i]);
  };
  std::size_t best = favourite_;
  for (std::size_t i = 0; i < guns_.size(); ++i) {
    if (can_fire(i) && sure_hits(i) > sure_hits(best)) best = i;
  }
  return best;
}

}  // namespace epicycle
