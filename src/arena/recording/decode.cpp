#include "arena/recording/decode.hpp"

#include <algorithm>

#include "api/protocol/events.hpp"
#include "api/protocol/fields.hpp"
#include "arena/recording/note_fields.hpp"

namespace epicycle::protocol::observer {

void fields(const Reader& io, Participant& bot) {
  io.required("id", bot.id);
  io.required("name", bot.name);
  io.optional("version", bot.version);
  io.optional("isDroid", bot.is_droid);
  io.optional("teamId", bot.team_id);
  io.optional("teamName", bot.team_name);
  io.optional("teamVersion", bot.team_version);
}

void fields(const Reader& io, SeenBot& bot) {
  io.required("id", bot.id);
  io.optional("name", bot.name);
  io.optional("debugGraphics", bot.drawing);
  io.optional("stdOut", bot.output);
  io.optional("stdErr", bot.errors);
  io.optional(skipped_key, bot.conduct.has_skipped);
  io.optional(departure_key, bot.conduct.departure);
  protocol::fields(io, bot.state);
}

void fields(const Reader& io, ResultsRow& row) {
  io.required("id", row.id);
  io.optional("isTeam", row.is_team);
  io.optional("name", row.name);
  io.optional("version", row.version);
  protocol::fields(io, row.results);
}

namespace {

GameStarted read_start(const Reader& message) {
  GameSetup setup;
  message.required("gameSetup", setup);
  // A server allows sides from 400 to 5000, so a size far outside that range means a damaged file.
  if (std::min(setup.width, setup.height) < 100 || std::max(setup.width, setup.height) > 50'000) {
    throw MalformedMessage("the size of its arena is absurd");
  }
  GameStarted started{
      {.type = setup.type,
       .field = {static_cast<double>(setup.width), static_cast<double>(setup.height)},
       .rounds = setup.rounds,
       .gun_cooling_rate = setup.gun_cooling_rate,
       .max_inactivity_turns = setup.max_inactivity_turns,
       .turn_timeout_us = setup.turn_timeout_us}};
  message.required("participants", started.participants);
  return started;
}

Turn read_turn(const Reader& message) {
  Turn turn;
  message.required("roundNumber", turn.round);
  message.required("turnNumber", turn.turn);
  if (turn.round < 1 || turn.turn < 0) throw MalformedMessage("its round or turn is absurd");
  message.required("botStates", turn.bots);
  message.optional("bulletStates", turn.bullets);
  const std::vector<Reader> events = message.list("events");
  turn.events = read_events(events);
  for (const Reader& event : events) {
    const std::string type = event.type();
    if (type == "ScannedBotEvent") event.required("scannedByBotId", turn.scanners.emplace_back());
    if (type == "BotHitBotEvent") event.required("botId", turn.colliders.emplace_back());
    if (type == "BotHitWallEvent") event.required("victimId", turn.wall_hitters.emplace_back());
    if (type == "BulletFiredEvent" && event.has(note_key)) {
      const auto bullet = read_as<Bullet>(event.object("bullet"));
      turn.notes[bullet.id] = read_as<ShotNote>(event.object(note_key));
    }
  }
  return turn;
}

Scores read_scores(const Reader& message, const char* count_of_rounds, bool game_over) {
  Scores scores{.game_over = game_over};
  message.required(count_of_rounds, scores.rounds);
  message.optional("results", scores.rows);
  return scores;
}

Message read_message(const Reader& message) {
  const std::string type = message.type();
  if (type == "TickEventForObserver") return read_turn(message);
  if (type == "GameStartedEventForObserver") return read_start(message);
  if (type == "RoundEndedEventForObserver") return read_scores(message, "roundNumber", false);
  if (type == "GameEndedEventForObserver") return read_scores(message, "numberOfRounds", true);
  if (type == "GameAbortedEvent") return GameAborted{};
  return Unknown{};
}

}  // namespace

Message decode(std::string_view text) {
  const Document json = parse_message(text);
  const Reader line(json);
  const bool is_capture = line.has("to") && line.has("message");
  return read_message(is_capture ? line.object("message") : line);
}

}  // namespace epicycle::protocol::observer
