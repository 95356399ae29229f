// Plays battles in the simulator, for tests that look into Epicycle while it fights.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "arena/simulator/battle.hpp"
#include "arena/sparring/roster.hpp"
#include "bot/config/file.hpp"
#include "bot/epicycle.hpp"

namespace epicycle {

/// Returns the settings of the file config/NAME.json.
inline Settings profile(const std::string& name) {
  return settings_of(
      with_file(Config(settings_table()), EPICYCLE_SOURCE_DIR "/config/" + name + ".json"));
}

inline Settings textbook_settings() { return profile("circular"); }

/// Behind the shield, the bot wins with neither its gun nor its movement.
inline Settings without_shield() {
  Settings settings;
  settings.set("shield.enabled", false);
  return settings;
}

inline std::unique_ptr<Bot> sparring_bot(std::string_view name, std::uint64_t seed) {
  return arena::sparring::make_bot(arena::sparring::find(name)->recipe, seed);
}

/// A battle in which Epicycle is the first tank, and can be looked into.
class Match {
 public:
  explicit Match(const Settings& settings) {
    auto bot = std::make_unique<Epicycle>(settings, model_table(), 1);
    us_ = bot.get();
    against(std::move(bot));
  }

  Match& against(std::unique_ptr<Bot> bot) {
    sides_.emplace_back().members.push_back({.player = arena::make_player(std::move(bot))});
    return *this;
  }
  Match& against(std::string_view name) { return against(sparring_bot(name, sides_.size())); }

  /// Adds a bot to the side that was added last, which at first is ours.
  Match& joined_by(std::unique_ptr<Bot> bot, bool is_droid = false) {
    sides_.back().members.push_back(
        {.is_droid = is_droid, .player = arena::make_player(std::move(bot))});
    return *this;
  }

  arena::BattleResult result_of(const arena::Setup& setup, const arena::Observer& observer = {}) {
    return arena::run_battle(setup, sides_, observer);
  }

  /// Returns our share of the score.
  double play(const arena::Setup& setup, const arena::Observer& observer = {}) {
    return arena::share(result_of(setup, observer), 0);
  }

  const Epicycle& us() const { return *us_; }

 private:
  std::vector<arena::Side> sides_;
  const Epicycle* us_;
};

/// Returns whether the danger model of that name, which remembers waves, has any of one enemy's.
inline bool has_learned(const OpponentRecord& record, std::string_view name) {
  const Settings settings;
  const auto recalled = [&](const DangerEstimator& estimator) {
    const std::size_t index = model_named(model_table(), name).above.size();
    return estimator.recall({{}, {-1, 1}}, {settings, {}, {}})[index];
  };
  return recalled(record.danger) != recalled({settings, model_table()});
}

}  // namespace epicycle
