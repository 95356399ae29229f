#include "arena/sparring/surfer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "arena/simulator/contact.hpp"

namespace epicycle::arena::sparring {
namespace {

struct Move {
  /// The direction of the orbit: 1 is anticlockwise and -1 is clockwise.
  double sense = 1;
  double speed = rules::max_speed;
};

/// Our predicted state on a future turn. The heading is a vector instead of an angle, so that a
/// step needs no trigonometry.
struct Predicted {
  Vec2 position;
  Vec2 heading;
  double speed;
  int turn;
};

class Surfer {
 public:
  explicit Surfer(Surfing style) : style_(std::move(style)), enemy_waves_(style_.danger) {}

  Drive operator()(Tracker& tracker) {
    enemy_waves_.update(tracker);
    const Enemy* enemy = tracker.target();
    if (enemy == nullptr) return {};
    field_ = tracker.field();
    centre_ = enemy->position;

    const Track& me = tracker.me;
    const Predicted predicted{me.position, me.heading, me.speed, me.turn};
    std::span<const EnemyWave> waves = enemy_waves_.waves();
    while (!waves.empty() && waves.front().has_reached_us) waves = waves.subspan(1);
    waves = waves.first(std::min(waves.size(), static_cast<std::size_t>(style_.depth)));
    move_ =
        waves.empty() ? retreat(predicted) : safest(predicted, waves, move_.sense, HUGE_VAL).first;

    const Drive drive = follow(me, course(predicted, move_.sense), move_.speed);
    return {target_speed(me.speed, drive.speed), drive.turn_rate};
  }

 private:
  [[nodiscard]] Vec2 course(const Predicted& predicted, double sense) const {
    return orbit_course(style_.orbit, field_, predicted.position, centre_, sense);
  }

  [[nodiscard]] double target_speed(double speed, double wanted) const {
    return style_.reverses_quickly && speed * wanted < 0 && std::abs(speed) > 2 ? 0 : wanted;
  }

  void step(Predicted& predicted, Move move) const {
    Vec2 wanted = course(predicted, move.sense);
    const double gear = dot(wanted, predicted.heading) >= 0 ? 1 : -1;
    wanted = wanted * gear;
    predicted.speed =
        rules::next_speed(predicted.speed, target_speed(predicted.speed, gear * move.speed));
    predicted.position += predicted.heading * predicted.speed;
    if (!rules::fits(field_, predicted.position)) {
      predicted.position = rules::nearest_fit(field_, predicted.position);
      predicted.speed = 0;
    }
    const double off_course = cross(predicted.heading, wanted);
    const Vec2 limit = small_turn(std::copysign(rules::max_turn_rate(predicted.speed), off_course));
    predicted.heading =
        std::abs(off_course) <= std::abs(limit.y) ? wanted : rotated(predicted.heading, limit);
    ++predicted.turn;
  }

  /// Returns the move for when there is no wave to dodge: the bot keeps its direction unless the
  /// other one leads clearly farther from the enemy.
  [[nodiscard]] Move retreat(const Predicted& predicted) const {
    const Vec2 away = normalised(predicted.position - centre_);
    const double gain = dot(away, course(predicted, -move_.sense) - course(predicted, move_.sense));
    return {gain > 0.6 ? -move_.sense : move_.sense};
  }

  /// Returns the danger of keeping to `move` through the first wave and then choosing the best
  /// moves for the others. Once the danger exceeds `bound`, the result is no longer exact.
  [[nodiscard]] double danger_of(Predicted predicted, Move move, std::span<const EnemyWave> waves,
                                 double bound) const {
    const EnemyWave& wave = waves.front();
    const double range_before = distance(predicted.position, centre_);
    do {
      step(predicted, move);
    } while (!within(wave.origin, predicted.position,
                     wave.reach(predicted.turn) + rules::bot_radius / 2));
    const double entry = wave.guess_factor(predicted.position);
    Predicted after = predicted;
    step(after, move);
    const double exit = wave.guess_factor(after.position);
    const double half_width = wave.half_width(predicted.position);

    const double closing = range_before / (distance(predicted.position, centre_) + 1);
    const double danger = wave.danger_between(std::min(entry, exit) - half_width,
                                              std::max(entry, exit) + half_width) *
                          rules::bullet_damage(wave.power) * closing * closing;
    if (waves.size() == 1 || danger >= bound) return danger;
    // A later wave counts for less, as there is still time to find a better way through it.
    constexpr double discount = 0.5;
    return danger +
           discount *
               safest(predicted, waves.subspan(1), move.sense, (bound - danger) / discount).second;
  }

  [[nodiscard]] std::pair<Move, double> safest(const Predicted& predicted,
                                               std::span<const EnemyWave> waves, double sense,
                                               double bound) const {
    std::pair<Move, double> best{{sense}, bound};
    for (const Move move : {Move{sense}, Move{sense, 0}, Move{-sense}}) {
      const double danger = danger_of(predicted, move, waves, best.second);
      if (danger < best.second) best = {move, danger};
    }
    return best;
  }

  Surfing style_;
  EnemyWaves enemy_waves_;
  Field field_;
  Vec2 centre_;
  Move move_;
};

}  // namespace

Mover surf(Surfing style) { return Surfer(std::move(style)); }

}  // namespace epicycle::arena::sparring
