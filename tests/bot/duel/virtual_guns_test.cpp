#include "bot/duel/virtual_guns.hpp"

#include <gmock/gmock.h>

#include <set>

#include "bot/models/our_guns.hpp"
#include "bot/models/table.hpp"
#include "bot/settings/table.hpp"

namespace epicycle {
namespace {

template <int Percent>
Density fixed_aim(const Wave& /*wave*/, const Situation& /*situation*/) {
  return Density::around(Percent / 100.0, 0.05);
}

// Its second choice is guess factor 0.4.
template <int Percent>
Density either_aim(const Wave& wave, const Situation& situation) {
  Density belief = fixed_aim<Percent>(wave, situation);
  belief.add(fixed_aim<40>(wave, situation), 0.7);
  return belief;
}

// After that many shots at a target that always goes to guess factor 0.8.
std::string_view best_gun(const Settings& settings, int shots) {
  const ModelSpec two_guns[] = {
      {.name = "head-on", .role = Role::gun, .make = by_formula<fixed_aim<0>>},
      {.name = "ahead",
       .role = Role::gun,
       .make = by_formula<fixed_aim<80>>,
       .setting = model_named(model_table(), "random").setting}};
  VirtualGuns guns(settings, two_guns);
  const Wave wave{.reach = {-1, 1}, .real = true, .swept = {0.7, 0.9}};
  const Field field;
  const History history;
  const Situation situation{settings, field, history};
  for (int shot = 0; shot < shots; ++shot) {
    guns.score(wave, guns.aim(wave, situation).factors);
    guns.learn(wave);
  }
  return guns.best().name;
}

}  // namespace

TEST(VirtualGuns, TheGunThatWouldHaveHitTakesOverUnlessItIsOff) {
  Settings settings;
  EXPECT_EQ(best_gun(settings, 0), "head-on");
  EXPECT_EQ(best_gun(settings, 40), "ahead");
  settings.set("gun.random", false);
  EXPECT_EQ(best_gun(settings, 40), "head-on");
}

TEST(VirtualGuns, OneLuckyHitDoesNotUnseatTheFavourite) {
  Settings settings;
  settings.set("gun.least_waves", 0);
  settings.set("gun.confidence", 1);
  EXPECT_EQ(best_gun(settings, 1), "head-on");
  EXPECT_EQ(best_gun(settings, 2), "ahead");
  settings.set("gun.confidence", 2);
  EXPECT_EQ(best_gun(settings, 3), "head-on");
  EXPECT_EQ(best_gun(settings, 5), "ahead");
}

TEST(VirtualGuns, TheBlendAimsWhereTheLearningGunsAgree) {
  const ModelSpec guns[] = {{.name = "fixed", .role = Role::gun, .make = by_formula<fixed_aim<0>>},
                            {.name = "a",
                             .role = Role::gun,
                             .make = by_formula<either_aim<-70>>,
                             .learns_from = LearnsFrom::visits},
                            {.name = "b",
                             .role = Role::gun,
                             .make = by_formula<either_aim<90>>,
                             .learns_from = LearnsFrom::visits},
                            {.name = "blend",
                             .role = Role::gun,
                             .make = by_formula<our_guns::nothing>,
                             .adds_learners = true}};
  const Settings settings;
  EXPECT_THAT(VirtualGuns(settings, guns).aim({}, {settings, {}, {}}).factors,
              testing::Pointwise(testing::DoubleNear(bin_width), {0.0, -0.7, 0.9, 0.4}));
}

TEST(ModelTable, EveryRowIsWellFormed) {
  std::set<std::string_view> names;
  for (const ModelSpec& spec : model_table()) {
    SCOPED_TRACE(spec.name);
    EXPECT_TRUE(names.insert(spec.name).second);
    EXPECT_FALSE(spec.role == Role::gun && spec.learns_from == LearnsFrom::seen_bullets);
    EXPECT_TRUE(spec.role != Role::danger || spec.prior > 0);
    if (spec.setting == nullptr) continue;
    EXPECT_EQ(setting_of(spec.setting->key()).applies, SettingSpec::Applies::next_game);
  }
  EXPECT_EQ(model_table().front().setting, nullptr) << "the first gun must always be there";
}

}  // namespace epicycle
