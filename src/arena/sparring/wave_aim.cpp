#include "arena/sparring/wave_aim.hpp"

#include <algorithm>
#include <utility>

#include "arena/simulator/contact.hpp"

namespace epicycle::arena::sparring {
namespace {

class WaveAim {
 public:
  explicit WaveAim(std::vector<std::vector<View>> guns) {
    for (std::vector<View>& views : guns) guns_.push_back({std::move(views)});
  }

  double operator()(Senses& senses, const Shot& shot) {
    const int now = senses.me.turn;
    if (senses.tick->round != round_) start_round(senses.tick->round);
    if (!senses.tick->events.shots.empty()) note_shot(now - 1);
    learn_from_arrivals(senses);

    Wave wave = make_wave(senses.field(), shot.muzzle, now + 1, shot.power, shot.target);
    if (shot.imminent) {
      const double width = wave.half_width(shot.target.position);
      for (VirtualGun& gun : guns_) {
        gun.guess = consult(gun.views, wave.features).blurred(width).peak();
      }
    }
    if (shot.target.turn == now) {
      const double turns_to_cool = senses.self().gun_heat / senses.game.gun_cooling_rate;
      const double turns_off = std::min<double>(turns_to_cool, wave.turn - last_shot_turn_);
      wave.features.virtuality = static_cast<float>(std::min(turns_off / 7, 1.0));
      waves_.push_back({wave, shot.target.id});
    }
    return wave.direction(std::ranges::max_element(guns_, {}, &VirtualGun::hits)->guess);
  }

 private:
  struct VirtualGun {
    std::vector<View> views;
    double guess = 0;
    /// Its guesses at the real shots that are in the air, by their turn.
    std::vector<std::pair<int, double>> shots{};
    /// A fading count of the guesses that would have hit.
    double hits = 0;
  };

  struct SentWave : Wave {
    BotId target;
  };

  void start_round(int round) {
    round_ = round;
    last_shot_turn_ = 0;
    waves_.clear();
    for (VirtualGun& gun : guns_) gun.shots.clear();
  }

  void note_shot(int turn) {
    last_shot_turn_ = turn;
    for (VirtualGun& gun : guns_) gun.shots.emplace_back(turn, gun.guess);
  }

  void learn_from_arrivals(const Senses& senses) {
    std::erase_if(waves_, [&](const SentWave& wave) {
      const auto target = std::ranges::find(senses.enemies, wave.target, &Enemy::id);
      if (target == senses.enemies.end()) return true;
      if (target->turn <= wave.turn ||
          !within(wave.origin, target->position, wave.reach(target->turn))) {
        return false;
      }
      learn(wave, target->position);
      return true;
    });
  }

  void learn(const Wave& wave, Vec2 target) {
    const double factor = wave.guess_factor(target);
    for (VirtualGun& gun : guns_) {
      teach(gun.views, wave.features, factor);
      const auto shot = std::ranges::find(gun.shots, wave.turn, &std::pair<int, double>::first);
      if (shot == gun.shots.end()) continue;
      const bool would_hit = std::abs(shot->second - factor) < wave.half_width(target);
      gun.hits = 0.995 * gun.hits + (would_hit ? 1 : 0);
      gun.shots.erase(shot);
    }
  }

  std::vector<VirtualGun> guns_;
  std::vector<SentWave> waves_;
  int round_ = 0;
  int last_shot_turn_ = 0;
};

}  // namespace

Aim guess_factor(std::vector<std::vector<View>> guns) { return WaveAim(std::move(guns)); }

}  // namespace epicycle::arena::sparring
