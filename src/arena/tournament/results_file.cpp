#include "arena/tournament/results_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <limits>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "api/os/os.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;

constexpr int results_format = 1;
/// Every line that we write starts like this, because members are written in alphabetical order.
constexpr std::string_view line_start = R"({"battle":)";

/// Returns the parts of a setup that all battles of a file must share. Each key is the name of the
/// flag that sets it.
json terms_of(const Setup& setup, bool is_official) {
  return {{"game", setup.game_type},
          {"rounds", setup.rounds},
          {"width", static_cast<int>(setup.field.width)},
          {"height", static_cast<int>(setup.field.height)},
          {"server", is_official ? "official" : setup.server.version},
          {"turn-timeout", setup.turn_timeout_us / 1000}};
}

void visit_side(auto& side, auto visit) {
  visit("name", side.name);
  visit("rank", side.score.rank);
  visit("survival", side.score.survival);
  visit("last_survivor_bonus", side.score.last_survivor_bonus);
  visit("bullet_damage", side.score.bullet_damage);
  visit("bullet_kill_bonus", side.score.bullet_kill_bonus);
  visit("ram_damage", side.score.ram_damage);
  visit("ram_kill_bonus", side.score.ram_kill_bonus);
  visit("first_places", side.score.first_places);
  visit("skipped_turns", side.status.skipped_turns);
  visit("failure", side.status.failure);
}

/// Returns why a line cannot be used, or an empty string if it has our format and these terms.
std::string mismatch_of(const json& line, const json& terms) {
  if (line.at("format") != results_format) {
    return fmt::format("has format {}, and this version of Epicycle reads {}",
                       line["format"].dump(), results_format);
  }
  if (line.at("terms") == terms) return "";
  std::string differences;
  for (const auto& [flag, now] : terms.items()) {
    const json& was = line["terms"].at(flag);
    if (was != now)
      differences += fmt::format("--{} was {} and is now {}; ", flag, was.dump(), now.dump());
  }
  return differences.empty() ? ""
                             : "was played on other terms: " + differences +
                                   "give those, or another --results file";
}

StoredBattle battle_of(const json& line, const std::filesystem::path& folder) {
  StoredBattle battle{line.at("seed"), line.at("battle")};
  line.at("rounds").get_to(battle.result.rounds);
  line.at("turns").get_to(battle.result.turns);
  for (const json& entry : line.at("sides")) {
    visit_side(battle.result.sides.emplace_back(),
               [&](const char* key, auto& value) { entry.at(key).get_to(value); });
    battle.fingerprints.push_back(entry.at("fingerprint"));
    battle.left_as.push_back(entry.value("left_as", battle.fingerprints.back()));
  }
  if (line.contains("recording")) {
    battle.recording = (folder / line["recording"].get<std::string>()).lexically_normal();
  }
  return battle;
}

}  // namespace

std::optional<Server> stored_server(const std::filesystem::path& file) try {
  if (!std::filesystem::is_regular_file(file)) return std::nullopt;
  json first_battle;
  std::ifstream(file, std::ios::binary) >> first_battle;
  return find_server(first_battle.at("terms").at("server").get<std::string>());
} catch (const json::exception&) {
  return std::nullopt;
}

ResultsFile::ResultsFile(std::filesystem::path file, const Setup& setup, bool is_official)
    : file_(std::move(file)),
      folder_(std::filesystem::absolute(file_).lexically_normal().parent_path()),
      setup_(setup),
      is_official_(is_official) {
  std::string text;
  if (std::filesystem::exists(file_)) {
    if (!std::filesystem::is_regular_file(file_)) {
      throw UsageError(file_.string() + " is not a regular file; give --results one");
    }
    text = os::read_file(file_, std::numeric_limits<std::size_t>::max());
  }
  const std::size_t whole = read(text);
  if (whole < text.size()) std::filesystem::resize_file(file_, whole);
  stream_.open(file_, std::ios::binary | std::ios::app);
  if (whole > 0 && text[whole - 1] != '\n') stream_ << '\n';
  if (!stream_.flush()) fail();
}

std::size_t ResultsFile::read(std::string_view text) {
  const json terms = terms_of(setup_, is_official_);
  int number = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of("\r\n", start), text.size());
    const std::string_view line = text.substr(start, end - start);
    if (text.substr(end).starts_with("\r\n")) ++end;
    ++number;
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    const json entry = json::parse(line, nullptr, /*allow_exceptions=*/false);
    // After a power cut, a file can also end in zero bytes.
    const std::string_view written = line.substr(0, line.find('\0'));
    const bool looks_ours =
        written.starts_with(line_start) ||
        (line_start.starts_with(written) && (!battles_.empty() || end == text.size()));
    const bool is_last = text.find_first_not_of(" \t\r\n", end) == std::string_view::npos;
    const bool is_one_battle = line.find(line_start, 1) == std::string_view::npos;
    if (entry.is_discarded() && is_last && looks_ours && is_one_battle) return start;
    std::string fault;
    try {
      fault = mismatch_of(entry, terms);
      if (fault.empty()) battles_.push_back(battle_of(entry, folder_));
    } catch (const json::exception&) {
      fault = battles_.empty() && !looks_ours
                  ? "is no result of a battle, in UTF-8; give --results another file"
                  : "is damaged; remove that line, and its battle is played again";
    }
    if (!fault.empty())
      throw UsageError(fmt::format("line {} of {} {}", number, file_.string(), fault));
  }
  return text.size();
}

void ResultsFile::append(const StoredBattle& battle) {
  json line{{"format", results_format},
            {"terms", terms_of(setup_, is_official_)},
            {"seed", battle.seed},
            {"battle", battle.number},
            {"rounds", battle.result.rounds},
            {"turns", battle.result.turns}};
  for (std::size_t i = 0; i < battle.result.sides.size(); ++i) {
    json& entry = line["sides"].emplace_back();
    visit_side(battle.result.sides[i],
               [&](const char* key, const auto& value) { entry[key] = value; });
    entry["fingerprint"] = battle.fingerprints[i];
    if (battle.left_as[i] != battle.fingerprints[i]) entry["left_as"] = battle.left_as[i];
  }
  if (!battle.recording.empty()) {
    line["recording"] = battle.recording.lexically_proximate(folder_).generic_string();
  }
  if (!(stream_ << line.dump(-1, ' ', true, json::error_handler_t::replace) + '\n' << std::flush))
    fail();
}

void ResultsFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + file_.string());
}

}  // namespace epicycle::arena
