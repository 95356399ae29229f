#include "arena/tournament/competitor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <set>
#include <utility>

#include "api/protocol/manifest.hpp"
#include "arena/sparring/roster.hpp"
#include "arena/tournament/bot_files.hpp"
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

bool is_folder_of_bots(const std::string& argument) {
  if (!names_directory(argument) || hosting::is_bot_directory(argument)) return false;
  return std::ranges::any_of(
      fs::directory_iterator(argument), [](const fs::directory_entry& entry) {
        return !entry.path().filename().string().starts_with('.') &&
               (hosting::is_bot_directory(entry) || hosting::holds_misplaced_bot(entry));
      });
}

/// Returns a name in lower case, without its spaces and punctuation.
std::string letters_of(std::string name) {
  std::erase_if(name, [](unsigned char c) { return c < 128 && std::isalnum(c) == 0; });
  return boost::to_lower_copy(name);
}

/// Returns the shortest end of a directory's path that none of `others` ends with.
std::string distinct_end(const fs::path& directory, std::span<const fs::path> others) {
  fs::path end = directory.filename();
  const auto has_end = [&](const fs::path& other) {
    return other.generic_string().ends_with('/' + end.generic_string());
  };
  for (fs::path rest = directory.parent_path();
       rest.has_filename() && std::ranges::any_of(others, has_end); rest = rest.parent_path()) {
    end = rest.filename() / end;
  }
  return end.generic_string();
}

/// Returns Epicycle as a competitor, and adds the contradictions in its config to `warnings`.
Competitor epicycle_competitor(const std::string& name, const fs::path& file,
                               const std::vector<std::string>& assignments,
                               std::vector<std::string>& warnings) {
  const EpicycleFactory factory = epicycle_factory(file, assignments);
  for (const std::string& warning : factory.warnings)
    warnings.push_back(fmt::format("{}: {}", name, warning));
  return {.name = name,
          .make_bot = factory.make_bot,
          .is_droid = factory.is_droid,
          .colors = factory.colors,
          .settings = factory.changes,
          .programs = hosting::epicycle_launch_spec(name, file, assignments),
          .config_file = file,
          .assignments = assignments};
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
  const std::string folder = competitor.directory.filename().string();
  if (letters_of(competitor.name) != letters_of(folder)) competitor.folder = folder;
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

std::vector<fs::path> Competitor::hosted_paths(bool is_official) const {
  if (!settings || !is_official) return directories();
  std::vector<fs::path> paths{programs->members.front().arguments.front()};
  if (!config_file.empty()) paths.push_back(config_file);
  return paths;
}

Competitor read_again(const Competitor& competitor) {
  Competitor now = competitor;
  try {
    std::vector<std::string> warnings;
    now = competitor.settings ? epicycle_competitor(competitor.name, competitor.config_file,
                                                    competitor.assignments, warnings)
                              : directory_competitor(competitor.directory);
  } catch (const std::runtime_error& error) {
    now.fault = error.what();
  }
  now.name = competitor.name;
  now.folder = competitor.folder;
  now.copies = competitor.copies;
  if (now.fault.empty() && now.bot_count() != competitor.bot_count()) {
    now.fault = "it has become a team of another size during this run";
  }
  return now;
}

std::size_t CompetitorReader::add(const std::string& argument, Unreadable unreadable) {
  const std::size_t equals = argument.find('=');
  const bool has_label = equals != std::string::npos && !argument.starts_with(profile_prefix) &&
                         !names_directory(argument);
  const std::string bot = has_label ? argument.substr(equals + 1) : argument;
  if (has_label && (equals == 0 || bot.empty())) {
    throw UsageError(fmt::format("'{}' must be written as LABEL=BOT", argument));
  }
  if (is_folder_of_bots(bot)) {
    if (has_label) throw UsageError(bot + " is a folder of bots, and a label names only one");
    return add_folder(bot);
  }
  Competitor competitor = read_bot(bot, unreadable);
  if (has_label) {
    competitor.name = argument.substr(0, equals);
    competitor.folder.clear();
  }
  if (const std::string misfit = fit_to_game(competitor); !misfit.empty()) {
    throw UsageError(competitor.name + ' ' + misfit + "; --game classic takes any team");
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
    std::vector<fs::path> namesakes;
    for (const Competitor& other : competitors_) {
      if (other.name == competitor.name && other.directory != competitor.directory)
        namesakes.push_back(other.directory);
    }
    if (!namesakes.empty() && !competitor.directory.empty()) {
      competitor.name += " (" + distinct_end(competitor.directory, namesakes) + ")";
      competitor.folder.clear();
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
    return epicycle_competitor(bot, file, std::exchange(assignments_, {}), warnings_);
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

std::size_t CompetitorReader::add_folder(const fs::path& folder) {
  const std::size_t before = competitors_.size();
  const fs::directory_iterator entries(folder);
  for (const fs::path& entry : std::set<fs::path>(begin(entries), end(entries))) {
    const bool is_bot = hosting::is_bot_directory(entry);
    if (entry.filename().string().starts_with('.')) {
      if (is_bot) passed_over_.push_back({entry, "is hidden, since its name begins with a dot"});
    } else if (!is_bot) {
      if (!is_our_output(entry)) passed_over_.push_back({entry, hosting::why_not_a_bot(entry)});
    } else {
      Competitor competitor = directory_competitor(entry);
      const std::string misfit = fit_to_game(competitor);
      if (misfit.empty()) competitors_.push_back(std::move(competitor));
      if (!misfit.empty()) passed_over_.push_back({entry, misfit});
    }
  }
  return competitors_.size() - before;
}

std::string CompetitorReader::fit_to_game(Competitor& competitor) const {
  if (game_.team_size == 0) return "";
  if (competitor.bot_count() == 1) competitor.copies = game_.team_size;
  if (competitor.bot_count() == game_.team_size) return "";
  return fmt::format("is a team of {}, but a side in {} has {}", competitor.bot_count(), game_.name,
                     game_.team_size);
}

}  // namespace epicycle::arena
