#include "bot/duel/duel_power.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "api/game/cooling.hpp"
#include "api/game/points.hpp"
#include "bot/gun/power.hpp"

namespace epicycle {
namespace {

const Setting<double> power_model_variance(
    "power.model_variance", 0.04, {0.001, 1},
    "The variance of the relative error in the energy that we expect to need to outlast an enemy. "
    "More keeps a greater lead in hand.",
    Tag::virtual_guns);

const Setting<double> power_prior_points(
    "power.prior_points", 100, {1, 1000},
    "The points that we are taken to have before there is a score, when bullet power is chosen.",
    Tag::virtual_guns);

const Setting<double> power_prior_enemy_points("power.prior_enemy_points", 25, {1, 1000},
                                               "The points that the enemy is taken to have before "
                                               "there is a score, when bullet power is chosen.",
                                               Tag::virtual_guns);

// At the usual cooling rate, each half unit of power costs a turn more of cooling, so 0.49 is a
// better shot than 0.5. The powers that do not end in .49 or .99 fill the gaps.
constexpr std::array powers{0.1,  0.15, 0.2,  0.35, 0.49, 0.75, 0.99, 1.25,
                            1.49, 1.75, 1.99, 2.25, 2.49, 2.75, 2.99};

// What one bot's shots cost it and do to the other, on average for each turn.
struct MeanFire {
  MeanFire() = default;
  MeanFire(double shot_power, const HitRate& hit_rate, double range, const Game& game)
      : power(shot_power) {
    const double chance = hit_rate.chance(range, power);
    const double shots = 1.0 / (1 + cooling_turns(rules::gun_heat(power), game.gun_cooling_rate));
    cost = shots * (power - chance * rules::bullet_refund(power));
    damage = shots * chance * rules::bullet_damage(power);
    hit_variance = shots * chance * (1 - chance);
  }

  double power = 0;
  double cost = 0;
  double damage = 0;
  double hit_variance = 0;
};

double share_so_far(const Settings& settings, const Duel& duel) {
  return DuelScore{duel.record().points.ours + settings[power_prior_points],
                   duel.record().points.theirs + settings[power_prior_enemy_points]}
      .share();
}

// The rest of a round, as a race in which both bots lose energy and the first to run out dies.
class EnergyRace {
 public:
  // The enemy keeps its last power until its energy falls into a band in which it fires more
  // lightly. So a lead that would see us through at today's powers may not be enough.
  EnergyRace(const Settings& settings, const Duel& duel, double range)
      : settings_(settings), duel_(duel), range_(range) {
    const Enemy& enemy = duel.enemy();
    double power = std::clamp(enemy.energy(), rules::min_power, enemy.last_power());
    for (std::size_t band = theirs_.size(); band-- > 0;) {
      if (band < EnemyPower::band_of(enemy.energy())) {
        power = std::min(power, duel.record().enemy_power.in_band(band));
      }
      theirs_[band] = MeanFire(power, duel.record().enemy_hit_rate, range, duel.game());
    }
  }

  // Returns what the race is expected to do for our share of the score, if we fire `power`
  // throughout.
  double gain(double energy, double enemy_energy, double power) const {
    const Outcome outcome = run(energy, enemy_energy, power);
    // The luck of the hits, and the error in the hit rates, are taken to be normally distributed.
    const double variance =
        outcome.variance + settings_[power_model_variance] * squared(outcome.spent);
    const double win = std::erfc((outcome.spent - energy) / std::sqrt(2 * variance)) / 2;
    const double our_points =
        outcome.done + win * points::for_duel_win(duel_.damage_done() + outcome.done);
    const double their_points =
        outcome.taken + (1 - win) * points::for_duel_win(duel_.damage_taken() + outcome.taken);
    // This is the slope of ours / (ours + theirs).
    const double share = share_so_far(settings_, duel_);
    return (1 - share) * our_points - share * their_points;
  }

 private:
  struct Outcome {
    /// The bullet damage that we do and take, until either bot dies.
    double done = 0;
    double taken = 0;
    /// The energy that it takes to outlast the enemy, and how much the luck of the hits varies
    /// that.
    double spent = 0;
    double variance = 0;
  };

  // Within each band of the enemy's energy, both bots lose energy at a steady rate.
  Outcome run(double energy, double enemy_energy, double power) const {
    const MeanFire ours(power, duel_.record().our_hit_rate, range_, duel_.game());
    Outcome outcome;
    double top = enemy_energy;
    for (std::size_t band = EnemyPower::band_of(enemy_energy) + 1; band-- > 0;) {
      const MeanFire& theirs = theirs_[band];
      const double our_drain = ours.cost + theirs.damage;
      const double their_drain = std::max(theirs.cost + ours.damage, slowest_drain);
      const double floor = EnemyPower::band_floors[band];
      const double turns = (std::exchange(top, floor) - floor) / their_drain;

      const double left = std::max(energy - outcome.spent, 0.0);
      const double turns_alive = our_drain > 0 ? std::min(turns, left / our_drain) : turns;
      outcome.done += turns_alive * ours.damage;
      outcome.taken += turns_alive * theirs.damage;
      outcome.spent += turns * our_drain;

      // A hit changes our energy directly, and also by making the race shorter or longer.
      const double exchange_rate = our_drain / their_drain;
      const double our_hit =
          rules::bullet_refund(power) + exchange_rate * rules::bullet_damage(power);
      const double their_hit =
          rules::bullet_damage(theirs.power) + exchange_rate * rules::bullet_refund(theirs.power);
      outcome.variance +=
          turns * (ours.hit_variance * squared(our_hit) + theirs.hit_variance * squared(their_hit));
    }
    return outcome;
  }

  static double squared(double value) { return value * value; }

  // An enemy that gains energy is taken to lose this much a turn, so that the race has an end.
  static constexpr double slowest_drain = 1e-3;

  const Settings& settings_;
  const Duel& duel_;
  double range_;
  std::array<MeanFire, EnemyPower::band_floors.size()> theirs_;
};

double energy_of(const Enemy& enemy) { return std::max(enemy.energy(), 0.01); }

}  // namespace

double duel_power(const Settings& settings, const Duel& duel, double energy, double range) {
  if (energy <= rules::min_power) return 0;
  const EnergyRace race(settings, duel, range);
  std::array<double, powers.size()> gains{};
  std::ranges::transform(powers, gains.begin(), [&](double power) {
    return race.gain(energy, energy_of(duel.enemy()), std::min(power, settings[power_max]));
  });
  const auto best = static_cast<std::size_t>(std::ranges::max_element(gains) - gains.begin());
  return affordable_power(settings, std::min(powers[best], settings[power_max]), energy,
                          duel.enemy().energy());
}

Prices duel_prices(const Settings& settings, const Duel& duel, double energy, double range,
                   double power) {
  constexpr double step = 2;
  const EnergyRace race(settings, duel, range);
  const auto gain_with = [&](double ours, double theirs) {
    return race.gain(energy + ours, energy_of(duel.enemy()) + theirs, power);
  };
  const double gain = gain_with(0, 0);
  const double share = share_so_far(settings, duel);
  return {.our_point = (1 - share) * (1 + points::bullet_kill),
          .their_point = share,
          .our_energy = std::max((gain_with(step, 0) - gain) / step, 0.0),
          .their_energy = std::max((gain - gain_with(0, step)) / step, 0.0)};
}

}  // namespace epicycle
