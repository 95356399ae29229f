#include "arena/tournament/competitor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "api/protocol/manifest.hpp"
#include "arena/sparring/roster.hpp"
#include "arena/usage_error.hpp"
#include "bot/config/nearest.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view own_name = "epicycle";
constexpr std::string_view profile_prefix = "epicycle:";

bool names_directory(const std::string& bot) {
  std::error_code ignored;
  return bot != own_name && !bot.starts_with(profile_prefix) && sparring::find(bot) == nullptr &&
         fs::is_directory(bot, ignored);
}

[[noreturn]] void reject_unknown(const std::string& argument) {
  std::vector<std::string_view> names{own_name};
  for (const sparring::Entry& entry : sparring::roster()) names.push_back(entry.name);
  std::string hint = "there is no such directory.";
  if (const auto guess = nearest(argument, names);
      guess && argument.find('/') == std::string::npos) {
    hint = fmt::format("did you mean {}?", *guess);
  }
  throw UsageError(
      fmt::format("unknown bot '{}'; {} A bot is epicycle, epicycle:CONFIG_FILE, a name from "
                  "`epicycle-arena list`, or a bot or team directory",
                  argument, hint));
}

/// Returns the bot directories in a folder, in order of name. There are none if the argument is not
/// a folder of bots.
std::vector<fs::path> bot_directories_in(const std::string& folder) {
  std::vector<fs::path> directories;
  if (!names_directory(folder) || hosting::is_bot_directory(folder)) return directories;
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (!entry.filename().string().starts_with('.') && hosting::is_bot_directory(entry)) {
      directories.push_back(entry);
    }
  }
  std::ranges::sort(directories);
  return directories;
}

Competitor directory_competitor(const fs::path& directory) {
  Competitor competitor{.directory = protocol::bot_path(directory)};
  try {
    competitor.programs = hosting::read_directory(directory);
    competitor.name = competitor.programs->name;
  } catch (const std::runtime_error& error) {
    competitor.name = competitor.directory.filename().string();
    competitor.fault = error.what();
  }
  return competitor;
}

}  // namespace

std::vector<fs::path> Competitor::directories() const {
  if (directory.empty()) return {};
  std::vector<fs::path> all{directory};
  if (!programs) return all;
  for (const hosting::Program& member : programs->members) {
    if (member.directory != all.back()) all.push_back(member.directory);
  }
  return all;
}

std::size_t CompetitorReader::add(const std::string& argument, Unreadable unreadable) {
  const std::size_t equals = argument.find('=');
  const bool has_label = equals != std::string::npos && !argument.starts_with(profile_prefix) &&
                         !names_directory(argument);
  const std::string bot = has_label ? argument.substr(equals + 1) : argument;
  if (has_label && (equals == 0 || bot.empty())) {
    throw UsageError(fmt::format("'{}' must be written as LABEL=BOT", argument));
  }
  if (const auto directories = bot_directories_in(bot); !directories.empty()) {
    if (has_label) throw UsageError(bot + " is a folder of bots, and a label names only one");
    return add_folder(directories);
  }
  Competitor competitor = read_bot(bot, unreadable);
  if (has_label) competitor.name = argument.substr(0, equals);
  if (const std::string misfit = fit_to_game(competitor); !misfit.empty()) {
    throw UsageError(misfit + "; --game classic takes any team");
  }
  if (competitor.is_droid && competitor.copies == 1) {
    warnings_.push_back(competitor.name + ": with team.droid and no teammate, it will see nothing");
  }
  competitors_.push_back(std::move(competitor));
  return 1;
}

std::vector<Competitor> CompetitorReader::finish() const {
  if (!assignments_.empty()) throw UsageError("--set needs an `epicycle` in the line-up");
  std::vector<Competitor> competitors = competitors_;
  std::set<std::string> taken;
  for (Competitor& competitor : competitors) {
    // Bots of the same name are told apart by their directories, since a class of students may hand
    // in a dozen that are all called My First Bot.
    const bool is_told_by_directory =
        std::ranges::any_of(competitors_, [&](const Competitor& other) {
          return other.name == competitor.name && !other.directory.empty() &&
                 other.directory.filename() != competitor.directory.filename();
        });
    if (is_told_by_directory && !competitor.directory.empty()) {
      competitor.name += " (" + competitor.directory.filename().string() + ")";
    }
    const std::string stem = competitor.name;
    for (int number = 2; !taken.insert(competitor.name).second; ++number) {
      competitor.name = fmt::format("{} ({})", stem, number);
    }
  }
  return competitors;
}

Competitor CompetitorReader::read_bot(const std::string& bot, Unreadable unreadable) {
  if (bot == own_name || bot.starts_with(profile_prefix)) {
    if (bot == profile_prefix) throw UsageError("a config file must follow 'epicycle:'");
    const fs::path file = bot == own_name ? "" : bot.substr(profile_prefix.size());
    const std::vector<std::string> assignments = std::exchange(assignments_, {});
    const auto [make_bot, is_droid, colors, changes, warnings] =
        epicycle_factory(file, assignments);
    for (const std::string& warning : warnings)
      warnings_.push_back(fmt::format("{}: {}", bot, warning));
    return {bot,
            make_bot,
            is_droid,
            colors,
            changes,
            "",
            hosting::epicycle_launch_spec(bot, file, assignments)};
  }
  if (const sparring::Entry* entry = sparring::find(bot)) {
    return {
        .name = bot,
        .make_bot = [entry](std::uint64_t seed) { return sparring::make_bot(entry->recipe, seed); },
        .built_in = bot};
  }
  if (!names_directory(bot)) reject_unknown(bot);
  Competitor competitor = directory_competitor(bot);
  if (!competitor.fault.empty() && unreadable == Unreadable::refuse)
    throw UsageError(competitor.fault);
  return competitor;
}

std::size_t CompetitorReader::add_folder(const std::vector<fs::path>& directories) {
  const std::size_t before = competitors_.size();
  for (const fs::path& directory : directories) {
    Competitor competitor = directory_competitor(directory);
    if (const std::string misfit = fit_to_game(competitor); misfit.empty()) {
      competitors_.push_back(std::move(competitor));
    } else {
      warnings_.push_back(misfit + ", so it is left out");
    }
  }
  return competitors_.size() - before;
}

std::string CompetitorReader::fit_to_game(Competitor& competitor) const {
  if (game_.team_size == 0) return "";
  if (competitor.bot_count() == 1) competitor.copies = game_.team_size;
  if (competitor.bot_count() == game_.team_size) return "";
  return fmt::format("{} is a team of {}, but a side in {} has {}", competitor.name,
                     competitor.bot_count(), game_.name, game_.team_size);
}

}  // namespace epicycle::arena
