#include <gtest/gtest.h>

#include <sstream>

#include "api/game/random.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/sparring/roster.hpp"
#include "bot/models/knn_model.hpp"
#include "bot/models/table.hpp"
#include "bot/tunable_bot.hpp"
#include "fit/fitted_file.hpp"
#include "fit/fitter.hpp"
#include "fit/loss.hpp"
#include "fit/mix.hpp"
#include "support/scratch.hpp"

namespace epicycle::fit {
namespace {

// The answer follows from one feature alone, and all others are noise.
WaveSet set_by(std::size_t cause, std::uint64_t seed, std::size_t models = 1) {
  Random random(seed);
  WaveSet set{"test", Role::danger};
  for (int time = 0; time < 300; ++time) {
    Features features;
    for (std::size_t i = 0; i < feature_count; ++i) features.set(i, random.uniform());
    const double factor = features[cause] * 1.6 - 0.8;
    const FactorRange reach{-1, random.uniform(0.8, 1)};
    const FactorRange answer{factor - 0.06, factor + 0.06};
    set.queries.push_back({{features, reach, answer, time}, std::vector<double>(models)});
    set.samples[LearnsFrom::visits].push_back({features, reach, answer, time + 1});
  }
  return set;
}

ModelSpec plain_model(FeatureSet features) {
  return {.name = "test",
          .role = Role::danger,
          .learns_from = LearnsFrom::visits,
          .features = features,
          .size = {.capacity = 1'000, .neighbours = 20},
          .metric = std::make_shared<Metric>(KnnWeights::plain(features), 1'000)};
}

std::string_view heaviest_feature(const ModelSpec& model) {
  const auto& axes = model.metric->weights().axes;
  return feature_table[std::ranges::max_element(axes, {}, &KnnWeights::Axis::weight) - axes.begin()]
      .name;
}

std::vector<WaveSet> log_of(std::initializer_list<const char*> opponents) {
  Settings settings;
  settings.set("shield.enabled", false);
  std::vector<arena::Side> sides;
  const auto add = [&](const char* name, std::unique_ptr<Bot> bot) {
    sides.emplace_back(arena::Side{name})
        .members.push_back({.name = name, .player = arena::make_player(std::move(bot))});
  };
  add("epicycle", make_epicycle(settings, 1));
  for (const char* name : opponents)
    add(name, arena::sparring::make_bot(arena::sparring::find(name)->recipe, 1));
  std::stringstream recording;
  arena::run_battle({.rounds = 2}, sides,
                    arena::ObserverFeed(arena::participants_of(sides),
                                        [&](std::string_view line) { recording << line << '\n'; }));
  return log_battle(arena::read_recorded_bots(recording), model_table());
}

}  // namespace

TEST(Fit, FindsTheFeatureThatMattersAndLowersTheLossOnASetLeftOut) {
  std::vector training{set_by(feature("speed"), 1)};
  std::vector left_out{set_by(feature("speed"), 2)};
  std::vector models{plain_model(all_features)};
  const double before = answer_queries(models, left_out);
  fit_models(models, training);
  EXPECT_EQ(heaviest_feature(models[0]), "speed");
  EXPECT_LT(answer_queries(models, left_out), before - 1);
}

TEST(Fit, TwoModelsShareOutTwoFamiliesOfOpponent) {
  std::vector sets{set_by(feature("speed"), 1, 2), set_by(feature("power"), 2, 2)};
  // If both began alike, rounding would decide whether they part or one takes both families.
  const auto leaning_to = [](std::size_t axis) {
    ModelSpec model = plain_model(only({"speed", "power", "range"}));
    KnnWeights weights = model.metric->weights();
    weights.axes[axis].weight *= 2;
    model.metric = std::make_shared<Metric>(weights, model.size.capacity);
    return model;
  };
  std::vector models{leaning_to(feature("speed")), leaning_to(feature("power"))};
  fit_models(models, sets);
  const auto weight = [&](std::size_t model, std::size_t axis) {
    return models[model].metric->weights().axes[axis].weight;
  };
  EXPECT_GT(weight(0, feature("speed")), 10 * weight(0, feature("power")));
  EXPECT_GT(weight(1, feature("power")), 10 * weight(1, feature("speed")));
  EXPECT_GT(Mix(sets[0]).weights[0], 0.9);
  EXPECT_EQ(weight(0, feature("approach")), 0);
}

TEST(Fit, TheGradientIsTheSlopeOfTheLoss) {
  const WaveSet set = set_by(feature("speed"), 1);
  const ModelSpec model = plain_model(only({"speed", "power"}));
  std::vector<Case> cases = find_cases(model, set);
  for (Case& asked : cases) asked.rest = 0.01;
  const Parameters start = parameters_of(model.metric->weights());
  Parameters gradient;
  loss_of(weights_of(start), cases, gradient);
  for (const std::size_t place : std::initializer_list<std::size_t>{
           slot::weight(feature("speed")), slot::weight(feature("power")),
           slot::log_exponent(feature("speed")), slot::recency, slot::log_memory, slot::log_blur,
           slot::log_sharpness, slot::scaling}) {
    const auto loss_at = [&](double change) {
      Parameters nudged = start;
      nudged[place] += change;
      Parameters unused;
      return loss_of(weights_of(nudged), cases, unused);
    };
    const double slope = (loss_at(0.005) - loss_at(-0.005)) / 0.01;
    // A neighbour still comes and goes with a small jump, which no slope shows.
    EXPECT_NEAR(gradient[place], slope, 0.002 + 0.15 * std::abs(slope)) << place;
  }
}

TEST(Fit, ForecastsAsTheBotDoes) {
  const WaveSet set = set_by(feature("speed"), 1);
  const ModelSpec spec = plain_model(only({"speed", "power"}));
  const std::vector<double> chances = chances_of(spec.metric->weights(), find_cases(spec, set));
  KnnModel model(spec);
  double apart = 0;
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const Query& query = set.queries[i];
    const LoggedWave wave{{}, query.reach, query.features};
    apart += std::abs(Cumulative(model.predict(wave, {Settings(), {}, {}})).within(query.answer) -
                      chances[i]);
    model.learn(wave, query.answer.middle());
  }
  EXPECT_LT(apart / 300, 0.01);
}

TEST(Fit, ARecordedDuelShowsWhichSimpleGunTheEnemyHas) {
  const std::vector<WaveSet> sets = log_of({"walls-linear"});
  ASSERT_EQ(sets.back().role, Role::danger);
  const std::vector<double> weights = Mix(sets.back()).weights;
  const ModelSpec& best = model_table()[std::ranges::max_element(weights) - weights.begin()];
  EXPECT_TRUE(best.name.ends_with("linear")) << best.name;
}

TEST(Fit, OnlyATargetThatIsHardToHitTeachesTheGuns) {
  EXPECT_EQ(log_of({"surfer-knn"}).front().role, Role::gun);
  EXPECT_EQ(log_of({"turret"}).front().role, Role::danger);
}

TEST(Fit, ARecordedMeleeHasASetForEachEnemy) {
  const std::vector<WaveSet> sets = log_of({"walls", "spinner"});
  ASSERT_EQ(sets.size(), 2U);
  EXPECT_EQ(sets[1].opponent, "spinner");
  EXPECT_EQ(sets[1].role, Role::melee_gun);
}

TEST(Fit, TheShippedFileHasTodaysFeaturesAndModels) {
  EXPECT_EQ(fitted_text(model_table()), read_file(EPICYCLE_SOURCE_DIR "/src/bot/models/fitted.cpp"))
      << "Run scripts/fit";
}

}  // namespace epicycle::fit
