#include "fit/battle_log.hpp"

#include <algorithm>
#include <utility>

#include "bot/duel/duel.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/waves/model_set.hpp"

namespace epicycle::fit {
namespace {

using arena::RecordedBot;

// A query is made each time that shots add up to this much damage, or of about every second shot of
// power 2.
constexpr double damage_a_query = 18;
// A target that we hit this many times as often as a random gun would is beaten by any weights. It
// would only draw one of the guns away from the surfers.
constexpr double easy_skill = 4;
// In melee a radar comes round about this often, and a query is made of every so many scans.
constexpr int scan_turns = 4;
constexpr int scans_a_query = 12;

// A bullet is a point, but a forecast that is off by half a bot still helps to dodge it.
FactorRange near_bullet(const LoggedWave& wave, const Bullet& bullet) {
  const double factor = wave.factor_along(bullet.direction);
  const double margin = wave.half_width();
  return {factor - margin, factor + margin};
}

void note_visit(const LoggedWave& wave, std::int64_t now, WaveSet& set) {
  const Sample sample{wave.features, wave.reach, wave.swept, now};
  set.samples[LearnsFrom::visits].push_back(sample);
  if (wave.real) set.samples[LearnsFrom::real_visits].push_back(sample);
}

// Follows one duel, as the bot did, but also sees each enemy bullet as it leaves.
class DuelLog {
 public:
  DuelLog(const RecordedBot& ours, const RecordedBot& theirs, ModelTable models)
      : guns{theirs.name, Role::gun},
        dangers{theirs.name, Role::danger},
        game_(ours.game),
        models_(models),
        fixed_(models, Role::danger, settings_) {
    for (std::size_t i = 0; i < std::min(ours.rounds.size(), theirs.rounds.size()); ++i) {
      Enemy enemy(game_, theirs.game.my_id, its_shots_, our_shots_);
      Duel duel(settings_, enemy, record_);
      const std::vector<Tick>& ticks = ours.rounds[i].ticks;
      const std::vector<Tick>& its_ticks = theirs.rounds[i].ticks;
      for (std::size_t t = 0; t < std::min(ticks.size(), its_ticks.size()); ++t, ++now_) {
        duel.update({ticks[t]}, nullptr, false);
        if (!enemy.in_contact()) continue;
        note_our_waves(enemy, ticks[t].turn);
        note_its_waves(enemy, its_ticks[t].events.shots);
      }
    }
    if (record_.our_hit_rate.skill() > easy_skill) guns.queries.clear();
  }

  WaveSet guns;
  WaveSet dangers;

 private:
  static bool is_asked(const LoggedWave& wave, double& damage) {
    damage += rules::bullet_damage(wave.power);
    if (damage < damage_a_query) return false;
    damage -= damage_a_query;
    return true;
  }

  void note_our_waves(const Enemy& enemy, int turn) {
    for (LoggedWave wave : enemy.outgoing().passed()) {
      note_visit(wave, now_, guns);
      if (!wave.real || !is_asked(wave, our_damage_)) continue;
      wave.features.set(feature("revealed"), 0);
      guns.queries.push_back({{wave.features, wave.reach, wave.swept, now_ - turn + wave.turn - 1},
                              std::vector<double>(models_.size())});
    }
  }

  void note_its_waves(const Enemy& enemy, std::span<const Bullet> shots) {
    for (const auto& [wave, bullet, hit_us] : enemy.seen_bullets()) {
      dangers.samples[LearnsFrom::seen_bullets].push_back(
          {wave.features, wave.reach, near_bullet(wave, bullet), now_});
    }
    for (const LoggedWave& wave : enemy.incoming().passed()) note_visit(wave, now_, dangers);

    const LoggedWave* wave = enemy.incoming().fired();
    if (wave == nullptr || shots.empty() || !is_asked(*wave, its_damage_)) return;
    // The enemy aimed two turns before we noticed.
    Query query{{wave->features, wave->reach, near_bullet(*wave, shots.front()), now_ - 2},
                std::vector<double>(models_.size())};
    const Situation situation{settings_, game_.field, enemy.incoming().history()};
    for (std::size_t m = 0; m < fixed_.size(); ++m) {
      const auto& [spec, model] = fixed_[m];
      if (spec.learns_from != LearnsFrom::nothing) continue;
      query.chances[static_cast<std::size_t>(&spec - models_.data())] =
          Cumulative(model->predict(*wave, situation)).within(query.answer);
    }
    dangers.queries.push_back(std::move(query));
  }

  Settings settings_;
  const Game& game_;
  ModelTable models_;
  ModelSet fixed_;
  ShooterRecord its_shots_;
  ShooterRecord our_shots_;
  DuelRecord record_{settings_};
  std::int64_t now_ = 0;
  double our_damage_ = 0;
  double its_damage_ = 0;
};

// Returns where the bots other than `target` are on one tick of a round.
std::vector<Vec2> rivals_of(std::span<const RecordedBot> bots, const RecordedBot& target,
                            std::size_t round, std::size_t t) {
  std::vector<Vec2> rivals;
  for (const RecordedBot& bot : bots) {
    const bool is_alive = round < bot.rounds.size() && t < bot.rounds[round].ticks.size();
    if (&bot != &target && is_alive) rivals.push_back(bot.rounds[round].ticks[t].self.position);
  }
  return rivals;
}

// The melee gun replays paths. For the fit, a wave from the nearest rival stands in for a path.
WaveSet log_melee(std::span<const RecordedBot> bots, const RecordedBot& target, ModelTable models) {
  WaveSet set{target.name, Role::melee_gun};
  ShooterRecord shots;
  std::int64_t now = 0;
  for (std::size_t round = 0; round < target.rounds.size(); ++round) {
    WaveLog log(target.game, shots);
    const std::vector<Tick>& ticks = target.rounds[round].ticks;
    for (std::size_t t = 0; t < ticks.size(); ++t, ++now) {
      const std::vector<Vec2> rivals = rivals_of(bots, target, round, t);
      if (rivals.empty()) continue;
      const Vec2 rival = nearest_rival(ticks[t].self.position, rivals.front(), rivals);
      log.advance(ticks[t].turn, rival, ticks[t].self, std::nullopt);
      for (LoggedWave wave : log.passed()) {
        if (wave.turn % scan_turns != 0) continue;
        wave.features.set(feature("between_shots"), 0);
        note_visit(wave, now, set);
        if (wave.turn % (scan_turns * scans_a_query) != 0) continue;
        set.queries.push_back(
            {{wave.features, wave.reach, wave.swept, now - ticks[t].turn + wave.turn - 1},
             std::vector<double>(models.size())});
      }
    }
  }
  return set;
}

}  // namespace

std::vector<WaveSet> log_battle(std::span<const RecordedBot> bots, ModelTable models) {
  std::vector<WaveSet> sets;
  if (bots.size() == 2) {
    DuelLog log(bots[0], bots[1], models);
    sets = {std::move(log.guns), std::move(log.dangers)};
  } else {
    for (std::size_t i = 1; i < bots.size(); ++i) sets.push_back(log_melee(bots, bots[i], models));
  }
  std::erase_if(sets, [](const WaveSet& set) { return set.queries.empty(); });
  for (WaveSet& set : sets) std::ranges::sort(set.queries, {}, &Sample::time);
  return sets;
}

}  // namespace epicycle::fit
