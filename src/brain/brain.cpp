#include "brain/brain.hpp"

#include <optional>

#include "brain/target.hpp"
#include "config/settings.hpp"
#include "game/random.hpp"
#include "gun/textbook_gun.hpp"
#include "movement/orbit.hpp"
#include "movement/patrol.hpp"
#include "radar/radar.hpp"
#include "tracking/tracker.hpp"

namespace epicycle {
namespace {

// Everything that a new round makes void.
struct Round {
  Round(const Settings& settings, const Game& game, int round)
      : number(round),
        tracker(settings.tracker, game.teammates),
        orbit(settings.movement, game.field),
        patrol(game.field) {}

  int number;
  Tracker tracker;
  Orbit orbit;
  Patrol patrol;
  BotId target = 0;
};

class Brain final : public Bot {
 public:
  Brain(const Settings& settings, std::uint64_t seed) : settings_(settings), random_(seed) {}

  void start_game(const Game& game) override {
    game_ = game;
    round_.reset();
  }

  Intent play(const Tick& tick) override {
    if (!round_ || round_->number != tick.round) round_.emplace(settings_, game_, tick.round);
    Round& round = *round_;
    round.tracker.update(tick);
    const Track* target = choose_target(settings_.gun, round.tracker.tracks(), tick, round.target);
    round.target = target != nullptr ? target->id : 0;

    Intent intent = target != nullptr ? round.orbit.drive(tick, target->position, random_)
                                      : round.patrol.drive(tick);
    const Vec2 next_position = rules::drive(tick.self, intent.target_speed, 0).position;
    intent.radar_turn_rate = radar_turn_rate(settings_.radar, tick, next_position, target);
    if (target != nullptr) {
      work_textbook_gun(settings_, game_.field, tick, next_position, *target, intent);
    }
    return intent;
  }

 private:
  Settings settings_;
  Random random_;
  Game game_;
  std::optional<Round> round_;
};

}  // namespace

std::unique_ptr<Bot> make_epicycle(const Settings& settings, std::uint64_t seed) {
  return std::make_unique<Brain>(settings, seed);
}

}  // namespace epicycle
