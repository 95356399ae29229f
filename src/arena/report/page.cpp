// Writes what page/recording.js reads. Only the overview is plain JSON; each round, and each run of
// drawings, is a parcel of its own that the page unpacks when it is wanted.
#include "arena/report/page.hpp"

#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

#include <fmt/core.h>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <nlohmann/json.hpp>

#include "arena/report/template.hpp"

namespace epicycle::arena::report {
namespace {

using nlohmann::json;

/// About the most that a browser will open.
constexpr std::size_t max_page_bytes = std::size_t{400} << 20;
/// Small enough to unpack between two frames.
constexpr std::size_t album_bytes = std::size_t{256} << 10;

std::string as_text(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// With no `<` in it, no text can end the element.
std::string json_element(std::string_view id, const json& value) {
  std::string element = fmt::format(R"(<script type="application/json" id="{}">)", id);
  for (const char letter : as_text(value)) {
    element += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return element + "</script>\n";
}

/// JSON, deflated, in base64.
std::string parcel_element(std::string_view id, const json& value) {
  const std::string text = as_text(value);
  uLongf size = compressBound(text.size());
  std::vector<Bytef> packed(size);
  if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
  return fmt::format("<script type=\"text/plain\" id=\"{}\">{}</script>\n", id,
                     std::string(Base64(packed.data()), Base64(packed.data() + size)));
}

/// Rounded down, so that the dead keep an energy below 0. The nudge keeps 0.3 from becoming 0.2.
std::int64_t tenths(double value) {
  const double nudge = value < 0 ? 0 : 1e-6;
  return static_cast<std::int64_t>(std::floor(std::clamp(value, -1e6, 1e6) * 10 + nudge));
}

/// Each value as its step from the one before, which deflates far better.
json steps(const std::vector<Pose>& poses, auto value_of) {
  json list = json::array();
  std::int64_t last = 0;
  for (const Pose& pose : poses) {
    const std::int64_t value = value_of(pose);
    list.push_back(value - std::exchange(last, value));
  }
  return list;
}

json track_of(BotId id, const std::vector<Pose>& poses) {
  const auto column = [&](double Pose::* member) {
    return steps(poses, [=](const Pose& pose) { return tenths(pose.*member); });
  };
  return {{"id", id},
          {"turn", steps(poses, [](const Pose& pose) { return pose.turn; })},
          {"x", steps(poses, [](const Pose& pose) { return tenths(pose.position.x); })},
          {"y", steps(poses, [](const Pose& pose) { return tenths(pose.position.y); })},
          {"body", column(&Pose::direction)},
          {"gun", column(&Pose::gun_direction)},
          {"radar", column(&Pose::radar_direction)},
          {"sweep", column(&Pose::radar_sweep)},
          {"energy", column(&Pose::energy)}};
}

json sighting_of(const Sighting& at) {
  return json::array({at.turn, tenths(at.position.x), tenths(at.position.y)});
}

json turns_of(const Round& round) {
  json tracks = json::array();
  json bullets = json::array();
  json hits = json::array();
  json clashes = json::array();
  for (const auto& [id, poses] : round.poses) tracks.push_back(track_of(id, poses));
  for (const auto& [id, bullet] : round.bullets) {
    bullets.push_back(json::array(
        {bullet.owner, tenths(bullet.power), sighting_of(bullet.first), sighting_of(bullet.last)}));
  }
  for (const Hit& hit : round.hits) {
    hits.push_back(json::array({hit.shooter, hit.victim, tenths(hit.damage), sighting_of(hit.at)}));
  }
  for (const Sighting& clash : round.clashes) clashes.push_back(sighting_of(clash));
  return {{"tracks", std::move(tracks)},
          {"bullets", std::move(bullets)},
          {"hits", std::move(hits)},
          {"clashes", std::move(clashes)}};
}

/// Adds the round's drawings to the page in runs of whole turns, and returns the first turn of
/// each.
json add_albums(std::string& html, const Round& round) {
  json first_turns = json::array();
  for (auto drawing = round.drawings.begin(); drawing != round.drawings.end();) {
    const int first_turn = drawing->turn;
    json album = json::array();
    std::size_t bytes = 0;
    for (int turn = first_turn; drawing != round.drawings.end(); ++drawing) {
      if (std::exchange(turn, drawing->turn) != drawing->turn && bytes >= album_bytes) break;
      album.push_back(json::array({drawing->turn, drawing->bot, drawing->svg}));
      bytes += drawing->svg.size();
    }
    html += parcel_element(fmt::format("drawings-{}-{}", round.number, first_turn), album);
    first_turns.push_back(first_turn);
  }
  return first_turns;
}

/// Adds the round to the page, and returns its entry in the overview.
json add_round(std::string& html, const Round& round) {
  html += parcel_element(fmt::format("round-{}", round.number), turns_of(round));
  json tallies = json::array();
  for (const auto& [id, tally] : round.tallies) {
    tallies.push_back(json::array({id, tally.shots, tally.hits}));
  }
  json survivors = json::array();
  for (const auto& [id, poses] : round.poses) {
    if (poses.back().turn == round.last_turn && poses.back().energy >= 0) survivors.push_back(id);
  }
  return {{"number", round.number},  {"first", round.first_turn},
          {"last", round.last_turn}, {"tallies", tallies},
          {"survivors", survivors},  {"albums", add_albums(html, round)}};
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

Page make_page(std::istream& recording, std::string_view file_name) {
  Page page{std::string(template_head)};
  json rounds = json::array();
  page.overview = read_recording(recording, [&](const Round& round) {
    rounds.push_back(add_round(page.html, round));
    return page.html.size() < max_page_bytes;
  });
  const Overview& overview = page.overview;
  json sides = json::array();
  for (const ScoredSide& side : overview.sides) sides.push_back(side_entry(side, overview.bots));
  page.html += json_element("overview", {{"file", file_name},
                                         {"gameType", overview.game_type},
                                         {"width", overview.field.width},
                                         {"height", overview.field.height},
                                         {"turns", overview.turns},
                                         {"scoredRounds", overview.scored_rounds},
                                         {"warnings", overview.warnings},
                                         {"sides", std::move(sides)},
                                         {"rounds", std::move(rounds)}});
  page.html += template_tail;
  return page;
}

}  // namespace epicycle::arena::report
