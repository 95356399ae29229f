#include "arena/sparring/surfer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "arena/simulator/contact.hpp"

namespace epicycle::arena::sparring {
namespace {

struct Move {
  /// 1 is anticlockwise.
  double sense = 1;
  double speed = rules::max_speed;
};

/// Our imagined self. It holds a vector and not an angle, so that a step needs no trigonometry.
struct Ghost {
  Vec2 position;
  Vec2 heading;
  double speed;
  int turn;
};

class Surfer {
 public:
  explicit Surfer(Surfing style) : style_(std::move(style)), threats_(style_.danger) {}

  Drive operator()(Senses& senses) {
    threats_.update(senses);
    const Enemy* enemy = senses.target();
    if (enemy == nullptr) return {};
    field_ = senses.field();
    centre_ = enemy->position;

    const Track& me = senses.me;
    const Ghost ghost{me.position, me.heading, me.speed, me.turn};
    std::span<const Threat> waves = threats_.waves();
    while (!waves.empty() && waves.front().has_reached_us) waves = waves.subspan(1);
    waves = waves.first(std::min(waves.size(), static_cast<std::size_t>(style_.depth)));
    move_ = waves.empty() ? retreat(ghost) : safest(ghost, waves, move_.sense, HUGE_VAL).first;

    const Drive drive = follow(me, course(ghost, move_.sense), move_.speed);
    return {target_speed(me.speed, drive.speed), drive.turn_rate};
  }

 private:
  [[nodiscard]] Vec2 course(const Ghost& ghost, double sense) const {
    return orbit_course(style_.orbit, field_, ghost.position, centre_, sense);
  }

  [[nodiscard]] double target_speed(double speed, double wanted) const {
    return style_.reverses_quickly && speed * wanted < 0 && std::abs(speed) > 2 ? 0 : wanted;
  }

  void step(Ghost& ghost, Move move) const {
    Vec2 wanted = course(ghost, move.sense);
    const double gear = dot(wanted, ghost.heading) >= 0 ? 1 : -1;
    wanted = wanted * gear;
    ghost.speed = rules::next_speed(ghost.speed, target_speed(ghost.speed, gear * move.speed));
    ghost.position += ghost.heading * ghost.speed;
    if (!rules::fits(field_, ghost.position)) {
      ghost.position = rules::nearest_fit(field_, ghost.position);
      ghost.speed = 0;
    }
    const double off_course = cross(ghost.heading, wanted);
    const Vec2 limit = small_turn(std::copysign(rules::max_turn_rate(ghost.speed), off_course));
    ghost.heading =
        std::abs(off_course) <= std::abs(limit.y) ? wanted : rotated(ghost.heading, limit);
    ++ghost.turn;
  }

  /// With nothing to dodge, it keeps going unless the other way leads clearly farther off.
  [[nodiscard]] Move retreat(const Ghost& ghost) const {
    const Vec2 away = normalised(ghost.position - centre_);
    const double gain = dot(away, course(ghost, -move_.sense) - course(ghost, move_.sense));
    return {gain > 0.6 ? -move_.sense : move_.sense};
  }

  /// The danger of holding `move` through the first wave and then making the best of the others.
  /// Once it exceeds `bound` the exact figure no longer matters.
  [[nodiscard]] double danger_of(Ghost ghost, Move move, std::span<const Threat> waves,
                                 double bound) const {
    const Threat& wave = waves.front();
    const double range_before = distance(ghost.position, centre_);
    do {
      step(ghost, move);
    } while (!within(wave.origin, ghost.position, wave.reach(ghost.turn) + rules::bot_radius / 2));
    const double entry = wave.guess_factor(ghost.position);
    Ghost after = ghost;
    step(after, move);
    const double exit = wave.guess_factor(after.position);
    const double half_width = wave.half_width(ghost.position);

    const double closing = range_before / (distance(ghost.position, centre_) + 1);
    const double danger = wave.danger_between(std::min(entry, exit) - half_width,
                                              std::max(entry, exit) + half_width) *
                          rules::bullet_damage(wave.power) * closing * closing;
    if (waves.size() == 1 || danger >= bound) return danger;
    // A later wave counts for less, as there is still time to find a better way through it.
    constexpr double discount = 0.5;
    return danger +
           discount *
               safest(ghost, waves.subspan(1), move.sense, (bound - danger) / discount).second;
  }

  [[nodiscard]] std::pair<Move, double> safest(const Ghost& ghost, std::span<const Threat> waves,
                                               double sense, double bound) const {
    std::pair<Move, double> best{{sense}, bound};
    for (const Move move : {Move{sense}, Move{sense, 0}, Move{-sense}}) {
      const double danger = danger_of(ghost, move, waves, best.second);
      if (danger < best.second) best = {move, danger};
    }
    return best;
  }

  Surfing style_;
  Threats threats_;
  Field field_;
  Vec2 centre_;
  Move move_;
};

}  // namespace

Mover surf(Surfing style) { return Surfer(std::move(style)); }

}  // namespace epicycle::arena::sparring
