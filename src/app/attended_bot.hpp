#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "app/live_config.hpp"
#include "app/round_summary.hpp"
#include "brain/brain.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// Epicycle as a person runs it: between rounds it takes on their saved config, and tells the GUI's
/// console how things went. The brain itself reads no file.
class AttendedBot final : public Bot {
 public:
  /// It keeps `colors`, which the client sends with each intent, as the config has them.
  AttendedBot(LiveConfig config, Colors& colors, std::uint64_t seed);

  void start_game(const Game& game) override;
  Intent play(const Tick& tick) override;

 private:
  void follow_config(Setting::Applies moment);
  void warn_of_contradictions();

  LiveConfig config_;
  Colors& colors_;
  std::unique_ptr<TunableBot> bot_;
  Game game_;
  RoundSummary summary_;
  /// Console text for the next intent.
  std::string out_;
  std::string err_;
};

}  // namespace epicycle
