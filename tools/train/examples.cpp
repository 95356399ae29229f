#include "train/examples.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include "bot/epicycle.hpp"
#include "bot/models/network_inputs.hpp"
#include "bot/models/table.hpp"

namespace epicycle::train {
namespace {

/// The inputs of each network on each wave of a round, by the network's number and the wave's turn.
/// Each enemy has networks of its own. If a forecast is revised, its new inputs replace the old
/// ones. That gives no answer away, since a wave is dropped before its own bullet is learned.
using Questions = std::map<std::pair<int, int>, Example>;

/// Stands in for a network, and notes what it is asked. Its own forecast is even, so the replayed
/// bot may plan a slightly different shot from the recorded one. That does no harm: its orders are
/// not obeyed, and each answer is worked out for the very wave that was asked about.
class Listener final : public WaveModel {
 public:
  Listener(const ModelSpec& spec, int number, Questions& questions)
      : role_(spec.role),
        number_(number),
        gatherer_(spec.above, feature_names(), spec.above),
        questions_(questions) {}

  Density predict(const LoggedWave& wave, const Situation& situation) const override {
    questions_[{number_, wave.turn}] = {role_, wave, gatherer_.gather(wave, situation.forecasts)};
    Density even;
    even.normalise();
    return even;
  }

  void judge(const LoggedWave& wave, std::span<const Density> forecasts,
             const Outcome& outcome) override {
    gatherer_.judge(wave, forecasts, outcome);
  }

 private:
  Role role_;
  int number_;
  InputGatherer gatherer_;
  Questions& questions_;
};

/// One bot's ticks of a round from some turn on, of which there is at least one.
struct Living {
  const Game& game;
  std::span<const Tick> ticks;

  Vec2 position() const { return ticks.front().self.position; }
};

// Returns the bots that were alive on the turn after `turn`, whose tick reports that turn's shots.
std::vector<Living> living_after(int turn, std::size_t round,
                                 std::span<const arena::RecordedBot> bots) {
  std::vector<Living> living;
  for (const arena::RecordedBot& bot : bots) {
    if (round >= bot.rounds.size()) continue;
    const std::vector<Tick>& ticks = bot.rounds[round].ticks;
    const auto first = std::ranges::upper_bound(ticks, turn, {}, &Tick::turn);
    if (first != ticks.end()) living.push_back({bot.game, {first, ticks.end()}});
  }
  return living;
}

// Returns the guess factors at which our shot would have hit. It returns none if we did not fire,
// if this is no duel, or if the round ended before the wave passed.
FactorRange gun_answer(const LoggedWave& wave, std::span<const Living> bots) {
  if (bots.size() != 2 || bots[0].ticks.front().events.shots.empty()) return {};
  FactorRange swept;
  for (const Tick& tick : bots[1].ticks) {
    swept = swept | wave.touch(tick.self.position, tick.turn);
    if (wave.has_passed(tick.self.position, tick.turn)) return swept;
  }
  return {};
}

// Returns where the wave's bullet really flew. It returns none if there was no bullet, or if it may
// have been meant for another bot. `bots` start at the earliest turn that the shot can have had.
FactorRange danger_answer(const LoggedWave& wave, std::span<const Living> bots) {
  const Living& shooter = *std::ranges::min_element(
      bots, {}, [&](const Living& bot) { return distance(bot.position(), wave.source); });
  const auto firing = std::ranges::find_if(
      shooter.ticks, [](const Tick& tick) { return !tick.events.shots.empty(); });
  if (firing == shooter.ticks.end() || firing->turn > wave.turn + 1 + std::ceil(wave.turn_error))
    return {};
  const double factor = wave.factor_along(firing->events.shots.front().direction);
  // A rival of the shooter is a likely target if it could reach the bullet's path, and is not much
  // further away than we are.
  const auto is_likely_target = [&](const Living& bot) {
    return &bot != &shooter && std::ranges::count(shooter.game.teammates, bot.game.my_id) == 0 &&
           std::abs(wave.factor_of(bot.position()) - factor) < 1 &&
           distance(wave.source, bot.position()) < 1.3 * wave.range;
  };
  if (std::ranges::any_of(bots.subspan(1), is_likely_target)) return {};
  // A bullet is a point, but a forecast that is a little off still helps to dodge it.
  return {factor - wave.half_width() / 2, factor + wave.half_width() / 2};
}

FactorRange answer_to(const Example& example, std::size_t round,
                      std::span<const arena::RecordedBot> bots) {
  const LoggedWave& wave = example.wave;
  const std::vector<Living> living =
      living_after(wave.turn - static_cast<int>(std::ceil(wave.turn_error)), round, bots);
  const bool are_we_alive = !living.empty() && &living.front().game == &bots.front().game;
  if (!are_we_alive || living.size() < 2) return {};
  return (example.role == Role::gun ? gun_answer : danger_answer)(wave, living) &
         FactorRange{-factor_limit, factor_limit};
}

}  // namespace

std::map<Role, std::vector<Example>> examples_of(std::span<const arena::RecordedBot> bots) {
  Questions questions;
  int networks = 0;
  std::vector<ModelSpec> models(model_table().begin(), model_table().end());
  for (ModelSpec& model : models) {
    if (model.learns_from != LearnsFrom::other_models) continue;
    model.make = [&](const ModelSpec& spec) {
      return std::make_unique<Listener>(spec, networks++, questions);
    };
  }
  Settings settings;
  settings.set("shield.enabled", false);
  Epicycle bot(settings, models, /*seed=*/1);
  const arena::RecordedBot& ours = bots.front();
  bot.start_game(ours.game);

  std::map<Role, std::vector<Example>> examples;
  for (std::size_t round = 0; round < ours.rounds.size(); ++round) {
    for (const Tick& tick : ours.rounds[round].ticks) bot.play(tick);
    for (auto& [key, example] : std::exchange(questions, {})) {
      example.answer = answer_to(example, round, bots);
      if (!example.answer.empty()) examples[example.role].push_back(std::move(example));
    }
  }
  return examples;
}

std::vector<std::string_view> feature_names() {
  std::vector<std::string_view> names(feature_count);
  std::ranges::transform(feature_table, names.begin(), &Feature::name);
  return names;
}

}  // namespace epicycle::train
