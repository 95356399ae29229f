#pragma once

#include <cstdint>
#include <optional>

#include "brain/brawler.hpp"
#include "brain/duellist.hpp"
#include "config/settings.hpp"
#include "epicycle/bot.hpp"
#include "game/random.hpp"
#include "movement/orbit.hpp"
#include "movement/patrol.hpp"
#include "tracking/tracker.hpp"

namespace epicycle {

/// The bot: it wires tracking to the radar, the gun and the movement, and decides whether this is a
/// duel or a melee.
class Epicycle final : public Bot {
 public:
  Epicycle(const Settings& settings, const Calibration& calibration, std::uint64_t seed)
      : settings_(settings), calibration_(calibration), random_(seed) {}

  void start_game(const Game& game) override;
  Intent play(const Tick& tick) override;

  /// Null unless the last tick was part of a duel.
  const Duellist* duellist() const { return round_ ? round_->duellist : nullptr; }

 private:
  /// Everything that a new round makes void.
  struct Round {
    Round(const Settings& settings, const Game& game, int round);

    int number;
    int turn = -1;
    Tracker tracker;
    Orbit orbit;
    Patrol patrol;
    BotId target = 0;
    Duellist* duellist = nullptr;
    /// For how many turns running the target has been scanned.
    int scan_streak = 0;
  };

  /// Takes in the tick, and returns the target, if any.
  const Track* observe(const Tick& tick);
  void observe_melee(const Tick& tick);
  Duellist& duellist_for(BotId enemy);
  bool is_duelling() const;
  Intent drive(const Tick& tick, const Track* target);
  void work_gun(const Tick& tick, const Track& target, Intent& intent);

  Settings settings_;
  const Calibration& calibration_;
  Random random_;
  Game game_;
  Duellists duellists_;
  std::optional<Brawler> brawler_;
  std::optional<Round> round_;
};

}  // namespace epicycle
