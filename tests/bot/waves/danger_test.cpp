#include "bot/waves/danger.hpp"

#include <gtest/gtest.h>

#include "bot/models/table.hpp"

namespace epicycle {
namespace {

// Most of its mass is at its own guess factor, and some at 0.
template <int Percent>
Density mostly_at(const Wave& /*wave*/, const Situation& /*situation*/) {
  Density density;
  density.add(Density::around(Percent / 100.0, 0.05), 0.75);
  density.add(Density::around(0, 0.05), 0.25);
  return density;
}

}  // namespace

TEST(Danger, AgreementPutsItWhereBothModelsDo) {
  const ModelSpec models[] = {
      {.name = "behind", .role = Role::danger, .make = by_formula<mostly_at<-60>>, .prior = 0.5},
      {.name = "ahead", .role = Role::danger, .make = by_formula<mostly_at<60>>, .prior = 0.5}};
  Settings settings;
  const auto near_zero = [&] {
    const Forecast forecast =
        DangerEstimator(settings, models).forecast({}, {settings, {}, {}}, std::vector<Density>(2));
    return Cumulative(forecast.blend).within({-0.3, 0.3});
  };
  EXPECT_GT(near_zero(), 0.5);
  settings.set("danger.agreement", 0);
  EXPECT_NEAR(near_zero(), 0.25, 0.02);
}

TEST(Danger, AModelThatIsSwitchedOffHasNoPartInTheMix) {
  const ModelSpec models[] = {
      {.name = "off",
       .role = Role::danger,
       .make = by_formula<mostly_at<-60>>,
       .prior = 0.9,
       .setting = model_named(model_table(), "head-on").setting},
      {.name = "on", .role = Role::danger, .make = by_formula<mostly_at<60>>, .prior = 0.1}};
  Settings settings;
  settings.set("surf.simple_guns", false);
  const DangerEstimator estimator(settings, models);
  EXPECT_EQ(estimator.weights()[0], 0);
  EXPECT_EQ(estimator.weights()[1], 1);
}

}  // namespace epicycle
