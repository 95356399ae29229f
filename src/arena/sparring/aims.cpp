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

/// Moves the target by one `step()` a turn until the bullet would reach it.
double intercept(const Senses& senses, const Shot& shot, auto step) {
  Vec2 position = shot.target.position;
  if (shot.imminent) {
    const double speed = rules::bullet_speed(shot.power);
    // The shot leaves on the turn after next, and is at once tested out to two steps.
    for (int turn = shot.target.turn - senses.me.turn;
         turn < 2 || !within(shot.muzzle, position, speed * turn); ++turn) {
      position = rules::nearest_fit(senses.field(), position + step());
    }
  }
  return direction_of(position - shot.muzzle);
}

double bearing_of(const Shot& shot) { return direction_of(shot.target.position - shot.muzzle); }

class PatternMatcher {
 public:
  explicit PatternMatcher(int depth) : depth_(static_cast<std::size_t>(depth)) {}

  double operator()(Senses& senses, const Shot& shot) {
    const Enemy& target = shot.target;
    if (moves_.size() == 2 * memory) moves_.erase(moves_.begin(), moves_.begin() + memory);
    moves_.push_back({static_cast<std::int8_t>(std::lround(target.speed)),
                      static_cast<std::int8_t>(std::lround(target.turn_rate * steps_per_degree))});
    if (!shot.imminent || moves_.size() <= sequel + depth_) return bearing_of(shot);

    std::size_t next = end_of_longest_repeat();
    Vec2 heading = target.heading;
    return intercept(senses, shot, [&] {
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
  /// A repeat must be this many turns old, so that there is something to replay.
  static constexpr std::size_t sequel = 50;

  [[nodiscard]] std::size_t end_of_longest_repeat() const {
    const std::size_t now = moves_.size();
    std::size_t best_end = now - sequel;
    std::size_t longest = 0;
    for (std::size_t end = best_end; end >= depth_ && longest < depth_; --end) {
      // A longer repeat must match at this depth too, and few do.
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

}  // namespace

Aim head_on() {
  return [](Senses&, const Shot& shot) { return bearing_of(shot); };
}

Aim linear() {
  return [](Senses& senses, const Shot& shot) {
    return intercept(senses, shot, [&] { return shot.target.velocity(); });
  };
}

Aim quick_linear() {
  return [](Senses&, const Shot& shot) {
    const Vec2 sight = normalised(shot.target.position - shot.muzzle);
    const double sideways = cross(sight, shot.target.velocity());
    return direction_of(sight) + to_degrees(sideways / rules::bullet_speed(shot.power));
  };
}

Aim averaged_linear() {
  return [](Senses& senses, const Shot& shot) {
    return intercept(senses, shot, [&] { return shot.target.drift; });
  };
}

Aim circular(Stepping stepping) {
  return [=](Senses& senses, const Shot& shot) {
    if (!shot.imminent) return bearing_of(shot);
    const Vec2 turn = unit_vector(shot.target.turn_rate);
    Vec2 velocity = shot.target.velocity();
    return intercept(senses, shot, [&] {
      const Vec2 before_turning = std::exchange(velocity, rotated(velocity, turn));
      return stepping == Stepping::move_then_turn ? before_turning : velocity;
    });
  };
}

Aim at_random() {
  return [factor = 0.0](Senses& senses, const Shot& shot) mutable {
    if (!senses.tick->events.shots.empty()) factor = senses.random.uniform(-1, 1);
    return bearing_of(shot) + factor * escape_angle(shot.power);
  };
}

Aim jittered(Aim aim) {
  return [exact = std::move(aim)](Senses& senses, const Shot& shot) {
    return exact(senses, shot) + senses.random.uniform(-0.3, 0.3);
  };
}

Aim pattern_matching(int depth) { return PatternMatcher(depth); }

}  // namespace epicycle::arena::sparring
