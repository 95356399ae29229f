// Judges whether the bullet shield is worth more than a fight.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "bot/duel/duel.hpp"
#include "bot/shield/shield.hpp"

namespace epicycle {

/// How shielding and fighting have each done against one enemy, over a game.
struct ShieldRecord {
  /// The energy that the enemy has fired at the shield.
  double energy_faced = 0;
  /// The points that the enemy has scored in shielded rounds, or would have if we had not dodged.
  double points_lost = 0;
  /// How many bullets the shield has destroyed.
  int blocks = 0;
  /// Whether the shield has ever been lowered for letting too much through.
  bool has_failed = false;
  /// The rounds in which the enemy gave the shield no chance: it held its fire, came to ram, or
  /// fired late and got through.
  int false_starts = 0;

  // The next four show an enemy that is easy to beat: one that never moves, or fires only light
  // bullets.
  bool has_enemy_moved = false;
  int our_shots_passed = 0;
  int enemy_shots = 0;
  double hardest_enemy_shot = 0;

  /// The points of the rounds that were fought, which are those in which the shield came down
  /// early.
  DuelScore fighting{};
  int rounds_fought = 0;
  /// The duel's points that have already been put down to shielding or to fighting.
  DuelScore counted{};
  /// Whether the last announcement was that the shield is up.
  bool is_announced_up = false;
};

/// The shield works best on a gun that has not seen us move. So it is up when the game opens, and
/// stays up for as long as it promises a greater share of the score than fighting. A policy lasts
/// for a round.
class ShieldPolicy {
 public:
  ShieldPolicy(const Settings& settings, const Duel& duel, const Shield& shield,
               ShieldRecord& record)
      : settings_(settings), duel_(duel), shield_(shield), record_(record) {}

  /// Keeps the accounts, and judges anew. Call it on every tick of the duel on which the enemy is
  /// in contact. `is_allowed` says whether the settings allow the shield.
  void update(const Tick& tick, bool is_allowed);

  bool is_up() const { return has_started_ && !why_down_; }

  /// Returns a line for the console if the shield has risen or fallen since the last call, and else
  /// nothing.
  std::string take_announcement() { return std::exchange(announcement_, {}); }

 private:
  /// The end of a sentence that says why the shield is down, or nothing if there is no such reason.
  using Reason = std::optional<std::string_view>;

  void observe_enemy();
  void keep_accounts(const Tick& tick);
  void announce(const Tick& tick);
  Reason reason_not_to_raise(const Tick& tick) const;
  Reason reason_to_lower(const Tick& tick);
  Reason false_start(const Tick& tick) const;
  bool is_proven() const;
  bool is_easy_to_beat() const;
  DuelScore round_of_fighting() const;
  bool pays(int round, double coming_damage) const;
  bool outlasts(double energy) const;

  const Settings& settings_;
  const Duel& duel_;
  const Shield& shield_;
  ShieldRecord& record_;
  bool has_started_ = false;
  /// Once the shield is down, it stays down for the round.
  Reason why_down_;
  /// Whether the enemy has spent little on the shield in this round. If the shield comes down while
  /// that holds, the round counts as one of fighting.
  bool is_still_early_ = true;
  std::string announcement_;
  /// The first turn of this round on which the enemy could have fired.
  int first_ready_turn_ = 0;
  /// Whether the enemy's first shot came as soon as its gun was cool.
  bool is_prompt_ = false;
  bool has_fired_ = false;
  /// The hits that we have taken since the last bullet that was blocked.
  int hits_in_a_row_ = 0;
};

}  // namespace epicycle
