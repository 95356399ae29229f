#include "fuzz/targets.hpp"

#include <gtest/gtest.h>

namespace epicycle::fuzz {
namespace {

// A fuzzer whose seeds have gone stale tests nothing but a parser's first error.
TEST(FuzzTargets, EverySeedGetsPastItsParserAndSurvivesBeingCutShort) {
  for (const Target& target : targets) {
    const std::vector<std::string> seeds = target.seeds();
    EXPECT_GE(seeds.size(), 3) << target.name;
    for (const std::string& seed : seeds) {
      EXPECT_TRUE(target.run(seed)) << target.name << ": " << seed.substr(0, 200);
      EXPECT_NO_THROW(target.run(seed.substr(0, seed.size() / 2)));
    }
  }
}

}  // namespace
}  // namespace epicycle::fuzz
