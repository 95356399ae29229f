// The fixture for tests that run leagues of short battles.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "arena/program.hpp"

namespace epicycle::arena {

class LeagueTest : public ArenaProgram {
 protected:
  static constexpr const char* brief = " --rounds 1 --width 400 --height 400";

  [[nodiscard]] static std::string league(const std::string& bots) {
    return "league " + bots + " --results r.jsonl" + brief;
  }

  /// Runs a command, and returns how many battles it played and how many it reused.
  [[nodiscard]] std::pair<int, int> counts(const std::string& arguments) const {
    const nlohmann::json result = ask(arguments);
    return {result["played"], result["reused"]};
  }

  [[nodiscard]] std::string results() const { return read_file(scratch.path() / "r.jsonl"); }

  /// Writes a bot whose launch number `launch` waits until `release` is called, after it has
  /// carried out `orders`. Its folder must be `bots`, and battles must be played one at a time.
  void write_held_bot(const std::string& name, int launch, const std::string& orders = "") const {
    write_puppet_bot(scratch, "bots/" + name,
                     orders + " append ../.launches hold-at " + std::to_string(launch) + " play");
  }

  /// Starts a command with JSON output, and returns once the bot of `write_held_bot` is waiting.
  [[nodiscard]] std::unique_ptr<os::Process> start_until_held(const std::string& arguments) const {
    auto arena = std::make_unique<os::Process>(
        command_in(scratch, "epicycle-arena " + arguments + " --threads 1 --json"));
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(scratch.path() / "bots/.held"); }));
    return arena;
  }

  /// Lets the held bot go on, and returns the outcome of the command.
  Outcome release(os::Process& arena) const {
    std::filesystem::remove(scratch.path() / "bots/.held");
    const int code = arena.wait(patience).value();
    return {code, arena.output(), arena.errors()};
  }
};

}  // namespace epicycle::arena
