#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "api/game/random.hpp"
#include "api/game/shot_note.hpp"
#include "api/game/tick_time.hpp"
#include "bot/brain/brain.hpp"
#include "bot/brain/game_state.hpp"
#include "bot/brain/round.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

/// The bot. It starts games and rounds, and keeps false ticks from them; `Round` plays the turns.
class Epicycle final : public TunableBot, public NoteTaker {
 public:
  Epicycle(const Settings& settings, ModelTable models, std::uint64_t seed)
      : settings_(settings), models_(models), random_(seed) {
    start_game({});
  }

  void start_game(const Game& game) override;
  Intent play(const Tick& tick) override;
  void on_spare_time() override;
  void retune(const Settings& settings) override;
  const ShotNote* last_shot() const override { return round_ ? round_->last_shot() : nullptr; }

  /// Null unless the last tick was part of a duel.
  const Opponent* duel() const { return round_ ? round_->duel() : nullptr; }
  /// The enemies that have been followed in this round.
  const std::map<BotId, Opponent>& opponents() const { return round_.value().opponents(); }
  /// The enemies known on the last tick.
  std::span<const Track> tracks() const { return round_.value().tracks(); }

 private:
  bool is_news(const Tick& tick);

  Settings settings_;
  ModelTable models_;
  Random random_;
  std::optional<GameState> state_;
  std::optional<Round> round_;
  /// The last tick played, its answer, and how many ticks from far behind it have come since.
  TickTime latest_;
  Intent last_orders_;
  int stale_ticks_ = 0;
  bool has_work_put_off_ = false;
};

}  // namespace epicycle
