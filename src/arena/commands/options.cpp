#include "arena/commands/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <thread>

#include "arena/tournament/results_file.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

int default_battles(Command command) {
  if (command == Command::compare) return 24;
  // Two battles are the fewest that give a league's APS a confidence interval.
  return command == Command::league ? 2 : 5;
}

constexpr int rounds_of_a_check = 3;

/// A check takes every bot and team, as the classic game does.
std::string default_game(Command command) { return command == Command::check ? "classic" : "1v1"; }

std::string is_named(const std::string& path) { return path.empty() ? "the name is empty" : ""; }

/// The values of the flags whose defaults depend on other flags. A 0 or an empty string means that
/// the flag was not given.
struct Overrides {
  std::string game;
  int rounds = 0;
  int width = 0;
  int height = 0;
  int threads = 0;
  std::string server;
  int turn_timeout_ms = Setup{}.turn_timeout_us / 1000;
};

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "epicycle-arena " EPICYCLE_VERSION);
    app_.footer(
        "A BOT is epicycle, epicycle:CONFIG_FILE, a name from `list`, a bot or team directory, or\n"
        "a folder of such directories. LABEL=BOT gives it a name.");
    app_.allow_windows_style_options(false);  // A path may begin with a slash there too.
    app_.require_subcommand(0, 1);
    add_battle();
    add_gauntlet();
    add_compare();
    add_league();
    add_check();
    add_bench();
    add_bots(add_command(Command::list, "list", "Name the built-in sparring bots, or others"),
             "Bots, or folders of them (default: the built-in ones)");
    add_report();
  }

  std::optional<Options> parse(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& answer) {
      app_.exit(answer);
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw UsageError(foreign_flag().value_or(error.what()) + "; see --help");
    }
    if (app_.get_subcommands().empty()) {
      throw UsageError(
          "name a command: battle, gauntlet, compare, league, check, bench, list or report; see "
          "--help");
    }
    settle_defaults();
    return options_;
  }

 private:
  /// Returns a complaint about the first flag that the command does not have, if there is one.
  /// CLI11 would take that flag's value for a BOT, and complain of too many of those.
  std::optional<std::string> foreign_flag() {
    if (app_.get_subcommands().empty()) return std::nullopt;
    CLI::App* const command = app_.get_subcommands().front();
    for (const std::string& word : command->remaining()) {
      const std::string flag = word.substr(0, word.starts_with("--") ? word.find('=') : 2);
      if (!flag.starts_with('-') || flag == "--") continue;
      std::vector<std::string> owners;
      for (CLI::App* other : app_.get_subcommands([](CLI::App*) { return true; })) {
        if (other->get_option_no_throw(flag) != nullptr) owners.push_back(other->get_name());
      }
      if (owners.empty()) return fmt::format("{} has no flag {}", command->get_name(), flag);
      return fmt::format("{} is a flag of {}, and not of {}", flag, fmt::join(owners, ", "),
                         command->get_name());
    }
    return std::nullopt;
  }

  CLI::App& add_command(Command command, const char* name, const char* help) {
    CLI::App& app = *app_.add_subcommand(name, help);
    app.callback([this, command] { options_.command = command; });
    app.add_flag("--json", options_.json, "Print JSON instead of a table");
    return app;
  }

  CLI::App& add_fight(Command command, const char* name, const char* help) {
    CLI::App& app = add_command(command, name, help);
    std::vector<std::string> games(game_types.size());
    std::ranges::transform(game_types, games.begin(), &GameType::name);
    const bool is_check = command == Command::check;
    app.add_option("--game", overrides_.game,
                   fmt::format("Game type (default: {})", default_game(command)))
        ->check(CLI::IsMember(games));
    add_number(
        app, "--rounds", overrides_.rounds, 1, 1'000'000,
        is_check ? "Rounds a bot (default: 3)" : "Rounds a battle (default: 35; 75 in twinduel)");
    add_number(app, "--width", overrides_.width, 400, 5000, "Arena width (default: the game's)");
    add_number(app, "--height", overrides_.height, 400, 5000, "Arena height (default: the game's)");
    app.add_option("--server", overrides_.server,
                   "Whose rules (default: those of the --results file, or else 1.5)")
        ->check(CLI::IsMember(server_versions()));
    add_number(app, "--turn-timeout", overrides_.turn_timeout_ms, 1, 10'000,
               "Milliseconds a bot has for a turn; a slow one gets more, but for --official "
               "(default: 30)");
    add_number(app, "--threads", overrides_.threads, 1, 1024,
               "Battles at a time (default: one a core; 1 with --official)");
    app.add_option("--seed", options_.setup.seed, "Same seed, same battles (default: 1)");
    app.add_option("--set", options_.assignments,
                   "Set a key for the first epicycle; may be repeated")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
    add_number(app, "--join-timeout", options_.join_timeout_s, 1, 86'400,
               "Seconds that a bot directory has to join (default: 60)");
    app.add_flag("--console", options_.console, "Show what bot directories print, on stderr");
    return app;
  }

  static void add_number(CLI::App& app, const char* flag, int& value, int least, int most,
                         const char* help) {
    app.add_option(flag, value, help)->check(CLI::Range(least, most));
  }

  CLI::Option* add_bots(CLI::App& app, const char* help) {
    return app.add_option("BOT", options_.bots, help)->type_name("");
  }

  void add_against(CLI::App& app, const char* help) {
    app.add_option("--against", options_.against, help)->type_name("BOT");
  }

  void add_official(CLI::App& app) {
    app.add_flag("--official", options_.official, "Play on the server in TANK_ROYALE_HOME")
        ->excludes("--server");
  }

  void add_record_folder(CLI::App& app) {
    app.add_option("--record", options_.record, "Save each battle in this folder")
        ->check(is_named)
        ->type_name("DIR");
  }

  CLI::Option* add_results(CLI::App& app) {
    return app
        .add_option("--results", options_.results,
                    "Keep each battle here, and play only those that it lacks")
        ->check(is_named)
        ->type_name("FILE");
  }

  void add_battle() {
    CLI::App& app = add_fight(Command::battle, "battle", "Play one battle and print its scores");
    add_bots(app, "The line-up")->required();
    app.add_option("--record", options_.record, "Save it in the official recorder's format")
        ->check(is_named)
        ->type_name("FILE.battle.gz");
    app.add_flag("--drawings", options_.setup.drawings, "Record the bots' debug graphics too")
        ->needs("--record");
    add_official(app);
  }

  void add_gauntlet() {
    CLI::App& app =
        add_fight(Command::gauntlet, "gauntlet", "Measure a bot's share against each opponent");
    add_bots(app, "The bot to measure")->required()->expected(1);
    add_against(app, "Opponents (default: every armed built-in bot)");
    add_number(app, "--battles", options_.battles, 1, 100'000, "Battles an opponent (default: 5)");
    add_record_folder(app);
    add_results(app);
    add_official(app);
  }

  void add_compare() {
    CLI::App& app =
        add_fight(Command::compare, "compare", "Find out which of two bots is stronger");
    add_bots(app, "A and B")->required()->expected(2);
    add_against(app, "Opponents (default: every armed built-in bot)");
    add_number(app, "--battles", options_.battles, 2, 100'000,
               "The most battles an opponent, for each of the two (default: 24)");
    add_results(app);
  }

  void add_league() {
    CLI::App& app =
        add_fight(Command::league, "league", "Have everyone meet everyone, and rank them");
    add_bots(app, "The bots, or folders of them")->required();
    add_number(app, "--battles", options_.battles, 1, 100'000, "Battles a pairing (default: 2)");
    add_record_folder(app);
    add_results(app)->required();
    CLI::Option* page =
        app.add_option("-o,--output", options_.output, "Write the standings as a web page too");
    page->check(is_named)->type_name("FILE.html");
    app.add_option("--title", options_.title, "The page's title (default: the results file's name)")
        ->needs(page);
    add_official(app);
  }

  void add_check() {
    CLI::App& app =
        add_fight(Command::check, "check", "Play each bot for a moment, and say what is wrong");
    add_bots(app, "The bots, or folders of them")->required();
  }

  void add_bench() {
    CLI::App& app = add_fight(Command::bench, "bench", "Time a battle and fingerprint its intents");
    add_bots(app, "The bot to time (default: epicycle)")->expected(0, 1);
    add_against(app, "The rest of the line-up (default: copies of the bot)");
  }

  void add_report() {
    CLI::App& app = add_command(Command::report, "report", "Turn a recording into a web page");
    app.add_option("RECORDING", options_.recording, "A .battle.gz file, ours or an official one")
        ->type_name("")
        ->required();
    app.add_option("-o,--output", options_.output, "The page to write")
        ->type_name("FILE.html")
        ->required();
  }

  void settle_defaults() {
    const auto given_or = [](int given, double fallback) {
      return given != 0 ? given : static_cast<int>(fallback);
    };
    if (overrides_.game.empty()) overrides_.game = default_game(options_.command);
    const GameType& game = *std::ranges::find(game_types, overrides_.game, &GameType::name);
    options_.game = game;
    Setup& setup = options_.setup;
    setup.game_type = game.name;
    setup.rounds = given_or(overrides_.rounds,
                            options_.command == Command::check ? rounds_of_a_check : game.rounds);
    setup.field.width = given_or(overrides_.width, game.field.width);
    setup.field.height = given_or(overrides_.height, game.field.height);
    // A comparison gives no feedback, but a gauntlet or league may reuse the battles that it keeps.
    setup.tallies_play = options_.command == Command::gauntlet ||
                         options_.command == Command::check || !options_.results.empty();
    setup.turn_timeout_us = overrides_.turn_timeout_ms * 1000;
    setup.server = overrides_.server.empty()
                       ? stored_server(options_.results).value_or(default_server)
                       : find_server(overrides_.server).value();
    // The official server enforces real timeouts, so battles that run side by side would make each
    // other's bots skip turns.
    const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    options_.threads = given_or(overrides_.threads, options_.official ? 1 : cores);
    options_.battles = given_or(options_.battles, default_battles(options_.command));
  }

  CLI::App app_{"Plays Robocode Tank Royale battles, exactly and fast.", "epicycle-arena"};
  Options options_;
  Overrides overrides_;
};

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  return Parser().parse(argc, argv);
}

}  // namespace epicycle::arena
