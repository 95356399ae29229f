#include "bot/brain/epicycle.hpp"

#include "api/game/orders.hpp"
#include "bot/models/table.hpp"
#include "bot/tracking/plausible.hpp"

namespace epicycle {
namespace {

// More ticks than this in a row that are far behind the newest mean that its number was false.
constexpr int most_stale_ticks = 3;

}  // namespace

void Epicycle::start_game(const Game& game) {
  round_.reset();
  has_work_put_off_ = false;
  last_orders_ = {.radar_turn_rate = rules::max_radar_turn_rate};
  state_.emplace(game, models_);
}

void Epicycle::retune(const Settings& settings) {
  on_spare_time();
  settings_ = settings;
}

void Epicycle::on_spare_time() {
  if (std::exchange(has_work_put_off_, false)) round_->use_spare_time();
}

Intent Epicycle::play(const Tick& tick) {
  // Work that was put off is done first, so the bot plays the same with or without spare time.
  on_spare_time();
  // A tick that is stale or false changes nothing, just as if we had missed the turn.
  if (!is_news(tick)) return last_orders_;
  if (!round_ || latest_.round != tick.round) round_.emplace(settings_, *state_, random_);
  latest_ = {tick.round, tick.turn};
  has_work_put_off_ = true;
  Intent intent = round_->play(tick);
  last_orders_ = orders_of(intent);
  return intent;
}

bool Epicycle::is_news(const Tick& tick) {
  if (!is_plausible(tick, state_->game.field)) return false;
  const TickTime now{tick.round, tick.turn};
  const bool is_stale = round_ && now <= latest_;
  const bool is_far_behind = now != latest_ && !now.is_just_before(latest_);
  if (is_stale && (!is_far_behind || ++stale_ticks_ <= most_stale_ticks)) {
    if (tick.round == latest_.round) round_->catch_up(tick);
    return false;
  }
  stale_ticks_ = 0;
  // After a false turn number, or more enemies than any game has, nothing that we learned is sure.
  if (is_stale || state_->opponents.size() > most_bots) start_game(Game(state_->game));
  return true;
}

std::unique_ptr<TunableBot> make_epicycle(const Settings& settings, std::uint64_t seed) {
  return std::make_unique<Epicycle>(settings, model_table(), seed);
}

}  // namespace epicycle
