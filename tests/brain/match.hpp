#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "arena/battle.hpp"
#include "arena/sparring/roster.hpp"
#include "brain/epicycle.hpp"
#include "config/load.hpp"

namespace epicycle {

inline Settings textbook_settings() {
  return load_settings(EPICYCLE_SOURCE_DIR "/config/circular.json");
}

/// A battle in which Epicycle is the first tank, and can be looked into.
class Match {
 public:
  explicit Match(const Settings& settings) {
    auto bot = std::make_unique<Epicycle>(settings, fitted_calibration(), 1);
    us_ = bot.get();
    against(std::move(bot));
  }

  Match& against(std::unique_ptr<Bot> bot) {
    sides_.emplace_back().seats.push_back({.player = arena::make_player(std::move(bot))});
    return *this;
  }
  Match& against(std::string_view name) {
    return against(arena::sparring::make_bot(arena::sparring::find(name)->recipe, sides_.size()));
  }

  /// Returns our share of the score.
  double play(const arena::Setup& setup, const arena::Observer& observer = {}) {
    return arena::share(arena::run_battle(setup, sides_, observer), 0);
  }

  const Epicycle& us() const { return *us_; }

 private:
  std::vector<arena::Side> sides_;
  const Epicycle* us_;
};

}  // namespace epicycle
