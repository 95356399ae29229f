#include "bot/tracking/wave_log.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace epicycle {
namespace {

// Waves this many turns from a revealed one saw much the same movement.
constexpr int revealing_turns = 3;

}  // namespace

void WaveLog::advance(int turn, Vec2 shooter, const Motion& target, const Fire& fire) {
  fired_.reset();
  has_virtual_waves_ = fire.has_virtual_waves;
  if (!fire.has_virtual_waves) std::erase_if(flying_, [](const Wave& wave) { return !wave.real; });
  if (!history_.empty()) {
    if (fire.has_virtual_waves) {
      send_virtual_wave();
    } else if (fire.shot) {
      flying_.push_back({.source = fire.shot->muzzle, .turn = fire.shot->turn});
    }
    if (fire.shot) confirm(*fire.shot);
  }
  pass(turn, shooter, target);
}

void WaveLog::prepare() {
  if (has_virtual_waves_) send_virtual_wave();
}

void WaveLog::send_virtual_wave() {
  const Moment& before = history_.latest();
  if (!flying_.empty() && flying_.back().turn == before.turn) return;
  Wave& wave = flying_.emplace_back(wave_of({before.turn, before.shooter, shots_.last_power}));
  const double cycle = 1 + rules::gun_heat(shots_.last_power) / game_.gun_cooling_rate;
  const double since = before.turn - last_shot_turn_;
  wave.features.set(feature("between_shots"), std::min(since, std::abs(cycle - since)) * 2 / cycle);
}

void WaveLog::pass(int turn, Vec2 shooter, const Motion& target) {
  passed_.clear();
  for (Wave& wave : flying_) wave.swept = wave.swept | wave.touch(target.position, turn);
  std::erase_if(flying_, [&](const Wave& wave) {
    if (!wave.has_passed(target.position, turn)) return false;
    if (!wave.swept.empty()) passed_.push_back(wave);
    return true;
  });
  record(turn, shooter, target);
}

void WaveLog::confirm(FiredShot shot) {
  shots_.last_power = shot.power;
  last_shot_turn_ = shot.turn;
  const auto wave = std::ranges::find(flying_, shot.turn, &Wave::turn);
  if (wave == flying_.end()) return;
  *wave = wave_of({shot.turn, wave->source, shot.power});
  wave->doubt = shot.doubt;
  fired_ = *wave;
  fired_->real = wave->real = true;
}

void WaveLog::record(int turn, Vec2 shooter, const Motion& target) {
  Moment moment{target, turn, shooter};
  moment.wave_turns = 30;
  const auto anticlockwise = [](const Wave& wave, double factor) {
    return wave.unit < 0 ? -factor : factor;
  };
  auto real = flying_ | std::views::filter(&Wave::real);
  if (auto wave = real.begin(); wave != real.end()) {
    moment.wave_factor = anticlockwise(*wave, wave->factor_of(target.position));
    moment.wave_turns = wave->turns_to(target.position, turn);
    if (++wave != real.end())
      moment.later_factor = anticlockwise(*wave, wave->factor_of(target.position));
  }
  if (!history_.empty()) moment.last_factor = history_.latest().last_factor;
  for (const Wave& wave : passed_) {
    if (wave.real) moment.last_factor = anticlockwise(wave, wave.swept.middle());
  }
  history_.add(moment);
}

const Wave* WaveLog::reveal(const Bullet& bullet, int turn) {
  const auto carries = [&](const Wave& wave) {
    return wave.real && std::abs(wave.power - bullet.power) < 0.5 &&
           std::abs(distance(wave.source, bullet.position) - wave.radius(turn)) <
               (3 + wave.doubt) * wave.speed;
  };
  for (std::vector<Wave>* waves : {&passed_, &flying_}) {
    const auto found = std::ranges::find_if(*waves, carries);
    if (found == waves->end()) continue;
    for (Wave& wave : *waves) {
      if (std::abs(wave.turn - found->turn) <= revealing_turns) {
        wave.features.set(feature("revealed"), 1);
      }
    }
    return &*found;
  }
  return nullptr;
}

Wave WaveLog::wave_of(const Shot& shot) const { return launch_wave(game_.field, history_, shot); }

const Wave* WaveLog::fired() const { return fired_ ? &*fired_ : nullptr; }

}  // namespace epicycle
