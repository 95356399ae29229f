#include "arena/sparring/aims.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "arena/simulator/contact.hpp"
#include "arena/sparring/steering.hpp"
#include "arena/sparring/wave.hpp"

namespace epicycle::arena::sparring {
namespace {

/// Advances the target by one `step()` a turn until the bullet would reach it, and returns the
/// direction to that point.
double intercept(const Tracker& tracker, const AimRequest& shot, auto step) {
  Vec2 position = shot.target.position;
  if (shot.imminent) {
    const double speed = rules::bullet_speed(shot.power);
    // The shot leaves on the turn after next, and on that turn the server already tests it for hits
    // out to two steps.
    for (int turn = shot.target.turn - tracker.me.turn;
         turn < 2 || !within(shot.muzzle, position, speed * turn); ++turn) {
      position = rules::nearest_fit(tracker.field(), position + step());
    }
  }
  return direction_of(position - shot.muzzle);
}

double bearing_of(const AimRequest& shot) {
  return direction_of(shot.target.position - shot.muzzle);
}

class PatternMatcher {
 public:
  explicit PatternMatcher(int depth) : depth_(static_cast<std::size_t>(depth)) {}

  double operator()(Tracker& tracker, const AimRequest& shot) {
    const Enemy& target = shot.target;
    if (moves_.size() == 2 * memory) moves_.erase(moves_.begin(), moves_.begin() + memory);
    moves_.push_back({static_cast<std::int8_t>(std::lround(target.speed)),
                      static_cast<std::int8_t>(std::lround(target.turn_rate * steps_per_degree))});
    if (!shot.imminent || moves_.size() <= replay_turns + depth_) return bearing_of(shot);

    std::size_t next = end_of_longest_repeat();
    Vec2 heading = target.heading;
    return intercept(tracker, shot, [&] {
      const Move move = moves_[std::min(next++, moves_.size() - 1)];
      const Vec2 step = heading * move.speed;
      heading = rotated(heading, unit_vector(move.turn / steps_per_degree));
      return step;
    });
  }

 private:
  struct Move {
    std::int8_t speed;
    std::int8_t turn;
    friend bool operator==(Move, Move) = default;
  };

  static constexpr double steps_per_degree = 2;
  static constexpr std::size_t memory = 4000;
  /// A repeat must be at least this many turns old, so that there are moves after it to replay.
  static constexpr std::size_t replay_turns = 50;

  [[nodiscard]] std::size_t end_of_longest_repeat() const {
    const std::size_t now = moves_.size();
    std::size_t best_end = now - replay_turns;
    std::size_t longest = 0;
    for (std::size_t end = best_end; end >= depth_ && longest < depth_; --end) {
      // A longer repeat must also match one move further back than the best so far. Few do, so that
      // move is tested first.
      if (moves_[end - 1 - longest] != moves_[now - 1 - longest]) continue;
      std::size_t size = 0;
      while (size < depth_ && moves_[end - 1 - size] == moves_[now - 1 - size]) ++size;
      if (size > longest) {
        longest = size;
        best_end = end;
      }
    }
    return best_end;
  }

  std::size_t depth_;
  std::vector<Move> moves_;
};

class GuessFactorGun {
 public:
  explicit GuessFactorGun(std::vector<std::vector<WeightedLearner>> guns) {
    for (std::vector<WeightedLearner>& learners : guns) guns_.push_back({std::move(learners)});
  }

  double operator()(Tracker& tracker, const AimRequest& shot) {
    const int now = tracker.me.turn;
    if (tracker.tick->round != round_) start_round(tracker.tick->round);
    if (!tracker.tick->events.shots.empty()) note_shot(now - 1);
    learn_from_arrivals(tracker);

    Wave wave = make_wave(tracker.field(), shot.muzzle, now + 1, shot.power, shot.target);
    if (shot.imminent) {
      const double width = wave.half_width(shot.target.position);
      for (VirtualGun& gun : guns_) {
        gun.guess = predict_all(gun.learners, wave.features).blurred(width).peak();
      }
    }
    if (shot.target.turn == now) {
      const double turns_to_cool = tracker.self().gun_heat / tracker.game.gun_cooling_rate;
      const double turns_off = std::min<double>(turns_to_cool, wave.turn - last_shot_turn_);
      wave.features.virtuality = static_cast<float>(std::min(turns_off / 7, 1.0));
      waves_.push_back({wave, shot.target.id});
    }
    return wave.direction(std::ranges::max_element(guns_, {}, &VirtualGun::hits)->guess);
  }

 private:
  struct VirtualGun {
    std::vector<WeightedLearner> learners;
    double guess = 0;
    /// The turn and this gun's guess factor for each real shot that is in the air.
    std::vector<std::pair<int, double>> shots{};
    /// How many of this gun's guesses would have hit, with older ones counting for less.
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

  void learn_from_arrivals(const Tracker& tracker) {
    std::erase_if(waves_, [&](const SentWave& wave) {
      const auto target = std::ranges::find(tracker.enemies, wave.target, &Enemy::id);
      if (target == tracker.enemies.end()) return true;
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
      learn_all(gun.learners, wave.features, factor);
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

Aim head_on() {
  return [](Tracker&, const AimRequest& shot) { return bearing_of(shot); };
}

Aim linear() {
  return [](Tracker& tracker, const AimRequest& shot) {
    return intercept(tracker, shot, [&] { return shot.target.velocity(); });
  };
}

Aim quick_linear() {
  return [](Tracker&, const AimRequest& shot) {
    const Vec2 sight = normalised(shot.target.position - shot.muzzle);
    const double sideways = cross(sight, shot.target.velocity());
    return direction_of(sight) + to_degrees(sideways / rules::bullet_speed(shot.power));
  };
}

Aim averaged_linear() {
  return [](Tracker& tracker, const AimRequest& shot) {
    return intercept(tracker, shot, [&] { return shot.target.drift; });
  };
}

Aim circular(Stepping stepping) {
  return [=](Tracker& tracker, const AimRequest& shot) {
    if (!shot.imminent) return bearing_of(shot);
    const Vec2 turn = unit_vector(shot.target.turn_rate);
    Vec2 velocity = shot.target.velocity();
    return intercept(tracker, shot, [&] {
      const Vec2 before_turning = std::exchange(velocity, rotated(velocity, turn));
      return stepping == Stepping::move_then_turn ? before_turning : velocity;
    });
  };
}

Aim at_random() {
  return [factor = 0.0](Tracker& tracker, const AimRequest& shot) mutable {
    if (!tracker.tick->events.shots.empty()) factor = tracker.random.uniform(-1, 1);
    return bearing_of(shot) + factor * escape_angle(shot.power);
  };
}

Aim jittered(Aim aim) {
  return [exact = std::move(aim)](Tracker& tracker, const AimRequest& shot) {
    return exact(tracker, shot) + tracker.random.uniform(-0.3, 0.3);
  };
}

Aim pattern_matching(int depth) { return PatternMatcher(depth); }

Aim guess_factor(std::vector<std::vector<WeightedLearner>> guns) {
  return GuessFactorGun(std::move(guns));
}

}  // namespace epicycle::arena::sparring
