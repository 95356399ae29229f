#include "arena/tournament/results_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <system_error>
#include <utility>

#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int results_format = 1;
/// Every line that we write starts like this, because members are written in alphabetical order.
constexpr std::string_view line_start = R"({"battle":)";
/// A file of this size holds over a million duels.
constexpr std::size_t max_results_bytes = std::size_t{1} << 30;
constexpr std::size_t max_result_line_bytes = std::size_t{16} << 20;
constexpr int max_result_depth = 16;

/// Parses a line, and returns a discarded value if it is not JSON. Throws std::length_error, with
/// words that follow the line's number, if it exceeds a limit.
json parse_line(std::string_view line) {
  if (line.size() > max_result_line_bytes) {
    throw std::length_error(
        fmt::format("is longer than the limit of {} MiB", max_result_line_bytes >> 20));
  }
  const auto check_depth = [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    if (depth <= max_result_depth) return true;
    throw std::length_error(
        fmt::format("nests deeper than the limit of {} levels", max_result_depth));
  };
  return json::parse(line, check_depth, /*allow_exceptions=*/false);
}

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

/// Visits the members of a side that a line has only if they are not empty or 0.
void visit_optional_members(auto& status, auto visit) {
  visit("error_lines", status.errors.lines);
  visit("exception", status.errors.exception);
  visit("error_excerpt", status.errors.excerpt);
  visit("slow_turn_ms", status.slow_turn_ms);
}

void visit_error(auto& error, auto visit) {
  visit("text", error.text);
  visit("count", error.count);
  visit("round", error.first.round);
  visit("turn", error.first.turn);
}

void write_feedback(const SideResult& side, json& entry) {
  if (side.play)
    visit_counts([&](const char* key, auto count) { entry["play"][key] = count; }, *side.play);
  for (const BotError& error : side.status.error_list) {
    json& row = entry["errors"].emplace_back();
    visit_error(error, [&](const char* key, const auto& value) { row[key] = value; });
    row["kind"] = error_kind_names.at(static_cast<std::size_t>(error.kind));
  }
}

void read_feedback(const json& entry, SideResult& side) {
  if (entry.contains("play")) {
    visit_counts([&](const char* key, auto& count) { entry["play"].at(key).get_to(count); },
                 side.play.emplace());
  }
  std::vector<BotError>& errors = side.status.error_list;
  for (const json& row : entry.value("errors", json::array())) {
    BotError& error = errors.emplace_back();
    visit_error(error, [&](const char* key, auto& value) { row.at(key).get_to(value); });
    for (std::size_t kind = 0; kind < error_kind_names.size(); ++kind) {
      if (row.at("kind") == error_kind_names[kind]) error.kind = static_cast<BotError::Kind>(kind);
    }
  }
  // An older release kept only a battle's first exception.
  if (const std::string& text = side.status.errors.exception; errors.empty() && !text.empty())
    errors.push_back({BotError::Kind::exception, text});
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
  if (line.contains("start_seed")) line["start_seed"].get_to(battle.start_seed.emplace());
  line.at("rounds").get_to(battle.result.rounds);
  line.at("turns").get_to(battle.result.turns);
  for (const json& entry : line.at("sides")) {
    visit_side(battle.result.sides.emplace_back(),
               [&](const char* key, auto& value) { entry.at(key).get_to(value); });
    visit_optional_members(battle.result.sides.back().status,
                           [&](const char* key, auto& value) { value = entry.value(key, value); });
    read_feedback(entry, battle.result.sides.back());
    battle.fingerprints.push_back(entry.at("fingerprint"));
    battle.left_as.push_back(entry.value("left_as", battle.fingerprints.back()));
  }
  if (line.contains("recording")) {
    battle.recording = (folder / line["recording"].get<std::string>()).lexically_normal();
  }
  return battle;
}

}  // namespace

std::optional<Server> stored_server(const fs::path& file) try {
  if (!fs::is_regular_file(file)) return std::nullopt;
  const std::string text = os::read_file(file, max_result_line_bytes);
  const std::size_t start = text.find('{');
  const json first_battle =
      parse_line(text.substr(start, text.find_first_of("\r\n", start) - start));
  return find_server(first_battle.at("terms").at("server").get<std::string>());
} catch (const std::exception&) {
  return std::nullopt;
}

bool starts_as_results(std::string_view start) {
  return start.find(line_start) != start.npos && start.find(R"(,"format":)") != start.npos;
}

fs::path companion_of(const fs::path& results, std::string_view extension) {
  fs::path path = fs::weakly_canonical(fs::absolute(results));
  return path.replace_filename('.' + path.filename().string()) += extension;
}

ResultsFile::Lock::Lock(const fs::path& results) {
  if (fs::exists(results) && !fs::is_regular_file(results)) {
    throw UsageError(results.string() + " is not a regular file; give --results one");
  }
  try {
    lock.emplace(companion_of(results, ".lock"));
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + results.string());
  }
  if (!lock->is_held()) {
    throw UsageError(results.string() +
                     " is in use by another run; let that end, or give --results another file");
  }
}

