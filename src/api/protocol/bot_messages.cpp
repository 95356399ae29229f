// Encodes and decodes the messages that a bot sends to a server.
#include "api/protocol/codec.hpp"
#include "api/protocol/fields.hpp"

namespace epicycle::protocol {

void fields(auto& io, Is<InitialPosition> auto& position) {
  io.optional("x", position.x);
  io.optional("y", position.y);
  io.optional("direction", position.direction);
}

void fields(auto& io, Is<TeamIdentity> auto& team) {
  io.required("teamId", team.id);
  io.optional("teamName", team.name);
  io.optional("teamVersion", team.version);
}

/// The team's members go in the same JSON object, but the caller handles them, since a team is
/// optional.
void fields(auto& io, Is<BotHandshake> auto& handshake) {
  io.required("sessionId", handshake.session_id);
  io.optional("secret", handshake.secret);
  auto& bot = handshake.identity;
  io.required("name", bot.name);
  io.required("version", bot.version);
  io.optional("authors", bot.authors);
  io.optional("description", bot.description);
  io.optional("homepage", bot.homepage);
  io.optional("countryCodes", bot.country_codes);
  io.optional("gameTypes", bot.game_types);
  io.optional("platform", bot.platform);
  io.optional("programmingLang", bot.programming_language);
  io.optional("initialPosition", bot.initial_position);
  io.optional("isDroid", bot.is_droid);
}

/// The caller handles an intent's team messages and colours.
void fields(auto& io, Is<Intent> auto& intent) {
  io.unbounded("targetSpeed", intent.target_speed);
  io.unbounded("turnRate", intent.turn_rate);
  io.unbounded("gunTurnRate", intent.gun_turn_rate);
  io.unbounded("radarTurnRate", intent.radar_turn_rate);
  io.unbounded("firepower", intent.firepower);
  io.optional("adjustGunForBodyTurn", intent.adjust_gun_for_body_turn);
  io.optional("adjustRadarForBodyTurn", intent.adjust_radar_for_body_turn);
  io.optional("adjustRadarForGunTurn", intent.adjust_radar_for_gun_turn);
  io.optional("rescan", intent.rescan);
  io.optional("fireAssist", intent.fire_assist);
  io.optional("stdOut", intent.std_out);
  io.optional("stdErr", intent.std_err);
  io.optional("debugGraphics", intent.debug_graphics);
}

namespace {

BotHandshake read_handshake(const Reader& message) {
  auto handshake = read_as<BotHandshake>(message);
  if (int id = 0; message.optional("teamId", id)) {
    handshake.identity.team = read_as<TeamIdentity>(message);
  }
  return handshake;
}

Intent read_intent(const Reader& message, const Intent& earlier) {
  Intent intent = earlier;
  intent.std_out = intent.std_err = "";
  fields(message, intent);
  intent.colors = read_as(message, no_colors());
  if (message.has("teamMessages")) intent.messages.clear();
  for (const Reader& sent : message.list("teamMessages")) {
    intent.messages.push_back(read_as<TeamMessage>(sent));
    sent.optional("receiverId", intent.messages.back().peer);
  }
  return intent;
}

/// Replaces `Infinity` with 1e308 and `NaN` with 0, outside strings. Neither is JSON, but bots in
/// Python write them, and the official server accepts them.
std::string with_finite_numbers(std::string_view text) {
  std::string json;
  for (bool is_in_text = false; !text.empty();) {
    if (!is_in_text && (text.starts_with("Infinity") || text.starts_with("NaN"))) {
      json += text.front() == 'N' ? "0" : "1e308";
      text.remove_prefix(text.front() == 'N' ? 3 : 8);
      continue;
    }
    is_in_text = is_in_text != (text.front() == '"');
    const std::string_view next = text.substr(0, text.front() == '\\' ? 2 : 1);
    json += next;
    text.remove_prefix(next.size());
  }
  return json;
}

}  // namespace

const Intent server_defaults{.adjust_gun_for_body_turn = false,
                             .adjust_radar_for_body_turn = false,
                             .adjust_radar_for_gun_turn = false,
                             .fire_assist = true};

BotMessage decode_bot_message(std::string_view text, const Intent& earlier) {
  // The two searches give the same result only if both find nothing.
  const bool is_plain = text.find("Infinity") == text.find("NaN");
  const Document json = is_plain ? parse_message(text) : parse_message(with_finite_numbers(text));
  const Reader message(json);
  const std::string type = message.type();
  if (type == "BotIntent") return read_intent(message, earlier);
  if (type == "BotHandshake") return read_handshake(message);
  if (type == "BotReady") return BotReady{};
  return Unknown{};
}

std::string encode(const BotHandshake& handshake) {
  const auto& team = handshake.identity.team;
  return team ? write_message("BotHandshake", handshake, *team)
              : write_message("BotHandshake", handshake);
}

std::string encode(BotReady /*ready*/) { return write_message("BotReady"); }

std::string encode(const Intent& intent, const Colors& colors) {
  Writer message("BotIntent");
  message.add(intent, colors);
  message.list("teamMessages", [&] {
    for (const TeamMessage& sent : intent.messages) {
      message.object(sent, [&] {
        if (sent.peer != 0) message.required("receiverId", sent.peer);
      });
    }
  });
  return std::move(message).finish();
}

}  // namespace epicycle::protocol
