#include "arena/commands/league_page/context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "api/protocol/text.hpp"
#include "arena/commands/league_page/html.hpp"
#include "arena/commands/wording.hpp"

namespace epicycle::arena::league_page {
namespace {

/// Returns `bot`, followed by the words of a name, each after one hyphen.
std::string id_from(const std::string& name) {
  std::string id = "bot-";
  for (const unsigned char c : protocol::printable(name)) {
    if (c >= 128 || std::isalnum(c) != 0) {
      id += static_cast<char>(c);
    } else if (!id.ends_with('-')) {
      id += '-';
    }
  }
  if (id.ends_with('-')) id.pop_back();
  return id;
}

/// Appends `text` to `all`, with a number after it if it is there already.
void add_distinct(std::vector<std::string>& all, const std::string& text, const char* separator) {
  std::string distinct = text;
  for (int number = 2; std::ranges::count(all, distinct) > 0; ++number)
    distinct = fmt::format("{}{}{}", text, separator, number);
  all.push_back(distinct);
}

hosting::PathHider path_hider_for(const RunLog& run_log) {
  hosting::PathHider paths;
  for (const PassedOver& entry : run_log.passed_over) paths.add_bot(entry.path);
  for (const CompetitorLog& log : run_log.competitors) {
    paths.add_bot(log.directory);
    // A bot with no directory can change only by its config file, which a warning then names.
    if (log.directory.empty()) paths.add_folder(log.changed_file.parent_path());
  }
  return paths;
}

}  // namespace

Context::Context(const League& league, const RunLog& run_log, const Replays& replays)
    : league_(league), run_log_(run_log), replays_(replays), paths_(path_hider_for(run_log)) {
  for (const CompetitorLog& log : run_log.competitors) {
    // A name can hold a path, as that of `epicycle:CONFIG_FILE` does.
    const std::string name = paths_.hide(log.shown_name);
    add_distinct(names_, name, " no. ");
    add_distinct(ids_, id_from(name), "_");
  }
}

std::string Context::message(std::string_view text) const { return as_html(paths_.hide(text)); }

std::string Context::name_link(std::size_t bot) const {
  return fmt::format(R"(<a href="#{}">{}</a>)", ids_[bot], name_element(names_[bot]));
}

std::string Context::pairing_id(std::size_t bot, std::size_t opponent) const {
  return ids_[bot] + "--" + ids_[opponent];
}

std::optional<std::string> Context::replay_address(const std::filesystem::path& recording,
                                                   const std::string& id, BattleTime time) const {
  const auto replay = replays_.find(recording);
  if (replay == replays_.end()) return std::nullopt;
  // Leagues can share a replay, so the way back is in the link. report/page/league_link.js reads
  // it.
  return fmt::format(
      "{}?league={}{}", as_address(replay->second.from_page),
      percent_encoded(as_address(replay->second.back_to_page) + '#' + id),
      time.round > 0 ? fmt::format("#round={}&amp;turn={}", time.round, time.turn) : "");
}

std::string rank_text(const Standing& standing) {
  return standing.rank > 0 ? std::to_string(standing.rank) : "";
}

std::string margin_text(const Estimate& estimate) {
  return estimate.margin ? "± " + margin_digits(*estimate.margin) : "";
}

std::string share_style(double share) {
  return fmt::format("style=\"background: rgb(var(--{}) / {:.0f}%)\"", share >= 50 ? "won" : "lost",
                     std::abs(share - 50) * 1.2);
}

}  // namespace epicycle::arena::league_page
