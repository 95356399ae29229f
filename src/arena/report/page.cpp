// Writes the data that page/recording.js reads. Only the overview is plain JSON. Each round, each
// pack of drawings and the summaries are compressed, and the page unpacks them when it needs them.
#include "arena/report/page.hpp"

#include <algorithm>
#include <fstream>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <zlib.h>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "api/os/os.hpp"
#include "arena/report/drawing_pack.hpp"
#include "arena/report/layers.hpp"
#include "arena/report/round_json.hpp"
#include "arena/report/template.hpp"

namespace epicycle::arena::report {
namespace {

using nlohmann::json;

/// A browser will not open a page that is much larger than this.
constexpr std::size_t max_page_bytes = std::size_t{400} << 20;
/// A pack holds about this much SVG, which the page can unpack between two frames.
constexpr std::size_t drawing_pack_bytes = std::size_t{768} << 10;

std::string json_text(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

// Returns an element with plain JSON, which the page reads at once. Every `<` is escaped, so that
// no text can end the element.
std::string json_element(std::string_view id, const json& value) {
  std::string element = fmt::format(R"(<script type="application/json" id="{}">)", id);
  for (const char letter : json_text(value)) {
    element += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return element + "</script>\n";
}

/// Returns an element with `bytes` deflated and in base64, which the page unpacks when it needs
/// them.
std::string compressed_element(std::string_view id, std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::vector<Bytef> packed(size);
  if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
  return fmt::format("<script type=\"text/plain\" id=\"{}\">{}</script>\n", id,
                     std::string(Base64(packed.data()), Base64(packed.data() + size)));
}

/// Adds the round's drawings to the page in packs of whole turns, and returns the first turn of
/// each pack.
json add_drawing_packs(std::string& html, const Round& round) {
  json first_turns = json::array();
  for (auto drawing = round.drawings.begin(); drawing != round.drawings.end();) {
    const auto first = drawing;
    std::size_t bytes = 0;
    for (int turn = first->turn; drawing != round.drawings.end(); ++drawing) {
      if (std::exchange(turn, drawing->turn) != drawing->turn && bytes >= drawing_pack_bytes) break;
      bytes += drawing->svg.size();
    }
    html += compressed_element(fmt::format("drawings-{}-{}", round.number, first->turn),
                               pack_drawings(std::span(first, drawing)));
    first_turns.push_back(first->turn);
  }
  return first_turns;
}

/// Adds the round to the page, and returns its entry in the overview.
json add_round(std::string& html, const Round& round, const json& turns) {
  html += compressed_element(fmt::format("round-{}", round.number), json_text(turns));
  json shot_counts = json::array();
  for (const auto& [id, tally] : round.shot_counts) {
    shot_counts.push_back(json::array({id, tally.shots, tally.hits}));
  }
  json survivors = json::array();
  for (const auto& [id, poses] : round.poses) {
    if (poses.back().turn == round.last_turn && poses.back().energy >= 0) survivors.push_back(id);
  }
  const std::vector<LogEntry>& log = round.log.entries();
  return {{"number", round.number},
          {"first", round.first_turn},
          {"last", round.last_turn},
          {"tallies", shot_counts},
          {"survivors", survivors},
          {"hasLog", !log.empty()},
          {"hasException", std::ranges::count(log, LogEntry::Kind::exception, &LogEntry::kind) > 0},
          {"albums", add_drawing_packs(html, round)}};
}

json side_entry(const ScoredSide& side, const Participants& bots) {
  json members = json::array();
  for (const BotId id : side.members) {
    members.push_back({{"id", id}, {"name", bots.at(id).name}, {"isDroid", bots.at(id).is_droid}});
  }
  json entry{
      {"name", side.name}, {"version", side.version}, {"isTeam", side.is_team}, {"bots", members}};
  if (const auto& results = side.results) {
    const auto sum = [](std::int64_t points, int bonus) { return points + bonus; };
    entry["results"] = {{"rank", results->rank},
                        {"score", results->total},
                        {"survival", sum(results->survival, results->last_survivor_bonus)},
                        {"bullets", sum(results->bullet_damage, results->bullet_kill_bonus)},
                        {"rams", sum(results->ram_damage, results->ram_kill_bonus)},
                        {"firsts", results->first_places}};
  }
  return entry;
}

}  // namespace

bool is_our_page(const std::filesystem::path& file) {
  const std::string head = os::read_file(file, std::size_t{1} << 14);
  const auto has = [&](std::string_view text) { return head.find(text) != std::string::npos; };
  // Every release has written these lines, so they must stay in both kinds of page. A league's page
  // has a title of its own, and names its generator instead. Earlier releases called it League.
  const bool has_our_head = head.starts_with(page_start) && has("content=\"default-src 'none'; ") &&
                            has("<link rel=\"icon\" href=\"data:,\">") &&
                            (has("<title>Battle report</title>") || has("<title>League</title>") ||
                             has(R"(<meta name="generator" content="epicycle-arena">)"));
  return has_our_head || std::string_view(template_head).starts_with(head);
}

bool is_whole_report(const std::filesystem::path& file) {
  constexpr std::streamoff tail_bytes = 16;
  std::string tail(tail_bytes, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.seekg(-tail_bytes, std::ios::end).read(tail.data(), tail_bytes);
  return tail.find("</html>") != std::string::npos;
}

Page make_page(std::istream& recording, std::string_view file_name) {
  Page page{std::string(template_head)};
  json rounds = json::array();
  std::string summaries;
  std::vector<Layer> layers;
  page.overview = read_recording(recording, [&](const Round& round, const Overview& so_far) {
    const auto [turns, summary] = round_json(round, so_far);
    rounds.push_back(add_round(page.html, round, turns));
    summaries += (summaries.empty() ? "[" : ",") + json_text(summary);
    for (const Drawing& drawing : round.drawings) add_layers(layers, drawing);
    return page.html.size() + summaries.size() < max_page_bytes;
  });
  page.html += compressed_element("summaries", summaries + ']');
  json legend = json::array();
  for (const auto& [bot, name, color] : layers) {
    legend.push_back({{"bot", bot}, {"name", name}, {"color", color}});
  }
  const Overview& overview = page.overview;
  json sides = json::array();
  for (const ScoredSide& side : overview.sides) sides.push_back(side_entry(side, overview.bots));
  json departures = json::array();
  for (const auto& [id, left] : overview.departures) {
    departures.push_back(
        {{"bot", id}, {"round", left.round}, {"turn", left.turn}, {"text", left.text}});
  }
  page.html += json_element("overview", {{"file", file_name},
                                         {"gameType", overview.game_type},
                                         {"width", overview.field.width},
                                         {"height", overview.field.height},
                                         {"turns", overview.turns},
                                         {"scoredRounds", overview.scored_rounds},
                                         {"warnings", overview.warnings},
                                         {"layers", std::move(legend)},
                                         {"sides", std::move(sides)},
                                         {"departures", std::move(departures)},
                                         {"rounds", std::move(rounds)}});
  page.html += template_tail;
  return page;
}

}  // namespace epicycle::arena::report
