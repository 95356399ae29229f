#include "bot/duel/virtual_guns.hpp"

#include <gmock/gmock.h>

#include <set>

#include "bot/models/table.hpp"
#include "bot/settings/table.hpp"

namespace epicycle {
namespace {

LoggedWave passed_wave() {
  LoggedWave wave;
  wave.reach = {-1, 1};
  wave.real = true;
  wave.swept = {0.7, 0.9};
  return wave;
}

template <int Percent>
Density fixed_aim(const LoggedWave& /*wave*/, const Situation& /*situation*/) {
  return Density::around(Percent / 100.0, 0.05);
}

// After that many shots at a target that always goes to guess factor 0.8.
std::string_view best_gun(const Settings& settings, int shots) {
  const ModelSpec two_guns[] = {
      {.name = "head-on", .role = Role::gun, .make = by_formula<fixed_aim<0>>},
      {.name = "ahead",
       .role = Role::gun,
       .make = by_formula<fixed_aim<80>>,
       .setting = model_named(model_table(), "anti-mirror").setting}};
  VirtualGuns guns(settings, two_guns);
  const LoggedWave wave = passed_wave();
  const Field field;
  const History history;
  const Situation situation{settings, field, history};
  for (int shot = 0; shot < shots; ++shot) {
    guns.score(wave, guns.aim(wave, situation));
    guns.learn(wave);
  }
  return guns.best().name;
}

}  // namespace

TEST(VirtualGuns, TheGunThatWouldHaveHitTakesOverUnlessItIsOff) {
  Settings settings;
  EXPECT_EQ(best_gun(settings, 0), "head-on");
  EXPECT_EQ(best_gun(settings, 40), "ahead");
  settings.set("gun.anti_mirror", false);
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

TEST(VirtualGuns, ARowThatOnlyInformsNeverFiresAndIsNotNamedInTheNotes) {
  const ModelSpec rows[] = {{.name = "fires", .role = Role::gun, .make = by_formula<fixed_aim<0>>},
                            {.name = "informs",
                             .role = Role::gun,
                             .make = by_formula<fixed_aim<80>>,
                             .only_informs = true}};
  const Settings settings;
  VirtualGuns guns(settings, rows);
  const LoggedWave wave = passed_wave();
  const std::vector<Density> beliefs = guns.aim(wave, {settings, {}, {}});
  for (int shot = 0; shot < 40; ++shot) {
    guns.score(wave, beliefs);
    guns.learn(wave);
  }
  EXPECT_EQ(guns.best().name, "fires");
  EXPECT_THAT(guns.named(wave, beliefs),
              testing::ElementsAre(testing::Field(&GunAim::gun, "fires")));
}

TEST(ModelTable, EveryRowIsWellFormed) {
  std::set<std::string_view> names;
  for (const ModelSpec& spec : model_table()) {
    SCOPED_TRACE(spec.name);
    EXPECT_TRUE(names.insert(spec.name).second);
    EXPECT_TRUE(spec.role != Role::gun || spec.learns_from != LearnsFrom::seen_bullets ||
                spec.only_informs);
    if (spec.setting == nullptr) continue;
    EXPECT_EQ(setting_of(spec.setting->key()).applies, SettingSpec::Applies::next_game);
  }
  EXPECT_EQ(model_table().front().setting, nullptr) << "the first gun must always be there";
}

}  // namespace epicycle
