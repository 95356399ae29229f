// Joins the energy ledger and a shot detector for each enemy into the library's `WaveDetector`.
#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <span>
#include <utility>

#include "api/waves/new_ticks.hpp"
#include "api/waves/shot_detector.hpp"
#include "api/waves/wave_front.hpp"
#include "epicycle/waves.hpp"

namespace epicycle {

/// Remembers how our bot has moved lately, since that is what an enemy aims by.
class OwnPath {
 public:
  void add(const Tick& tick) {
    steps_.push_back({tick.self, tick.turn});
    if (steps_.size() > kept_turns) steps_.pop_front();
  }

  /// Returns the wave of a shot at us. A gun must turn before it fires, so the shooter aimed at us
  /// as we were a tick before the shot.
  DetectedWave wave_of(const Shot& shot, BotId shooter) const {
    Motion seen = steps_.front();
    double side = 1;
    for (const Step& step : steps_) {
      if (step.turn >= shot.turn) break;
      seen = step;
      side = circling_side(seen, shot.muzzle, side);
    }
    return {make_wave(shot, seen.position, side), shooter, seen};
  }

 private:
  static constexpr std::size_t kept_turns = 100;

  struct Step : Motion {
    int turn;
  };

  std::deque<Step> steps_;
};

/// Finds the shots of all enemies. It lasts for a round.
class RoundDetector {
 public:
  /// Keeps a tick that a later one has overtaken, to be taken in with the next.
  void catch_up(const Tick& tick) { late_ticks_.offer(tick); }

  /// Adds to `fired` the waves that this tick and the late ones reveal, and returns those ticks.
  NewTicks detect(const Game& game, const Tick& tick, EnergyLedger& ledger,
                  std::vector<DetectedWave>& fired) {
    const std::span<const Tick> late = late_ticks_.take(tick.turn);
    const NewTicks new_ticks{tick, late, {}, ledger.read(tick, late)};
    path_.add(tick);
    new_ticks.for_each_tick([&](const Tick& each) {
      for (const Scan& scan : each.events.scans) {
        if (std::ranges::count(game.teammates, scan.id) == 0)
          detectors_.try_emplace(scan.id, game, scan.id);
      }
    });

    // In a duel we are told of every hit, so there is no crossfire to guess at.
    const bool is_duel = tick.self.enemy_count <= 1 && game.teammates.empty();
    if (is_duel) crossfire_ = {};
    for (auto& entry : detectors_) {
      const BotId enemy = entry.first;
      ShotDetector& detector = entry.second;
      detector.expect(new_ticks.energy_changes);
      new_ticks.for_each_tick([&](const Tick& each) {
        const std::optional<Shot> shot = detector.update(each, crossfire_);
        if (!shot) return;
        crossfire_.add(enemy, *shot);
        fired.push_back(path_.wave_of(*shot, enemy));
      });
    }
    return new_ticks;
  }

 private:
  LateTicks late_ticks_;
  OwnPath path_;
  Crossfire crossfire_;
  std::map<BotId, ShotDetector> detectors_;
};

/// This lasts for a game, as what the ledger learns of the server does.
struct WaveDetector::State {
  EnergyLedger ledger;
  RoundDetector round;
  TickTime latest;
};

WaveDetector::WaveDetector() = default;
WaveDetector::WaveDetector(WaveDetector&& other) noexcept = default;
WaveDetector& WaveDetector::operator=(WaveDetector&& other) noexcept = default;
WaveDetector::~WaveDetector() = default;

void WaveDetector::update(const Game& game, const Tick& tick) {
  const TickTime now{tick.round, tick.turn};
  if (state_ && now == state_->latest) return;
  fired_.clear();
  ended_.clear();

  // A tick that is a little behind has been overtaken. One that is far behind is of a new game.
  const bool is_late = state_ && now != TickTime{1, 1} && now.is_just_before(state_->latest);
  if (is_late) {
    if (now.round == state_->latest.round) state_->round.catch_up(tick);
    return;
  }
  if (!state_ || now < state_->latest) state_ = std::make_unique<State>();
  if (std::exchange(state_->latest, now).round != now.round) {
    state_->round = {};
    flying_.clear();
  }

  const NewTicks new_ticks = state_->round.detect(game, tick, state_->ledger, fired_);
  flying_.insert(flying_.end(), fired_.begin(), fired_.end());
  new_ticks.for_each_tick([this](const Tick& each) { end_seen_waves(each); });
  end_passed_waves(tick);
  std::ranges::sort(flying_, {},
                    [&](const Wave& wave) { return wave.turns_to(tick.self.position, tick.turn); });
}

void WaveDetector::end_seen_waves(const Tick& tick) {
  const auto see = [&](const Bullet& bullet) {
    const auto wave = std::ranges::find_if(flying_, [&](const DetectedWave& each) {
      return each.shooter == bullet.owner && carries(each, bullet, tick.turn);
    });
    if (wave == flying_.end()) return;
    ended_.emplace_back(*wave).bullet = bullet;
    flying_.erase(wave);
  };
  for (const BulletHit& hit : tick.events.hits) see(hit.bullet);
  for (const BulletClash& clash : tick.events.clashes) see(clash.other);
}

// A wave is kept for a turn after it has passed the place where we are, since we may yet drive into
// the side of its bullet. It is also kept for as long as it may be misdated.
void WaveDetector::end_passed_waves(const Tick& tick) {
  std::erase_if(flying_, [&](const DetectedWave& wave) {
    const int margin = 1 + static_cast<int>(std::ceil(wave.turn_error));
    if (!wave.has_passed(tick.self.position, tick.turn - margin)) return false;
    ended_.push_back(wave);
    return true;
  });
}

}  // namespace epicycle
