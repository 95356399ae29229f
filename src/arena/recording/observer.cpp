#include "arena/recording/observer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <nlohmann/json.hpp>

#include "api/protocol/events.hpp"
#include "api/protocol/fields.hpp"
#include "arena/recording/note_fields.hpp"

namespace epicycle::protocol::observer {
namespace {

using std::pair;

void write_identity(Writer& out, const Participant& bot) {
  out.add(pair("id", bot.id), pair("sessionId", std::to_string(bot.id)), pair("name", bot.name),
          pair("version", bot.version));
}

void write_participant(Writer& out, const Participant& bot) {
  write_identity(out, bot);
  out.required("isDroid", bot.is_droid);
  for (const char* key : {"authors", "countryCodes", "gameTypes"}) out.list(key, [] {});
  if (bot.team_id == 0) return;
  out.add(pair("teamId", bot.team_id), pair("teamName", bot.team_name),
          pair("teamVersion", bot.team_version));
}

void write_state(Writer& out, const BotTurn& bot) {
  write_identity(out, bot.participant);
  if (bot.participant.colors != nullptr) out.add(*bot.participant.colors);
  out.add(bot.tick.self);
  out.optional("debugGraphics", bot.drawing);
  out.optional("stdOut", bot.intent.std_out);
  out.optional("stdErr", bot.intent.std_err);
  if (const arena::Conduct* conduct = bot.participant.conduct) {
    if (conduct->has_skipped) out.required(skipped_key, true);
    out.optional(departure_key, conduct->departure);
  }
}

void write_bullets(Writer& out, const BotTurn& bot) {
  const std::string color = bot.participant.colors ? bot.participant.colors->bullet : "";
  for (const Bullet& bullet : bot.tick.bullets) {
    out.object(bullet, [&] { out.optional("color", color); });
  }
}

/// Writes the events that an observer gets from one bot. Private events are left out, and an event
/// that two bots share is reported by only one of them.
void write_public_events(Writer& out, const BotTurn& bot) {
  const BotId id = bot.participant.id;
  Events events = bot.tick.events;
  std::erase_if(events.hits, [&](const BulletHit& hit) { return hit.victim != id; });
  std::erase_if(events.clashes,
                [](const BulletClash& clash) { return clash.bullet.id > clash.other.id; });
  events.messages.clear();
  events.won_round = false;
  events.deaths.assign(bot.in_play && bot.tick.self.energy < 0 ? 1 : 0, id);
  write_events(out, events, bot.tick.turn, id, [&] {
    if (bot.note != nullptr) out.required(note_key, *bot.note);
  });
}

/// Returns a message with the members of `parts`, and the standings in order of rank and then id.
std::string write_results(const char* type, std::span<const Standing> standings,
                          const auto&... parts) {
  std::multimap<pair<int, int>, const Standing&> rows;
  for (const Standing& row : standings) {
    const Participant& bot = row.participant;
    rows.emplace(pair(row.results.rank, bot.team_id != 0 ? bot.team_id : bot.id), row);
  }
  Writer out(type);
  out.add(parts...);
  out.list("results", [&] {
    for (const auto& [rank_and_id, row] : rows) {
      const Participant& bot = row.participant;
      const bool is_team = bot.team_id != 0;
      out.object(pair("isTeam", is_team), pair("id", rank_and_id.second),
                 pair("name", is_team ? bot.team_name : bot.name),
                 pair("version", is_team ? bot.team_version : bot.version), row.results);
    }
  });
  return std::move(out).finish();
}

}  // namespace

std::string encode_game_started(const Game& game, std::span<const Participant> participants) {
  Writer out("GameStartedEventForObserver");
  out.required("gameSetup", setup_of(game));
  out.list("participants", [&] {
    for (const Participant& bot : participants) out.object([&] { write_participant(out, bot); });
  });
  return std::move(out).finish();
}

std::string encode_tick(std::span<const BotTurn> bots) {
  Writer out("TickEventForObserver");
  out.add(pair("roundNumber", bots.front().tick.round), pair("turnNumber", bots.front().tick.turn));
  out.list("botStates", [&] {
    for (const BotTurn& bot : bots) {
      if (bot.in_play) out.object([&] { write_state(out, bot); });
    }
  });
  out.list("bulletStates", [&] {
    for (const BotTurn& bot : bots) write_bullets(out, bot);
  });
  out.list("events", [&] {
    for (const BotTurn& bot : bots) write_public_events(out, bot);
  });
  return std::move(out).finish();
}

std::string encode_round_ended(int round, int turn, std::span<const Standing> standings) {
  return write_results("RoundEndedEventForObserver", standings, pair("roundNumber", round),
                       pair("turnNumber", turn));
}

std::string encode_game_ended(int rounds, std::span<const Standing> standings) {
  return write_results("GameEndedEventForObserver", standings, pair("numberOfRounds", rounds));
}

std::string encode_game_aborted() { return write_message("GameAbortedEvent"); }

std::string amended(std::string_view message, const std::map<int, std::string>& names,
                    const std::function<void(BotId, BotTexts&)>& edit) {
  using Json = nlohmann::json;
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
  if (json.contains("botStates")) {
    for (Json& state : json["botStates"]) {
      BotTexts texts;
      const std::array members{pair("stdOut", &texts.output), pair("stdErr", &texts.errors),
                               pair(departure_key, &texts.departure)};
      for (const auto& [key, text] : members) {
        if (state[key].is_string()) *text = state[key].get<std::string>();
        state.erase(key);
      }
      edit(state.at("id").get<BotId>(), texts);
      for (const auto& [key, text] : members) {
        if (!text->empty()) state[key] = *text;
      }
    }
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace epicycle::protocol::observer
