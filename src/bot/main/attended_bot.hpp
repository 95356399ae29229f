#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "bot/brain/brain.hpp"
#include "bot/main/live_config.hpp"
#include "bot/main/own_team.hpp"
#include "bot/main/round_summary.hpp"
#include "bot/team/recipients.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// Epicycle as a person runs it: between rounds it takes on their saved config, and tells the GUI's
/// console how things went, and it may be given any teammate. The brain itself reads no file.
class AttendedBot final : public Bot {
 public:
  AttendedBot(LiveConfig config, OwnTeam team, std::uint64_t seed);

  void start_game(const Game& game) override;
  void on_round_started(const notice::RoundStarted& started) override;
  Intent play(const Tick& tick) override;
  void on_spare_time() override { bot_->on_spare_time(); }

 private:
  void follow_config(Setting::Applies moment);
  void warn_of_config();

  LiveConfig config_;
  OwnTeam team_;
  Colors colors_;
  std::unique_ptr<TunableBot> bot_;
  Game game_;
  Recipients recipients_;
  RoundSummary summary_;
  /// Console text for the next intent.
  std::string out_;
  std::string err_;
};

}  // namespace epicycle
