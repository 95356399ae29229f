#include "bot/main/live_bot.hpp"

#include <spdlog/spdlog.h>

#include <string_view>
#include <utility>
#include <vector>

#include "bot/config/file.hpp"
#include "bot/config/warnings.hpp"
#include "bot/main/logging.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

LiveBot::LiveBot(LiveConfig config, OwnTeam team, std::uint64_t seed)
    : config_(std::move(config)),
      team_(std::move(team)),
      colors_(colors_of(config_.config())),
      bot_(make_epicycle(settings_of(config_.config()), seed)) {
  warn_of_config();
}

void LiveBot::start_game(const Game& game) {
  game_ = game;
  const std::vector<BotId> epicycles = team_.epicycles_in(game);
  recipients_ = Recipients(game.teammates, epicycles);
  if (!game.teammates.empty()) {
    spdlog::info("Teammates known to be Epicycles, which alone get messages: {} of {}",
                 epicycles.size(), game.teammates.size());
  }
  summary_ = RoundSummary();
  follow_config(SettingSpec::Applies::next_game);
  bot_->start_game(game);
}

void LiveBot::on_round_started(const notice::RoundStarted& started) {
  const RoundSummary last = std::exchange(summary_, RoundSummary(started.round));
  if (last.round() == 0) return;
  out_ += last.line() + '\n';
  follow_config(SettingSpec::Applies::next_round);
}

Intent LiveBot::play(const Tick& tick) {
  if (tick.round == summary_.round()) summary_.record(game_, tick);
  // Console text travels in intents, and none follows the game's last tick.
  if (tick.round == game_.rounds) out_ += summary_.take_late_standing(game_, tick);
  Intent intent = bot_->play(tick);
  recipients_.address(tick, intent);
  intent.colors = colors_;
  // What the bot has to say, which is a line at the most, goes to the log too.
  if (const std::string_view line = intent.std_out; !line.empty()) {
    spdlog::info("{}", line.substr(0, line.find('\n')));
  }
  intent.std_out.insert(0, std::exchange(out_, {}));
  intent.std_err = std::exchange(err_, {});
  return intent;
}

void LiveBot::follow_config(SettingSpec::Applies moment) {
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
  warn_of_config();
}

void LiveBot::warn_of_config() {
  for (const std::string& warning : warnings_of(config_.config())) {
    spdlog::warn("{}", warning);
    err_ += warning + '\n';
  }
}

}  // namespace epicycle
