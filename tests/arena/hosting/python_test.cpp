// Checks the arena's side of the protocol against a bot that uses the official Python API.
#include <future>

#include <gtest/gtest.h>

#include "arena/hosting/directory.hpp"
#include "arena/hosting/hosted_player.hpp"
#include "arena/simulator/battle.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::hosting {
namespace {

/// Returns how to start the bot Metronome. The first call installs the official API from PyPI.
LaunchSpec metronome() {
  const std::string directory = EPICYCLE_SOURCE_DIR "/tests/arena/hosting/Metronome";
  const std::string venv = EPICYCLE_BINARY_DIR "/python-api";
  constexpr const char* install = R"(
      cmp -s requirements.txt "$0/requirements.txt" && exit
      python3 -m venv --clear "$0" && "$0/bin/python" -m pip install -r requirements.txt &&
        cp requirements.txt "$0")";
  run_to_success({{"sh", "-c", install, venv}, directory});
  LaunchSpec spec = read_directory(directory);
  spec.members.at(0).environment["PATH"] = venv + "/bin:" + std::getenv("PATH");
  return spec;
}

/// Returns the turn, modulo 8, that an intent of Metronome answers. The bot encodes it in three
/// flags.
int tick_answered_by(const Intent& intent) {
  return (intent.adjust_gun_for_body_turn ? 1 : 0) + (intent.adjust_radar_for_body_turn ? 2 : 0) +
         (intent.adjust_radar_for_gun_turn ? 4 : 0);
}

void expect_a_battle_in_step(const LaunchSpec& python, bool reports_deaths) {
  const std::atomic<bool> stop = false;
  const HostOptions host_options{stop};
  const Setup setup{.field = {400, 400},
                    .rounds = 4,
                    .server = reports_deaths ? arena::server_1_3 : arena::server_1_1};
  std::array sides{start_side(python, setup, host_options),
                   start_side(epicycle_launch_spec("epicycle", {}), setup, host_options)};
  int shots = 0;
  std::string turns_out_of_step;
  const BattleResult result = run_battle(setup, sides, [&](const World& world) {
    const Tank& tank = world.tanks.front();
    shots += static_cast<int>(tank.tick.events.shots.size());
    // The API forgets what a disabled bot asks for.
    if (world.turn == 1 || rules::is_disabled(tank.before.energy)) return;
    if (tick_answered_by(tank.intent) == (world.turn - 1) % 8) return;
    turns_out_of_step += " " + std::to_string(world.round) + ":" + std::to_string(world.turn);
  });
  EXPECT_EQ(result.rounds, 4);
  EXPECT_EQ(turns_out_of_step, "");
  EXPECT_EQ(result.sides.at(0).status.failure, "");
  EXPECT_GT(shots, 0);
  EXPECT_GT(result.sides.at(1).score.bullet_damage, 0);
}

TEST(PythonBot, StaysInStepWithUsInTwoBattlesAtOnce) {
  NEEDS_POSIX("shell");
  const LaunchSpec python = metronome();
  auto other = std::async(std::launch::async, expect_a_battle_in_step, python, true);
  expect_a_battle_in_step(python, false);
  other.get();
}

}  // namespace
}  // namespace epicycle::arena::hosting
