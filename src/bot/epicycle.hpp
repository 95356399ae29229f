// The bot as a whole. To see how it plays a turn, go on to round.cpp.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "bot/round.hpp"
#include "bot/tunable_bot.hpp"

namespace epicycle {

/// Starts games and rounds, and filters out ticks that are stale or impossible. It opens no socket
/// or file and reads no clock, so the client and the arena drive the very same object.
class Epicycle final : public TunableBot, public NoteTaker {
 public:
  Epicycle(Settings settings, ModelTable models, std::uint64_t seed)
      : settings_(std::move(settings)), models_(models), random_(seed) {
    start_game({});
  }

  void start_game(const Game& game) override;
  Intent play(const Tick& tick) override;
  void on_spare_time() override;
  void retune(const Settings& settings) override;
  const ShotNote* last_shot() const override { return round_ ? round_->last_shot() : nullptr; }

  /// Returns the enemy that the last tick was a duel with, or null if it was no duel.
  const Opponent* duel() const { return round_ ? round_->duel() : nullptr; }
  /// Returns every enemy whose shots have been followed in this round.
  const std::map<BotId, Opponent>& opponents() const { return round_.value().opponents(); }
  /// Returns the enemies whose positions were known on the last tick.
  std::span<const Track> tracks() const { return round_.value().tracks(); }

 private:
  bool admit_tick(const Tick& tick);

  /// All parts of the bot refer to these settings, so they are changed in place.
  Settings settings_;
  ModelTable models_;
  Random random_;
  std::optional<GameState> state_;
  std::optional<Round> round_;
  /// The round and turn of the last tick that was played.
  TickTime latest_;
  /// The answer to that tick, which is repeated for a tick that is not played.
  Intent last_orders_;
  /// How many ticks from far behind the latest have come in a row.
  int stale_ticks_ = 0;
  bool has_work_put_off_ = false;
};

}  // namespace epicycle