ResultsFile::ResultsFile(const fs::path& file, const Setup& setup, bool is_official)
    : file_(file),
      folder_(fs::absolute(file).lexically_normal().parent_path()),
      setup_(setup),
      is_official_(is_official),
      lock_(file) {
  Contents contents = load();
  battles_ = std::move(contents.battles);
  lines_ = std::move(contents.lines);
}

ResultsFile::Contents ResultsFile::load() {
  Contents contents;
  stamp_ = os::stamp_of(file_);
  if (!fs::exists(file_)) return contents;
  if (!fs::is_regular_file(file_)) throw UsageError(file_.string() + " is not a regular file");
  if (stamp_.size > max_results_bytes) {
    throw UsageError(fmt::format("{} is larger than the limit of {} GiB for a results file",
                                 file_.string(), max_results_bytes >> 30));
  }
  const std::string text = os::read_file(file_, max_results_bytes);
  const std::size_t whole = parse(text, contents);
  if (whole < text.size()) fs::resize_file(file_, whole);
  write(whole > 0 && text[whole - 1] != '\n' ? "\n" : "");
  return contents;
}

std::size_t ResultsFile::parse(std::string_view text, Contents& contents) const {
  const json terms = terms_of(setup_, is_official_);
  int number = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    const std::string_view rest = text.substr(start, max_result_line_bytes + 1);
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    end = start + line.size();
    if (text.substr(end).starts_with("\r\n")) ++end;
    ++number;
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    // After a power cut, a file can also end in zero bytes.
    const std::string_view written = line.substr(0, line.find_last_not_of('\0') + 1);
    const bool looks_ours =
        written.starts_with(line_start) ||
        (line_start.starts_with(written) && (!contents.lines.empty() || end == text.size()));
    const bool is_last = text.find_first_not_of(" \t\r\n", end) == std::string_view::npos;
    const bool is_one_battle = line.find(line_start, 1) == std::string_view::npos;
    std::string fault;
    try {
      const json entry = parse_line(line);
      if (entry.is_discarded() && is_last && looks_ours && is_one_battle) return start;
      fault = mismatch_of(entry, terms);
      if (fault.empty()) contents.battles.push_back(battle_of(entry, folder_));
    } catch (const std::length_error& error) {
      fault = error.what();
    } catch (const json::exception&) {
      fault = contents.lines.empty() && !looks_ours
                  ? "is no result of a battle, in UTF-8; give --results another file"
                  : "is damaged; remove that line, and its battle is played again";
    }
    if (!fault.empty())
      throw UsageError(fmt::format("line {} of {} {}", number, file_.string(), fault));
    contents.lines.emplace_back(line.substr(line.find('{')));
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
    visit_optional_members(battle.result.sides[i].status,
                           [&]<class T>(const char* key, const T& value) {
                             if (value != T{}) entry[key] = value;
                           });
    write_feedback(battle.result.sides[i], entry);
    entry["fingerprint"] = battle.fingerprints[i];
    if (battle.left_as[i] != battle.fingerprints[i]) entry["left_as"] = battle.left_as[i];
  }
  if (battle.start_seed) line["start_seed"] = *battle.start_seed;
  if (!battle.recording.empty()) {
    line["recording"] = battle.recording.lexically_proximate(folder_).generic_string();
  }
  lines_.push_back(line.dump(-1, ' ', true, json::error_handler_t::replace));
  if (os::stamp_of(file_) == stamp_) {
    write(lines_.back() + '\n');
  } else {
    restore();
  }
}

void ResultsFile::restore() {
  if (lines_.empty()) return;
  std::set<std::string> present;
  try {
    const std::vector<std::string> lines = load().lines;
    present.insert(lines.begin(), lines.end());
  } catch (const UsageError& error) {
    const fs::path replaced = file_;
    for (int number = 1; fs::exists(file_); ++number) {
      file_ = fs::path(replaced) += fmt::format(".rescued-{}", number);
    }
    diversion_ = fmt::format("{} was replaced during the run, so the battles are now in {} ({})",
                             replaced.string(), file_.string(), error.what());
  }
  std::string lost;
  for (const std::string& line : lines_) {
    if (!present.contains(line)) lost += line + '\n';
  }
  if (lost.empty()) return;
  fs::create_directories(folder_);
  write(lost);
}

void ResultsFile::write(const std::string& text) {
  std::error_code missing;
  const std::uintmax_t size = fs::file_size(file_, missing);
  // A file beyond the limit could not be read again.
  const bool fits = missing || size + text.size() <= max_results_bytes;
  std::ofstream stream(file_, std::ios::binary | std::ios::app);
  if (fits && stream << text) stream.close();
  if (!fits || !stream) {
    const int cause = fits ? errno : EFBIG;
    throw std::system_error(cause, std::generic_category(), "cannot write " + file_.string());
  }
  stamp_ = os::stamp_of(file_);
}

}  // namespace epicycle::arena
