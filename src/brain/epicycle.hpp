#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "brain/brain.hpp"
#include "brain/brawler.hpp"
#include "brain/duellist.hpp"
#include "game/random.hpp"
#include "movement/orbit.hpp"
#include "movement/patrol.hpp"
#include "settings/settings.hpp"
#include "team/radio.hpp"
#include "team/squad.hpp"
#include "team/volley.hpp"
#include "tracking/tracker.hpp"

namespace epicycle {

/// The bot: it wires tracking to the radar, the gun and the movement, and decides whether this is a
/// duel or a fight in a melee.
class Epicycle final : public TunableBot {
 public:
  Epicycle(const Settings& settings, ModelTable models, std::uint64_t seed)
      : wanted_(settings), settings_(settings), models_(models), random_(seed) {}

  void start_game(const Game& game) override;
  Intent play(const Tick& tick) override;
  void retune(const Settings& settings) override;

  /// Null unless the last tick was part of a duel.
  const Duellist* duellist() const { return round_ ? round_->duellist : nullptr; }
  /// The enemies known on the last tick.
  std::span<const Track> tracks() const { return round_.value().tracker.tracks(); }

 private:
  /// Everything that a new round makes void.
  struct Round {
    Round(const Settings& settings, const Game& game, int round);

    int number;
    int turn = -1;
    int stale_ticks = 0;
    Tracker tracker;
    Squad squad;
    KnownBots known;
    Orbit orbit;
    Patrol patrol;
    BotId target = 0;
    Duellist* duellist = nullptr;
    /// For how many turns running the target has been scanned.
    int scan_streak = 0;
  };

  enum class Driver { patrol, orbit, duellist, brawler };

  bool is_news(const Tick& tick);
  /// Takes in the tick, and returns the target, if any.
  const Track* observe(const Tick& tick);
  bool is_down_to_a_duel(const Tick& tick) const;
  Duellist& duellist_for(BotId enemy);
  bool is_duelling() const;
  Driver choose_driver(const Track* target) const;
  Intent drive(Driver driver, const Tick& tick, const Track* target);
  void work_gun(const Tick& tick, const Track& target, Intent& intent);
  Route route(Driver driver, const Tick& tick) const;

  Settings wanted_;
  /// Those, cut to the game's time for a turn. The parts of the bot refer to them.
  Settings settings_;
  ModelTable models_;
  Random random_;
  Game game_;
  Duellists duellists_;
  std::optional<Brawler> brawler_;
  std::optional<Radio> radio_;
  std::optional<Volley> volley_;
  std::optional<Round> round_;
};

}  // namespace epicycle
