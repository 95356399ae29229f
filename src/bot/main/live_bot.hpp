// Wraps Epicycle in what the program adds to it. The bot itself reads no file and writes no log.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "bot/main/live_config.hpp"
#include "bot/main/own_team.hpp"
#include "bot/main/round_summary.hpp"
#include "bot/team/recipients.hpp"
#include "bot/tunable_bot.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// Epicycle as it plays on a server. Between rounds it takes on the saved config and tells the
/// GUI's console how the round went, and it keeps team messages from teammates that are not
/// Epicycles.
class LiveBot final : public Bot {
 public:
  LiveBot(LiveConfig config, OwnTeam team, std::uint64_t seed);

  void start_game(const Game& game) override;
  void on_round_started(const notice::RoundStarted& started) override;
  Intent play(const Tick& tick) override;
  void on_spare_time() override { bot_->on_spare_time(); }

 private:
  void follow_config(SettingSpec::Applies moment);
  void warn_of_config();

  LiveConfig config_;
  OwnTeam team_;
  Colors colors_;
  std::unique_ptr<TunableBot> bot_;
  Game game_;
  Recipients recipients_;
  RoundSummary summary_;
  /// The text that the next intent takes to the console's output and error streams.
  std::string out_;
  std::string err_;
};

}  // namespace epicycle
