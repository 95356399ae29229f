// Waves, escape angles and shadows, each against the slow and obvious way of finding the same.
#include "bot/waves/wave.hpp"

#include <gtest/gtest.h>

#include "api/game/random.hpp"
#include "arena/simulator/contact.hpp"
#include "bot/tracking/escape.hpp"

namespace epicycle {
namespace {

constexpr Field field{800, 600};

Vec2 anywhere(Random& random) { return {random.uniform(18, 782), random.uniform(18, 582)}; }

Wave wave_at(Vec2 source, Vec2 target, Random& random) {
  const double speed = rules::bullet_speed(random.uniform(0.1, 3));
  return {.source = source,
          .speed = speed,
          .axis = unit_towards(source, target),
          .degrees_per_factor = (random.chance(0.5) ? 1 : -1) * open_escape_angle(speed)};
}

BulletPath bullet_on(const Wave& wave, double factor) {
  return {wave.source, wave.turn, unit_vector(wave.direction_at(factor)) * wave.speed};
}

bool near_an_end(FactorRange span, double factor) {
  return std::abs(factor - span.low) < 1e-4 || std::abs(factor - span.high) < 1e-4;
}

}  // namespace

TEST(Wave, TouchesABotAtJustTheFactorsWhoseBulletsHitIt) {
  Random random(1);
  int hits = 0;
  for (int i = 0; i < 300; ++i) {
    const Vec2 target = unit_vector(random.uniform(0, 360)) * random.uniform(40, 300);
    const Wave wave = wave_at({}, target, random);
    const int now =
        std::max(1, static_cast<int>(length(target) / wave.speed) - 2 + random.below(5));
    const FactorRange span = wave.touch(target, now);
    for (int j = 0; j < 60; ++j) {
      const double factor = random.uniform(-0.5, 0.5);
      const BulletPath bullet = bullet_on(wave, factor);
      const bool hit =
          arena::segment_touches_bot(bullet.position(now), bullet.position(now + 1), target);
      hits += hit ? 1 : 0;
      ASSERT_TRUE(hit == span.contains(factor) || near_an_end(span, factor)) << i;
    }
  }
  EXPECT_GT(hits, 1000);
}

TEST(Wave, CoversAStandingBotWithAllThatItTouches) {
  Random random(2);
  const Vec2 target{300, 40};
  const LoggedWave wave{wave_at({}, {300, 0}, random)};
  FactorRange swept;
  for (int now = 1; !wave.has_passed(target, now - 1); ++now)
    swept = swept | wave.touch(target, now);
  EXPECT_NEAR(swept.low, wave.cover(target).low, 1e-9);
  EXPECT_NEAR(swept.high, wave.cover(target).high, 1e-9);
}

TEST(Escape, DistanceIsThatOfDrivingByTheRules) {
  for (int speed = -8; speed <= 8; ++speed) {
    Motion motion{.speed = static_cast<double>(speed)};
    for (int turns = 1; turns < 15; ++turns) {
      motion = rules::drive(motion, motion.speed < 0 ? 0 : 8, 0);
      ASSERT_DOUBLE_EQ(generic::distance_in<double>(turns, speed), motion.position.x)
          << speed << ' ' << turns;
    }
  }
}

TEST(Escape, AngleIsTheWidestBearingOfAnyPointReachedFirst) {
  Random random(3);
  for (int i = 0; i < 40; ++i) {
    const Vec2 source = anywhere(random);
    const Vec2 target = anywhere(random);
    if (distance(source, target) < 200) continue;
    const double side = random.chance(0.5) ? 1 : -1;
    double widest = 0;
    for (int x = 18; x <= 782; x += 4) {
      for (int y = 18; y <= 582; y += 4) {
        const Vec2 point{static_cast<double>(x), static_cast<double>(y)};
        if (distance(target, point) / 8 > distance(source, point) / 14) continue;
        const double bearing = direction_of(point - source) - direction_of(target - source);
        widest = std::max(widest, side * relative_angle(bearing));
      }
    }
    ASSERT_NEAR(escape_angle(field, source, target, 14, 8, side), widest, 0.7) << i;
  }
}

TEST(Shadow, HoldsJustTheFactorsWhoseBulletsOursCrosses) {
  Random random(4);
  int clashes = 0;
  for (int i = 0; i < 150; ++i) {
    const Vec2 us{random.uniform(600, 700), random.uniform(250, 350)};
    const Wave wave = wave_at({100, 300}, us, random);
    const Vec2 velocity = unit_vector(180 + random.uniform(-25, 25)) * random.uniform(11, 19.7);
    const BulletPath ours{us, random.below(20) - 8, velocity};
    const FactorRange shadow = cast_shadow(field, wave, ours, 0).factors;
    ASSERT_FALSE(shadow.empty());
    for (int j = 0; j < 20; ++j) {
      const double factor = shadow.middle() + random.uniform(-1, 1) * (shadow.high - shadow.low);
      const BulletPath theirs = bullet_on(wave, factor);
      bool clash = false;
      for (int now = std::max(ours.turn, 0) + 1; now < 50; ++now) {
        clash = clash || arena::segments_cross(ours.position(now), ours.position(now + 1),
                                               theirs.position(now), theirs.position(now + 1));
      }
      clashes += clash ? 1 : 0;
      ASSERT_TRUE(clash == shadow.contains(factor) || near_an_end(shadow, factor)) << i;
    }
  }
  EXPECT_GT(clashes, 1000);
}

}  // namespace epicycle
