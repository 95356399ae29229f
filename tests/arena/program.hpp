// The fixture for tests that run `epicycle-arena` as a program.
#pragma once

#include <string>

#include <gmock/gmock.h>

#include "support/programs.hpp"

namespace epicycle::arena {

/// A stored twinduel of two rounds. Every later release must open it, so it must never be
/// regenerated.
inline constexpr const char* stored_recording =
    EPICYCLE_SOURCE_DIR "/tests/arena/fixtures/twinduel.battle.gz";

/// Runs `epicycle-arena` in a directory of its own.
class ArenaProgram : public testing::Test {
 protected:
  [[nodiscard]] Outcome run(const std::string& arguments) const {
    return run_in(scratch, "epicycle-arena " + arguments);
  }

  /// Runs a command that must succeed, and returns its JSON.
  nlohmann::json ask(const std::string& arguments) const {
    const Outcome outcome = run(arguments + " --json");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_EQ(outcome.err, "");
    return outcome.json();
  }

  Scratch scratch;
};

}  // namespace epicycle::arena
