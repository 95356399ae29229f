// Pins the flags, JSON members, exit codes and names that users' scripts rely on. Taking one away
// needs an upgrade step in CHANGELOG.md.
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "arena/program.hpp"

namespace epicycle::arena {
namespace {

using ArenaSurface = ArenaProgram;

std::set<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Returns the flags that a help text lists at the starts of its lines.
std::set<std::string> flags_in(const std::string& help) {
  std::string flags;
  std::istringstream lines(help);
  for (std::string line; std::getline(lines, line);) {
    // A description that has been wrapped goes on far to the right, and may begin with a flag.
    if (line.starts_with(std::string(20, ' '))) continue;
    std::ranges::replace(line, ',', ' ');
    std::istringstream words(line);
    for (std::string word; words >> word && word.starts_with('-');) flags += word + ' ';
  }
  return words_of(flags);
}

/// Appends each member of `value` as `path:type`, with no type for a number. The first element of a
/// list stands for all of them.
void add_members(const nlohmann::json& value, const std::string& path, std::string& members) {
  if (value.is_array() && value.empty()) return;
  if (value.is_array()) return add_members(value.at(0), path + "[]", members);
  if (!value.is_object()) {
    members += path + (value.is_number() ? "" : std::string(":") + value.type_name()) + ' ';
    return;
  }
  const std::string prefix = path.empty() ? "" : path + '.';
  for (const auto& [key, member] : value.items()) add_members(member, prefix + key, members);
}

/// Returns the members in `words`, each with `prefix` before it.
std::string members_under(const std::string& prefix, const std::string& words) {
  std::string members;
  for (const std::string& word : words_of(words)) members += prefix + word + ' ';
  return members;
}

TEST_F(ArenaSurface, CommandsAndTheirFlags) {
  const std::string fight =
      "--game --rounds --width --height --turn-timeout --threads --seed "
      "--server --set --join-timeout --console ";
  const std::map<std::string, std::string> commands{
      {"battle", fight + "--record --drawings --official"},
      {"gauntlet", fight + "--against --battles --official --results --record"},
      {"league", fight + "--battles --results --record -o --output --title --official"},
      {"compare", fight + "--against --battles --results"},
      {"check", fight},
      {"bench", fight + "--against"},
      {"list", ""},
      {"report", "-o --output"},
  };
  for (const auto& [command, flags] : commands) {
    const Outcome help = run(command + " --help");
    EXPECT_EQ(help.code, 0);
    EXPECT_EQ(flags_in(help.out), words_of("-h --help --json " + flags)) << command;
  }
  EXPECT_EQ(flags_in(run("--help").out), words_of("-h --help --version"));
  EXPECT_EQ(run("--version").out, "epicycle-arena " EPICYCLE_VERSION "\n");
}

TEST_F(ArenaSurface, JsonMembersAndTheirTypes) {
  scratch.write("half", read_file(stored_recording).substr(0, 9999));
  const std::string completion = "battles_done battles_planned complete:boolean";
  const std::string rates =
      "shots_per_round hit_rate head_on_rate linear_rate circular_rate enemy_hit_rate "
      "wall_energy_per_round ram_energy_per_round scan_share skipped_turns_per_battle";
  const std::string feedback =
      "battles rounds shots hits would_hit.head_on would_hit.linear would_hit.circular enemy_shots "
      "enemy_hits wall_energy ram_energy scan_share skipped_turns " +
      members_under("rates.", rates);
  write_puppet_bot(scratch, "Thrower", "play throw=7");
  const std::map<std::string, std::string> commands{
      {"battle turret duck --rounds 1",
       "rounds turns results[].name:string results[].rank results[].score results[].share "
       "results[].survival results[].last_survivor_bonus results[].bullet_damage "
       "results[].bullet_kill_bonus results[].ram_damage results[].ram_kill_bonus "
       "results[].first_places results[].skipped_turns"},
      {"battle epicycle duck --rounds 1",
       "rounds turns results[].name:string results[].rank results[].score results[].share "
       "results[].survival results[].last_survivor_bonus results[].bullet_damage "
       "results[].bullet_kill_bonus results[].ram_damage results[].ram_kill_bonus "
       "results[].first_places results[].skipped_turns results[].guns[].name:string "
       "results[].guns[].shots results[].guns[].hits results[].guns[].virtual_shots "
       "results[].guns[].virtual_hits results[].guns[].blocks"},
      {"gauntlet turret --against duck --rounds 1 --battles 1",
       "name:string aps margin:null opponents[].name:string opponents[].battles opponents[].share "
       "opponents[].margin:null opponents[].skipped_turns skipped_turns played reused rounds " +
           members_under("feedback.",
                         std::regex_replace(feedback, std::regex("enemy_hit_rate"), "$&:null")) +
           completion},
      {"gauntlet Thrower --against turret --rounds 1 --battles 1",
       "name:string directory:string aps margin:null opponents[].name:string opponents[].battles "
       "opponents[].share "
       "opponents[].margin:null opponents[].skipped_turns skipped_turns played reused rounds "
       "warnings[]:string error_output[].name:string error_output[].lines "
       "error_output[].exception:string error_output[].excerpt:string " +
           members_under("feedback.", feedback + "advice[]:string") +
           members_under("feedback.errors[].",
                         "kind:string text:string count first.opponent:string first.battle "
                         "first.round first.turn") +
           completion},
      {"check turret --turn-timeout 2000",
       "entries[].name:string entries[].path:null entries[].verdict:string entries[].reason:string "
       "entries[].details:string"},
      {"league turret walls --battles 3 --results r",
       "played reused standings[].name:string standings[].rank standings[].aps standings[].margin "
       "standings[].battles standings[].wins standings[].skipped_turns pairings[].name:string "
       "pairings[].opponent:string pairings[].battles pairings[].share pairings[].margin " +
           members_under("standings[].feedback.", feedback) + members_under("median.", rates) +
           completion},
      {"compare turret walls --against spinner --battles 3",
       "a.name:string a.aps b.name:string b.aps difference margin verdict:string "
       "opponents[].name:string opponents[].battles opponents[].a opponents[].b "
       "opponents[].difference opponents[].margin opponents[].skipped_turns "
       "a.skipped_turns b.skipped_turns played reused " +
           completion},
      {"bench turret --rounds 1",
       "turns turns_per_second think_mean_us think_p99_us peak_memory_mib hash:string"},
      {"list", "bots[].name:string bots[].description:string"},
      {"report half -o a.html", "file:string rounds turns warnings[]:string"},
  };
  for (const auto& [command, expected] : commands) {
    std::string members;
    add_members(ask(command), "", members);
    EXPECT_EQ(words_of(members), words_of(expected)) << command;
  }
}

TEST_F(ArenaSurface, ExitCodes) {
  EXPECT_EQ(run("list").code, 0);
  EXPECT_EQ(run("lists").code, 2);
  EXPECT_EQ(run("battle epicycle:missing.json duck").code, 2);
  NEEDS_FULL_DEVICE();
  EXPECT_EQ(shell(scratch, "epicycle-arena list >/dev/full").code, 1);
}

TEST_F(ArenaSurface, TheNamesOfGamesAndOfBuiltInBots) {
  for (const auto& [game, line_up] : {std::pair{"1v1", "duck turret"},
                                      {"classic", "duck turret"},
                                      {"melee", "duck duck turret"},
                                      {"twinduel", "duck turret"}}) {
    EXPECT_EQ(ask(std::string("battle --rounds 1 --game ") + game + ' ' + line_up)["rounds"], 1);
  }
  const nlohmann::json list = ask("list");
  std::set<std::string> names;
  for (const nlohmann::json& bot : list["bots"]) names.insert(bot["name"].get<std::string>());
  EXPECT_THAT(names, testing::IsSupersetOf(words_of(
                         "duck arc turret see-saw spinner weaver walls walls-linear circler "
                         "wanderer oscillator pendulum stop-and-go orbiter gambler rammer "
                         "interceptor mirror mirror-gf shielder melee-circular melee-knn matcher "
                         "matcher-deep gf-basic gf-layered knn-basic knn-full surfer-basic "
                         "surfer-matcher surfer-gf surfer-close surfer-knn surfer-flat champion")));
}

}  // namespace
}  // namespace epicycle::arena
