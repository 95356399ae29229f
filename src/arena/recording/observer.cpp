#include "arena/recording/observer.hpp"

#include <algorithm>
#include <utility>

#include "api/protocol/events.hpp"
#include "api/protocol/fields.hpp"
#include "arena/recording/note_fields.hpp"

namespace epicycle::protocol::observer {
namespace {

Json identified(Json object, const Participant& bot) {
  object["id"] = bot.id;
  object["sessionId"] = std::to_string(bot.id);
  object["name"] = bot.name;
  object["version"] = bot.version;
  object["isDroid"] = bot.is_droid;
  return object;
}

/// Returns the events that an observer gets from one bot. Private events are left out, and an event
/// that two bots share is reported by only one of them.
Json public_events(const BotTurn& bot) {
  const BotId id = bot.participant.id;
  Tick tick{.turn = bot.tick.turn, .events = bot.tick.events};
  Events& events = tick.events;
  std::erase_if(events.hits, [&](const BulletHit& hit) { return hit.victim != id; });
  std::erase_if(events.clashes,
                [](const BulletClash& clash) { return clash.bullet.id > clash.other.id; });
  events.messages.clear();
  events.won_round = false;
  events.deaths.assign(bot.in_play && bot.tick.self.energy < 0 ? 1 : 0, id);
  Json list = write_events(tick, id);
  for (Json& event : list) {
    if (bot.note != nullptr && event["type"] == "BulletFiredEvent") {
      event[note_key] = Writer::write(*bot.note);
    }
  }
  return list;
}

Json write_standings(std::span<const Standing> standings) {
  Json rows = Json::array();
  for (const auto& [bot, results] : standings) {
    Json& row = rows.emplace_back(Writer::write(results));
    const bool is_team = bot.team_id != 0;
    row["isTeam"] = is_team;
    row["id"] = is_team ? bot.team_id : bot.id;
    row["name"] = is_team ? bot.team_name : bot.name;
    row["version"] = is_team ? bot.team_version : bot.version;
  }
  std::ranges::sort(rows.get_ref<Json::array_t&>(), {}, [](const Json& row) {
    return std::pair(row["rank"].get<int>(), row["id"].get<int>());
  });
  return rows;
}

}  // namespace

std::string encode_game_started(const Game& game, std::span<const Participant> participants) {
  Json message{{"gameSetup", Writer::write(setup_of(game))}};
  for (const Participant& bot : participants) {
    Json& entry = message["participants"].emplace_back(identified({}, bot));
    entry["authors"] = entry["countryCodes"] = entry["gameTypes"] = Json::array();
    if (bot.team_id == 0) continue;
    entry["teamId"] = bot.team_id;
    entry["teamName"] = bot.team_name;
    entry["teamVersion"] = bot.team_version;
  }
  return dump_message("GameStartedEventForObserver", std::move(message));
}

std::string encode_tick(std::span<const BotTurn> bots) {
  Json message{{"roundNumber", bots.front().tick.round}, {"turnNumber", bots.front().tick.turn}};
  Json& states = message["botStates"] = Json::array();
  Json& bullets = message["bulletStates"] = Json::array();
  Json& events = message["events"] = Json::array();
  for (const BotTurn& bot : bots) {
    const Colors* colors = bot.participant.colors;
    if (bot.in_play) {
      Json& state = states.emplace_back(identified(Writer::write(bot.tick.self), bot.participant));
      if (!bot.drawing.empty()) state["debugGraphics"] = bot.drawing;
      if (!bot.intent.std_out.empty()) state["stdOut"] = bot.intent.std_out;
      if (!bot.intent.std_err.empty()) state["stdErr"] = bot.intent.std_err;
      if (colors != nullptr) state.update(Writer::write(*colors));
    }
    for (const Bullet& bullet : bot.tick.bullets) {
      Json& state = bullets.emplace_back(Writer::write(bullet));
      if (colors != nullptr && !colors->bullet.empty()) state["color"] = colors->bullet;
    }
    for (Json& event : public_events(bot)) events.push_back(std::move(event));
  }
  return dump_message("TickEventForObserver", std::move(message));
}

std::string encode_round_ended(int round, int turn, std::span<const Standing> standings) {
  return dump_message(
      "RoundEndedEventForObserver",
      {{"roundNumber", round}, {"turnNumber", turn}, {"results", write_standings(standings)}});
}

std::string encode_game_ended(int rounds, std::span<const Standing> standings) {
  return dump_message("GameEndedEventForObserver",
                      {{"numberOfRounds", rounds}, {"results", write_standings(standings)}});
}

std::string encode_game_aborted() { return dump_message("GameAbortedEvent", Json::object()); }

std::string renamed(std::string_view message, const std::map<int, std::string>& names) {
  Json json = Json::parse(message);
  const auto rename = [&](Json& entry, const char* id, const char* name) {
    if (!entry.contains(name) || !entry.contains(id) || !entry[id].is_number()) return;
    if (const auto found = names.find(entry[id]); found != names.end()) entry[name] = found->second;
  };
  for (const char* list : {"participants", "botStates", "results"}) {
    if (!json.contains(list)) continue;
    for (Json& entry : json[list]) {
      rename(entry, "id", "name");
      rename(entry, "teamId", "teamName");
    }
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace epicycle::protocol::observer
