#include "bot/melee/play_it_forward.hpp"

#include <gtest/gtest.h>

#include <set>

#include "api/game/interpolate.hpp"
#include "api/game/random.hpp"
#include "bot/models/table.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/track.hpp"

namespace epicycle {

TEST(Interpolate, FollowsAnArcAcrossAFullSweepOfTheRadar) {
  std::vector<Motion> arc{{{400, 300}, 350, -8}};
  for (int turn = 0; turn < 8; ++turn) arc.push_back(rules::drive(arc.back(), -8, 4));
  const Motion middle = interpolate(arc.front(), arc.back(), 8, 0.5);
  EXPECT_LT(distance(middle.position, arc[4].position), 0.5);
  EXPECT_NEAR(middle.direction, arc[4].direction, 1e-9);
}

TEST(PlayItForward, EveryAxisTellsSomeMomentsOfAMeleeApart) {
  const Field field;
  const Metric& metric = *model_named(model_table(), "play-it-forward").metric;
  std::vector<std::set<int>> values(metric.axis_count());
  Random random(1);
  History path;
  Motion enemy{{400, 300}};
  for (int turn = 1; turn < 2000; ++turn) {
    enemy = rules::drive(enemy, turn % 70 < 45 ? 8 : -8, random.uniform(-10, 10));
    enemy.position = rules::nearest_fit(field, enemy.position);
    path.add({enemy, turn, {200, 200}});
    const Features features = launch_wave(field, path, {turn + 1, {200, 200}, 2}).features;
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
      values[axis].insert(metric.coordinate(axis, features));
    }
  }
  for (const std::set<int>& seen : values) EXPECT_GT(seen.size(), 1U);
}

TEST(PlayItForward, ReplaysAFigureOfEightFromSparseScans) {
  const Field field{2000, 2000};
  std::vector<Motion> path{{{1000, 1000}, 0, 8}};
  for (int turn = 0; turn < 1100; ++turn)
    path.push_back(rules::drive(path.back(), 8, turn % 180 < 90 ? 4 : -4));

  // The last scan is ten turns before it changes loop, which no arc foretells.
  constexpr int now = 980;
  const Vec2 muzzle{1400, 1000};
  const Settings settings;
  PlayItForward log(settings, *model_named(model_table(), "play-it-forward").metric, field);
  History recent_path;
  Track track = start_track({path[0], 2, 100}, 0);
  for (int turn = 5; turn <= now; turn += 5) {
    track = extend_track(track, {path[turn], 2, 100}, turn, Settings());
    log.extend(recent_path, track, muzzle);
  }

  int arrival = now + 1;
  while (distance(muzzle, path[arrival].position) > (arrival - now + 1) * 14) ++arrival;
  const std::vector<PlayItForward::Endpoint> endpoints = log.play_forward({now, muzzle, 2});
  ASSERT_FALSE(endpoints.empty());
  const PlayItForward::Endpoint likeliest =
      std::ranges::max(endpoints, {}, &PlayItForward::Endpoint::weight);
  EXPECT_LT(distance(likeliest.position, path[arrival].position), 5);
}

TEST(PlayItForward, NeverReplaysAcrossTheEndOfARound) {
  const Settings settings;
  const Metric metric({}, 6000);
  PlayItForward log(settings, metric, {});
  for (int round = 1; round <= 3; ++round) {
    History recent_path;
    for (int turn = 1; turn <= 10; ++turn)
      log.extend(recent_path, start_track({{{600, 300}}, 2, 100}, turn), {100, 300});
  }
  EXPECT_TRUE(log.play_forward({10, {100, 300}, 2}).empty());
  EXPECT_FALSE(log.play_forward({10, {550, 300}, 2}).empty());
}

TEST(PlayItForward, ReplaysNothingBackwards) {
  const auto scanned_on = [](int turn) { return start_track({{{300, 300}, 0, 0}, 2, 100}, turn); };
  const Vec2 muzzle{400, 300};
  const Settings settings;
  PlayItForward log(settings, *model_named(model_table(), "play-it-forward").metric, {800, 600});
  History recent_path;
  for (int turn = 1; turn <= 90; ++turn) log.extend(recent_path, scanned_on(turn), muzzle);

  EXPECT_FALSE(log.play_forward({91, muzzle, 2}).empty());
  EXPECT_TRUE(log.play_forward({1, muzzle, 2}).empty());
}

}  // namespace epicycle
