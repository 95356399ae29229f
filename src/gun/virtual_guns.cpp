#include "gun/virtual_guns.hpp"

#include <algorithm>

#include "gun/circular_gun.hpp"

namespace epicycle {
namespace {

// The share of a gun's record that outlasts a shot.
constexpr double score_retention = 0.998;
// Until this many waves have passed, the learning guns have too little to go on.
constexpr std::size_t least_waves = 30;

std::size_t index(GunKind gun) { return static_cast<std::size_t>(gun); }

double credit(GunKind gun, double factor, const Wave& wave) {
  if (gun != GunKind::random) return wave.swept.contains(factor) ? 1 : 0;
  // Its chance is known, so there is no need to count its luck.
  const Span within = wave.swept & wave.reach;
  return within.empty() ? 0 : (within.high - within.low) / (wave.reach.high - wave.reach.low);
}

}  // namespace

VirtualGuns::VirtualGuns(const GunSettings& settings, const Calibration& calibration)
    : settings_(settings),
      guns_{GunKind::circular},
      main_(calibration.main_gun, knn_size::all_waves),
      anti_surfer_(calibration.anti_surfer_gun, knn_size::recent_waves) {
  if (settings.neighbours) guns_.push_back(GunKind::neighbours);
  if (settings.anti_surfer) guns_.push_back(GunKind::anti_surfer);
  if (settings.anti_mirror) guns_.push_back(GunKind::anti_mirror);
  if (settings.random) guns_.push_back(GunKind::random);
}

void VirtualGuns::learn(const Duel& duel) {
  const History& history = duel.outgoing().history();
  if (history.latest().turn == history.first_turn()) trials_.clear();

  for (const Wave& wave : duel.outgoing().passed()) {
    main_.add(wave, wave.swept.middle());
    anti_surfer_.add(wave, wave.swept.middle());
    const auto trial = std::ranges::find(trials_, wave.turn, &Trial::turn);
    if (trial == trials_.end()) continue;
    if (wave.real) {
      for (const GunKind gun : guns_) {
        double& hits = hits_[index(gun)];
        hits = hits * score_retention + credit(gun, trial->factors[index(gun)], wave);
      }
    }
    trials_.erase(trial);
  }
}

GunKind VirtualGuns::best() const {
  if (main_.added() < least_waves) return GunKind::circular;
  return std::ranges::max(guns_, {}, [&](GunKind gun) { return hits_[index(gun)]; });
}

Density VirtualGuns::aim(const Sight& sight, bool on_record, Random& random) {
  const GunKind chosen = best();
  const Density chance = aim_with(chosen, sight, random);
  if (on_record) {
    Trial& trial = trials_.emplace_back(Trial{sight.wave.turn, {}});
    for (const GunKind gun : guns_) {
      trial.factors[index(gun)] = (gun == chosen ? chance : aim_with(gun, sight, random)).peak();
    }
  }
  return chance;
}

Density VirtualGuns::aim_with(GunKind gun, const Sight& sight, Random& random) const {
  const Wave& wave = sight.wave;
  const Field& field = sight.duel.game().field;
  const double half_width = wave.half_width();
  switch (gun) {
    case GunKind::neighbours:
      return within_reach(main_.recall(wave), half_width);
    case GunKind::anti_surfer:
      return within_reach(anti_surfer_.recall(wave), half_width);
    case GunKind::anti_mirror: {
      const double factor = wave.factor_of(Vec2{field.width, field.height} - sight.destination);
      return Density::around(std::clamp(factor, wave.reach.low, wave.reach.high), half_width);
    }
    case GunKind::random:
      // All angles are as good, so the belief is broad, and shadows decide within it.
      return Density::around(random.uniform(wave.reach.low, wave.reach.high), 0.5);
    default: {
      const Shot shot{wave.turn, wave.source, wave.power};
      return Density::around(wave.factor_of(aim_point(settings_, field, sight.enemy, shot)),
                             half_width);
    }
  }
}

}  // namespace epicycle
