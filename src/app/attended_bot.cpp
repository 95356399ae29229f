#include "app/attended_bot.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "app/logging.hpp"
#include "config/contradictions.hpp"
#include "config/load.hpp"
#include "settings/settings.hpp"

namespace epicycle {

AttendedBot::AttendedBot(LiveConfig config, Colors& colors, std::uint64_t seed)
    : config_(std::move(config)),
      colors_(colors),
      bot_(make_epicycle(settings_of(config_.config()), seed)) {
  colors_ = colors_of(config_.config());
  warn_of_contradictions();
}

void AttendedBot::start_game(const Game& game) {
  game_ = game;
  summary_ = {};
  follow_config(Setting::Applies::next_game);
  bot_->start_game(game);
}

Intent AttendedBot::play(const Tick& tick) {
  if (summary_.round() != 0 && summary_.round() != tick.round) {
    out_ += std::exchange(summary_, {}).line() + '\n';
    follow_config(Setting::Applies::next_round);
  }
  summary_.record(game_, tick);
  Intent intent = bot_->play(tick);
  intent.std_out = std::exchange(out_, {});
  intent.std_err = std::exchange(err_, {});
  return intent;
}

void AttendedBot::follow_config(Setting::Applies moment) {
  const auto [changes, error] = config_.refresh(moment);
  if (!error.empty()) {
    spdlog::error("{}", error);
    err_ += error + '\n';
  }
  if (changes.empty()) return;
  bot_->retune(settings_of(config_.config()));
  colors_ = colors_of(config_.config());
  set_log_level(config_.config().text(log_level_key));
  spdlog::info("{}", changes);
  out_ += changes + '\n';
  warn_of_contradictions();
}

void AttendedBot::warn_of_contradictions() {
  for (const std::string& warning : contradictions(settings_of(config_.config()))) {
    spdlog::warn("{}", warning);
    err_ += warning + '\n';
  }
}

}  // namespace epicycle
