// A bot that fails the fuzzer if it gives an intent that a server would refuse.
#pragma once

#include <memory>
#include <utility>

#include "epicycle/bot.hpp"

namespace epicycle::fuzz {

/// Passes on to a bot, and requires of each intent that every server would take it as it is.
class CheckedBot : public Bot {
 public:
  explicit CheckedBot(std::unique_ptr<Bot> bot) : bot_(std::move(bot)) {}

  void start_game(const Game& game) override { bot_->start_game(game); }
  Intent play(const Tick& tick) override;

  [[nodiscard]] bool has_played() const { return has_played_; }

 private:
  std::unique_ptr<Bot> bot_;
  bool has_played_ = false;
};

}  // namespace epicycle::fuzz
