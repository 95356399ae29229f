#include "arena/tournament/contender.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "api/protocol/manifest.hpp"
#include "arena/simulator/usage_error.hpp"
#include "arena/sparring/roster.hpp"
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

/// In order of name. None if it is no folder of bots.
std::vector<fs::path> bot_directories_in(const std::string& folder) {
  std::vector<fs::path> directories;
  if (!names_directory(folder) || remote::is_bot_directory(folder)) return directories;
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (!entry.filename().string().starts_with('.') && remote::is_bot_directory(entry)) {
      directories.push_back(entry);
    }
  }
  std::ranges::sort(directories);
  return directories;
}

Contender directory_contender(const fs::path& directory) {
  Contender contender{.directory = protocol::bot_path(directory)};
  try {
    contender.programs = remote::read_directory(directory);
    contender.name = contender.programs->name;
  } catch (const std::runtime_error& error) {
    contender.name = contender.directory.filename().string();
    contender.fault = error.what();
  }
  return contender;
}

}  // namespace

std::vector<fs::path> Contender::directories() const {
  if (directory.empty()) return {};
  std::vector<fs::path> all{directory};
  if (!programs) return all;
  for (const remote::Program& member : programs->members) {
    if (member.directory != all.back()) all.push_back(member.directory);
  }
  return all;
}

std::size_t Entries::add(const std::string& argument, Unreadable unreadable) {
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
  Contender contender = read_bot(bot, unreadable);
  if (has_label) contender.name = argument.substr(0, equals);
  if (const std::string misfit = fit_to_game(contender); !misfit.empty()) {
    throw UsageError(misfit + "; --game classic takes any team");
  }
  if (contender.is_droid && contender.copies == 1) {
    warnings_.push_back(contender.name + ": with team.droid and no teammate, it will see nothing");
  }
  contenders_.push_back(std::move(contender));
  return 1;
}

std::vector<Contender> Entries::finish() const {
  if (!assignments_.empty()) throw UsageError("--set needs an `epicycle` in the line-up");
  std::vector<Contender> contenders = contenders_;
  std::set<std::string> taken;
  for (Contender& contender : contenders) {
    // A class may well hand in a dozen bots that are all still called My First Bot.
    const bool is_told_by_directory = std::ranges::any_of(contenders_, [&](const Contender& other) {
      return other.name == contender.name && !other.directory.empty() &&
             other.directory.filename() != contender.directory.filename();
    });
    if (is_told_by_directory && !contender.directory.empty()) {
      contender.name += " (" + contender.directory.filename().string() + ")";
    }
    const std::string stem = contender.name;
    for (int number = 2; !taken.insert(contender.name).second; ++number) {
      contender.name = fmt::format("{} ({})", stem, number);
    }
  }
  return contenders;
}

Contender Entries::read_bot(const std::string& bot, Unreadable unreadable) {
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
            remote::profile_entrant(bot, file, assignments)};
  }
  if (const sparring::Entry* entry = sparring::find(bot)) {
    return {
        .name = bot,
        .make_bot = [entry](std::uint64_t seed) { return sparring::make_bot(entry->recipe, seed); },
        .built_in = bot};
  }
  if (!names_directory(bot)) reject_unknown(bot);
  Contender contender = directory_contender(bot);
  if (!contender.fault.empty() && unreadable == Unreadable::refuse)
    throw UsageError(contender.fault);
  return contender;
}

std::size_t Entries::add_folder(const std::vector<fs::path>& directories) {
  const std::size_t before = contenders_.size();
  for (const fs::path& directory : directories) {
    Contender contender = directory_contender(directory);
    if (const std::string misfit = fit_to_game(contender); misfit.empty()) {
      contenders_.push_back(std::move(contender));
    } else {
      warnings_.push_back(misfit + ", so it is left out");
    }
  }
  return contenders_.size() - before;
}

std::string Entries::fit_to_game(Contender& contender) const {
  if (game_.team_size == 0) return "";
  if (contender.bot_count() == 1) contender.copies = game_.team_size;
  if (contender.bot_count() == game_.team_size) return "";
  return fmt::format("{} is a team of {}, but a side in {} has {}", contender.name,
                     contender.bot_count(), game_.name, game_.team_size);
}

}  // namespace epicycle::arena
