// Pins every intent of four battles, by the hashes that `epicycle-arena bench` prints. A
// refactoring must leave them as they are. A commit that changes play on purpose puts its new
// hashes here.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "api/game/random.hpp"
#include "support/programs.hpp"

namespace epicycle {
namespace {

constexpr std::array battles{"--rounds 10",
                             "--against surfer-knn --rounds 20 --set shield.enabled=false",
                             "--game melee --rounds 1", "epicycle:circular.json"};

// The hashes that hold wherever the standard library's arithmetic has this fingerprint.
struct Pinned {
  std::uint64_t arithmetic;
  std::array<const char*, battles.size()> hashes;
};

constexpr Pinned pinned[] = {
    // This is glibc with libstdc++, on an x86-64 processor that has fused multiply-add.
    {7568198614679147228U,
     {"a597033dbd77e370", "fb6416facab71162", "d6bbaec0f5aee0c0", "3d5859ef62f4e962"}},
};

// Standard libraries round their functions differently, add in different orders and break ties
// differently, and any of that changes the course of a battle. This hashes all that the bot uses.
std::uint64_t arithmetic_fingerprint() {
  std::uint64_t hash = 0;
  const auto mix = [&](double value) {
    hash = std::rotl((hash ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001b3, 29);
  };
  Random random(1);
  std::vector<float> values;
  for (int i = 0; i < 100'000; ++i) {
    const double x = random.uniform(0, 1);
    const double y = random.uniform(-7, 7);
    values.push_back(std::pow(static_cast<float>(x), static_cast<float>(y / 7)));
    for (const double value :
         {std::sin(y), std::cos(y), std::atan2(y, x), std::asin(x), std::exp(y), std::log1p(x),
          std::pow(x, y), std::erfc(y), std::lerp(x, y, x)}) {
      mix(value);
    }
  }
  mix(std::reduce(values.begin(), values.end()));
  std::ranges::sort(values, {}, [](float value) { return value > 1; });
  for (const float value : values) mix(value);
  return hash;
}

TEST(BenchHashes, AreThoseThatArePinnedForThisArithmetic) {
  const Scratch scratch;
  scratch.write("circular.json", read_file(EPICYCLE_SOURCE_DIR "/config/circular.json"));
  std::vector<std::string> hashes;
  for (const std::string battle : battles) {
    const Outcome outcome = run_in(scratch, "epicycle-arena bench --json " + battle);
    ASSERT_EQ(outcome.code, 0) << outcome.err;
    hashes.push_back(outcome.json().at("hash"));
  }

  const std::uint64_t arithmetic = arithmetic_fingerprint();
  const auto* const row = std::ranges::find(pinned, arithmetic, &Pinned::arithmetic);
  if (row == std::end(pinned)) {
    GTEST_SKIP() << "No hashes are pinned for the arithmetic " << arithmetic << ", which gives "
                 << testing::PrintToString(hashes);
  }
  for (std::size_t i = 0; i < battles.size(); ++i)
    EXPECT_EQ(hashes[i], row->hashes[i]) << battles[i];
}

}  // namespace
}  // namespace epicycle
