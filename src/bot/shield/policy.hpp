// When the shield is worth more than a fight.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "bot/settings/settings.hpp"
#include "bot/shield/shield.hpp"
#include "bot/tracking/duel.hpp"

namespace epicycle {

/// How shielding and fighting have each done against one enemy, over a game.
struct ShieldRecord {
  /// The energy that the enemy has fired at the shield, and the points that it has scored in
  /// those rounds, or would have if we had not dodged.
  double energy_faced = 0;
  double points_lost = 0;
  int blocks = 0;
  /// Whether it has ever been dropped for letting too much through.
  bool has_failed = false;
  /// Rounds in which the enemy gave the shield no chance: it held its fire, came for us, or fired
  /// late and got through.
  int false_starts = 0;
  /// These tell easy prey: an enemy that never moves, or that fires only light bullets.
  bool has_enemy_moved = false;
  int our_shots_passed = 0;
  int enemy_shots = 0;
  double hardest_enemy_shot = 0;
  /// The rounds in which the shield was down from early on, and the points scored in them since.
  Points fighting{};
  int rounds_fought = 0;
  /// The duel's points that have been accounted for.
  Points counted{};
  /// Whether the last announcement was that the shield is up.
  bool is_announced_up = false;
};

/// Raises and lowers the shield. It works best on a gun that has not seen us move, so it opens the
/// game, and stays up for as long as it promises a greater share of the score than fighting. It
/// lasts for a round.
class ShieldPolicy {
 public:
  ShieldPolicy(const Settings& settings, const Duel& duel, ShieldRecord& record)
      : settings_(settings), duel_(duel), record_(record) {}

  /// Whether the shield is up. Call on every tick of the duel on which the enemy is in contact.
  bool update(const Tick& tick, Shield& shield, bool pursued);

  /// A line for the console if the shield has risen or fallen since the last call, and else
  /// nothing.
  std::string take_announcement() { return std::exchange(announcement_, {}); }

 private:
  /// The end of a sentence that says why the shield is down, or nothing if there is no such reason.
  using Reason = std::optional<std::string_view>;

  void size_up_enemy();
  void keep_accounts(const Tick& tick);
  void announce(const Tick& tick);
  Reason reason_not_to_raise(const Tick& tick) const;
  Reason reason_to_lower(const Tick& tick, const Shield& shield, bool pursued);
  Reason false_start(const Tick& tick, const Shield& shield, bool pursued) const;
  bool is_proven() const;
  bool is_easy_prey() const;
  Points round_of_fighting() const;
  bool pays(int round, double coming_damage) const;
  bool outlasts(double energy) const;

  const Settings& settings_;
  const Duel& duel_;
  ShieldRecord& record_;
  bool has_started_ = false;
  /// Once the shield is down, it stays down for the round.
  Reason why_down_;
  /// Whether the enemy has spent little on the shield in this round. If the shield comes down while
  /// that holds, the round counts as one of fighting.
  bool is_still_early_ = true;
  std::string announcement_;
  /// The first tick that the enemy could have answered with a shot, and whether it did.
  int first_ready_turn_ = 0;
  bool is_prompt_ = false;
  bool has_fired_ = false;
  /// The hits that we have taken since the last bullet that was blocked.
  int hits_in_a_row_ = 0;
};

}  // namespace epicycle
