#include "fit/training_set.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "arena/battle.hpp"
#include "arena/remote/remote.hpp"
#include "arena/seeds.hpp"
#include "arena/sparring/roster.hpp"
#include "brain/epicycle.hpp"

namespace epicycle::fit {
namespace {

const std::atomic<bool> never{false};

// A round behind the shield teaches nothing about aiming or dodging.
Settings fighting_settings() {
  Settings settings = default_settings();
  settings.shield.enabled = false;
  return settings;
}

arena::Side side_of(std::unique_ptr<Bot> bot) {
  arena::Side side;
  side.seats.push_back({.player = arena::make_player(std::move(bot))});
  return side;
}

arena::Side opposing_side(const std::string& name, std::uint64_t seed) {
  if (const auto* entry = arena::sparring::find(name)) {
    return side_of(arena::sparring::make_bot(entry->recipe, seed));
  }
  static const arena::remote::Hosting hosting{never};
  return arena::remote::start_side(arena::remote::read_directory(name), {}, hosting);
}

// A bullet is a point, but a forecast that is off by half a bot still helps to dodge it.
Span near_bullet(const Wave& wave, const Bullet& bullet) {
  const double factor = wave.factor_along(bullet.direction);
  const double margin = wave.half_width();
  return {factor - margin, factor + margin};
}

void note_visit(Role role, const Wave& wave, std::int64_t now, BattleLog& log) {
  log.sets[{role, LearnsFrom::visits}].samples.push_back({wave, wave.swept, now});
  if (wave.real)
    log.sets[{role, LearnsFrom::real_visits}].samples.push_back({wave, wave.swept, now});
}

void ask_of_visits(Role role, const Sample& query, BattleLog& log) {
  log.sets[{role, LearnsFrom::visits}].queries.push_back(query);
  log.sets[{role, LearnsFrom::real_visits}].queries.push_back(query);
}

void note_turn(const Enemy& enemy, const arena::World& world, std::int64_t now, BattleLog& log) {
  for (Wave wave : enemy.outgoing().passed()) {
    note_visit(Role::gun, wave, now, log);
    if (!wave.real) continue;
    wave.features.set(feature("revealed"), 0);
    ask_of_visits(Role::gun, {wave, wave.swept, now - world.turn + wave.turn - 1}, log);
  }
  TrainingSet& bullets = log.sets[{Role::danger, LearnsFrom::seen_bullets}];
  for (const SeenBullet& seen : enemy.seen_bullets()) {
    bullets.samples.push_back({seen.wave, near_bullet(seen.wave, seen.bullet), now});
  }
  for (const Wave& wave : enemy.incoming().passed()) note_visit(Role::danger, wave, now, log);

  const Wave* fired = enemy.incoming().fired();
  const std::vector<Bullet>& shots = world.tanks[1].tick.events.shots;
  if (fired == nullptr || shots.empty()) return;
  const Span truth = near_bullet(*fired, shots.front());
  bullets.queries.push_back({*fired, truth, now});
  // The enemy aimed two turns before we noticed.
  ask_of_visits(Role::danger, {*fired, truth, now - 2}, log);
}

}  // namespace

BattleLog log_battle(const std::string& opponent, ModelTable models, int rounds,
                     std::uint64_t seed) {
  auto bot = std::make_unique<Epicycle>(fighting_settings(), models, arena::derive_seed(seed, 0));
  const Epicycle& epicycle = *bot;
  std::vector<arena::Side> sides;
  sides.push_back(side_of(std::move(bot)));
  sides.push_back(opposing_side(opponent, arena::derive_seed(seed, 1)));

  BattleLog log;
  // An opponent that never fires leaves some sets empty.
  for (const ModelSpec& model : models) log.sets[{model.role, model.learns_from}];
  std::int64_t now = 0;
  const auto result =
      arena::run_battle({.rounds = rounds, .seed = seed}, sides, [&](const arena::World& world) {
        ++now;
        const Opponent* duel = epicycle.duel();
        if (duel == nullptr) return;
        if (duel->enemy().in_contact()) note_turn(duel->enemy(), world, now, log);
        const auto weights = duel->record().danger.weights();
        log.danger_weights.assign(weights.begin(), weights.end());
      });
  for (auto& [source, set] : log.sets) std::ranges::sort(set.queries, {}, &Sample::time);
  arena::insist_on_health(result);
  return log;
}

}  // namespace epicycle::fit
