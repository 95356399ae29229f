#include "bot/waves/wave_log.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace epicycle {
namespace {

// Waves this many turns from a revealed one saw much the same movement.
constexpr int revealing_turns = 3;

}  // namespace

void WaveLog::advance(int turn, Vec2 shooter, const Motion& target, const std::optional<Shot>& shot,
                      bool has_virtual_waves) {
  fired_.reset();
  has_virtual_waves_ = has_virtual_waves;
  if (!has_virtual_waves) std::erase_if(flying_, [](const LoggedWave& wave) { return !wave.real; });
  if (!history_.empty()) {
    if (has_virtual_waves) {
      send_virtual_wave();
    } else if (shot) {
      flying_.push_back({{.source = shot->muzzle, .turn = shot->turn}});
    }
    if (shot) make_real(*shot);
  }
  pass(turn, shooter, target);
}

void WaveLog::prepare() {
  if (has_virtual_waves_) send_virtual_wave();
}

void WaveLog::send_virtual_wave() {
  const Moment& before = history_.latest();
  if (!flying_.empty() && flying_.back().turn == before.turn) return;
  LoggedWave& wave =
      flying_.emplace_back(wave_of({before.turn, before.shooter, shots_.last_power}));
  const double cycle = 1 + rules::gun_heat(shots_.last_power) / game_.gun_cooling_rate;
  const double since = before.turn - last_shot_turn_;
  wave.features.set(feature("between_shots"), std::min(since, std::abs(cycle - since)) * 2 / cycle);
}

void WaveLog::pass(int turn, Vec2 shooter, const Motion& target) {
  passed_.clear();
  // Most waves are still far from the target, and this quick test spares them the exact ones.
  const auto is_near = [&](const Wave& wave) {
    const Vec2 line = target.position - wave.source;
    const double limit = wave.radius(turn + 1) + 2 * rules::bot_radius;
    return dot(line, line) < limit * limit;
  };
  for (LoggedWave& wave : flying_) {
    if (is_near(wave)) wave.swept = wave.swept | wave.touch(target.position, turn);
  }
  std::erase_if(flying_, [&](const LoggedWave& wave) {
    if (!is_near(wave) || !wave.has_passed(target.position, turn)) return false;
    if (!wave.swept.empty()) passed_.push_back(wave);
    return true;
  });
  add_to_history(turn, shooter, target);
}

// Replaces the wave of the shot's turn with a real one of the right power.
void WaveLog::make_real(const Shot& shot) {
  shots_.last_power = shot.power;
  last_shot_turn_ = shot.turn;
  const auto wave = std::ranges::find(flying_, shot.turn, &LoggedWave::turn);
  if (wave == flying_.end()) return;
  *wave = wave_of({shot.turn, wave->source, shot.power, shot.turn_error});
  fired_ = *wave;
  fired_->real = wave->real = true;
}

// Adds this turn to the target's history, with where it stands on the real waves.
void WaveLog::add_to_history(int turn, Vec2 shooter, const Motion& target) {
  Moment moment{target, turn, shooter};
  moment.wave_turns = 30;
  const auto anticlockwise = [](const LoggedWave& wave, double factor) {
    return wave.degrees_per_factor < 0 ? -factor : factor;
  };
  auto real = flying_ | std::views::filter(&LoggedWave::real);
  if (auto wave = real.begin(); wave != real.end()) {
    moment.current_factor = anticlockwise(*wave, wave->factor_of(target.position));
    moment.wave_turns = wave->turns_to(target.position, turn);
    if (++wave != real.end())
      moment.next_factor = anticlockwise(*wave, wave->factor_of(target.position));
  }
  if (!history_.empty()) moment.last_factor = history_.latest().last_factor;
  for (const LoggedWave& wave : passed_) {
    if (wave.real) moment.last_factor = anticlockwise(wave, wave.swept.middle());
  }
  history_.add(moment);
}

const LoggedWave* WaveLog::reveal(const Bullet& bullet, int turn) {
  const auto is_its_wave = [&](const LoggedWave& wave) {
    return wave.real && carries(wave, bullet, turn);
  };
  for (std::vector<LoggedWave>* waves : {&passed_, &flying_}) {
    const auto found = std::ranges::find_if(*waves, is_its_wave);
    if (found == waves->end()) continue;
    for (LoggedWave& wave : *waves) {
      if (std::abs(wave.turn - found->turn) <= revealing_turns) {
        wave.features.set(feature("revealed"), 1);
      }
    }
    return &*found;
  }
  return nullptr;
}

LoggedWave WaveLog::wave_of(const Shot& shot) const {
  return launch_wave(game_.field, history_, shot);
}

const LoggedWave* WaveLog::fired() const { return fired_ ? &*fired_ : nullptr; }

const LoggedWave* WaveLog::find_flying(int turn) const {
  const auto found = std::ranges::lower_bound(flying_, turn, {}, &LoggedWave::turn);
  return found != flying_.end() && found->turn == turn && found->real ? &*found : nullptr;
}

}  // namespace epicycle
