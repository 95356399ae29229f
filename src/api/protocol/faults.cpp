#include "api/protocol/faults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>

#include <boost/algorithm/string/trim.hpp>
#include <boost/nowide/utf/utf.hpp>

#include "api/game/message_limits.hpp"
#include "api/protocol/fields.hpp"
#include "api/protocol/text.hpp"

namespace epicycle::protocol {
namespace {

constexpr std::string_view sent_anyway = "it is sent as it is";
// Server 1.4 reserves this type. It unpacks such a message, and closes the connection unless every
// receiver accepts batches.
constexpr std::string_view batch_type = "team-message-batch-v1";

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most = 60;
  return fmt::format("\"{}{}\"", printable(text.substr(0, most)), text.size() > most ? "..." : "");
}

// Returns whether `text` is blank by the server's `isBlank`, which counts Unicode's spaces too.
bool is_blank(std::string_view text) {
  return std::ranges::all_of(code_points(text), [](char32_t c) {
    return (c >= 0x9 && c <= 0xd) || (c >= 0x1c && c <= 0x20) || (c >= 0x2000 && c <= 0x200a) ||
           std::u32string_view(U"\u00a0\u1680\u2028\u2029\u202f\u205f\u3000").find(c) !=
               std::u32string_view::npos;
  });
}

// A WireSize is the size of a text as the server measures it, after bad bytes have been replaced.
struct WireSize {
  std::size_t bytes = 0;
  // The length in UTF-16 code units, which is how Java counts characters.
  std::size_t characters = 0;
  /// An upper bound on the text's bytes once it is escaped as a JSON string.
  std::size_t escaped = 0;
};

WireSize wire_size(std::string_view text) {
  namespace utf = boost::nowide::utf;
  WireSize size;
  for (const char32_t c : code_points(text)) {
    const auto bytes = static_cast<std::size_t>(utf::utf_traits<char>::width(c));
    size.bytes += bytes;
    size.characters += c > 0xffff ? 2 : 1;
    const bool is_short_escape = c == '"' || c == '\\' || c == '\n' || c == '\r' || c == '\t';
    size.escaped += is_short_escape ? 2 : c < ' ' || c == 0x2028 || c == 0x2029 ? 6 : bytes;
  }
  return size;
}

/// A TeamMessageFilter checks one turn's team messages, in order, against the server's limits.
class TeamMessageFilter {
 public:
  explicit TeamMessageFilter(const Game& game)
      : game_(game), limits_(message_limits(game.behavior_version)) {}

  // Returns why `message` cannot be sent. If it can, returns nothing and counts it towards the
  // limits.
  std::optional<Fault> refusal(const TeamMessage& message) {
    if (message.peer != 0 && std::ranges::count(game_.teammates, message.peer) == 0) {
      return Fault{"the receiver of a team message is no teammate",
                   fmt::format("its peer is {}; 0 means all, and the teammates are [{}]",
                               message.peer, fmt::join(game_.teammates, ", ")),
                   not_sent};
    }
    if (limits_.are_policed && message.type == batch_type) {
      return Fault{"a team message has a type that the server keeps for itself",
                   in_quotes(message.type), not_sent};
    }
    const WireSize size = wire_size(message.text);
    const std::size_t length = limits_.are_policed ? size.bytes : size.characters;
    if (length > limits_.bytes_each) {
      return Fault{"a team message is too long",
                   fmt::format("{}, where this server takes {}", length, limits_.bytes_each),
                   not_sent};
    }
    if (count_ == limits_.count) {
      return Fault{"a turn has too many team messages",
                   fmt::format("this server takes {}", limits_.count), "the last are not sent"};
    }
    const std::size_t bytes = size.escaped + wire_size(message.type).escaped + framing_bytes;
    if (limits_.are_policed && bytes_ + bytes > limits_.bytes_in_all) {
      return Fault{"the team messages of a turn are too long together",
                   fmt::format("this server takes {} bytes of JSON", limits_.bytes_in_all),
                   "those that do not fit are not sent"};
    }
    ++count_;
    bytes_ += bytes;
    return std::nullopt;
  }

 private:
  // Each message takes at most this many bytes of JSON besides its type and text.
  static constexpr std::size_t framing_bytes =
      sizeof(R"([{"messageType":"","message":"","receiverId":2147483647}])");

  const Game& game_;
  MessageLimits limits_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

/// EachColor stands in for a Reader or Writer, so that `fields` calls a function with each colour
/// and its JSON name.
template <class Visit>
struct EachColor {
  Visit optional;
};

void for_each_color(Colors& colors, auto visit) {
  EachColor<decltype(visit)> each{visit};
  fields(each, colors);
}

Fault unknown_color(std::string_view name, std::string_view color, std::string_view remedy) {
  return {"a colour is not #RRGGBB or #RGB", fmt::format("{} is {}", name, in_quotes(color)),
          remedy};
}

/// Adds a fault for each part of the identity that breaks the limits of the handshake's schema. No
/// server enforces them so far, so nothing is changed.
void check_against_schema(const Identity& bot, Faults& faults) {
  const auto text = [&](std::string_view name, std::string_view value, std::size_t most) {
    if (const std::size_t length = count_characters(value); length > most) {
      faults.push_back({"a part of the identity is longer than the protocol allows",
                        fmt::format("{} has {} characters of at most {}", name, length, most),
                        sent_anyway});
    }
  };
  const auto list = [&](std::string_view name, const auto& items, std::size_t most) {
    if (items.size() <= most) return;
    faults.push_back({"a list in the identity is longer than the protocol allows",
                      fmt::format("{} has {} items of at most {}", name, items.size(), most),
                      sent_anyway});
  };
  const auto need = [&](const char* name, bool is_missing) {
    if (is_missing) faults.push_back({"the identity is incomplete", name, sent_anyway});
  };
  need("the name is blank", is_blank(bot.name));
  need("the version is blank", is_blank(bot.version));
  need("it has no author", bot.authors.empty());
  need("an author is blank", std::ranges::any_of(bot.authors, is_blank));
  text("the name", bot.name, max_name_length);
  text("the version", bot.version, 20);
  text("the description", bot.description, 250);
  text("the homepage", bot.homepage, 150);
  text("the platform", bot.platform, 30);
  text("the programming language", bot.programming_language, 30);
  list("authors", bot.authors, 20);
  list("country_codes", bot.country_codes, 20);
  list("game_types", bot.game_types, 10);
  for (const std::string& author : bot.authors) text("an author", author, 50);
  for (const std::string& type : bot.game_types) text("a game type", type, 20);
  for (const std::string& code : bot.country_codes) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    if (code.size() == 2 && std::ranges::all_of(code, is_letter)) continue;
    faults.push_back({"a country code is not two letters", in_quotes(code), sent_anyway});
  }
  if (bot.team) {
    text("the team's name", bot.team->name, max_name_length);
    text("the team's version", bot.team->version, 20);
  }
}

void mend_team(TeamIdentity& team, Faults& faults) {
  // If a team has no name, the server fails at the end of a round. If it has no version, the GUI
  // fails at the end of the game.
  if (team.name.empty()) {
    team.name = fmt::format("Team {}", team.id);
    faults.push_back({"the team has no name", "TEAM_NAME is unset", "it is named by its id"});
  }
  if (team.version.empty()) {
    team.version = std::string("1");  // GCC 12 gives a false warning for a bare literal.
    faults.push_back({"the team has no version", "TEAM_VERSION is unset", "1 is sent"});
  }
  if (team.id < 0) {
    faults.push_back({"the team's id is negative",
                      fmt::format("the server counts bot {} into it", -std::int64_t{team.id}),
                      sent_anyway});
  }
}

void mend_number(const char* name, double& value, Faults& faults) {
  if (std::isfinite(value)) return;
  faults.push_back({"a number is not finite", fmt::format("{} is {}", name, value), "0 is sent"});
  value = 0;
}

}  // namespace

std::string Fault::text() const { return fmt::format("{} ({})", kind, detail); }

Faults mend(Intent& intent, const Game& game) {
  Faults faults = mend(intent.messages, game);
  if (intent.colors) std::ranges::move(mend(*intent.colors), std::back_inserter(faults));
  mend_number("target_speed", intent.target_speed, faults);
  mend_number("turn_rate", intent.turn_rate, faults);
  mend_number("gun_turn_rate", intent.gun_turn_rate, faults);
  mend_number("radar_turn_rate", intent.radar_turn_rate, faults);
  mend_number("firepower", intent.firepower, faults);
  if (intent.firepower > rules::max_power) {
    faults.push_back({"the firepower is above 3",
                      fmt::format("a shot of {} flies as 3, but costs all that", intent.firepower),
                      sent_anyway});
  }
  return faults;
}

Faults mend(std::vector<TeamMessage>& messages, const Game& game) {
  Faults faults;
  TeamMessageFilter filter(game);
  for (TeamMessage& message : std::exchange(messages, {})) {
    if (is_blank(message.type)) {
      message.type = no_message_type;
      faults.push_back({"a team message has a blank type", "set TeamMessage::type",
                        "a stand-in is sent, which bots on the Java and .NET APIs cannot take"});
    }
    if (std::optional<Fault> refusal = filter.refusal(message)) {
      faults.push_back(std::move(*refusal));
    } else {
      messages.push_back(std::move(message));
    }
  }
  return faults;
}

Faults mend(Colors& colors) {
  Faults faults;
  for_each_color(colors, [&](std::string_view name, std::string& color) {
    if (!is_hex_color(color)) boost::trim(color);
    if (color.empty()) return;
    if (!is_hex_color(color)) {
      faults.push_back(unknown_color(name, color, not_sent));
      color.clear();
    } else if (const std::size_t digits = color.size() - 1; digits % 3 != 0) {
      faults.push_back(unknown_color(name, color, "it is sent without its opacity"));
      color.resize(1 + digits / 4 * 3);
    }
  });
  return faults;
}

Faults mend(Identity& identity) {
  Faults faults;
  check_against_schema(identity, faults);
  if (identity.team) mend_team(*identity.team, faults);
  if (auto& start = identity.initial_position) {
    if (start->x) mend_number("initial_position.x", *start->x, faults);
    if (start->y) mend_number("initial_position.y", *start->y, faults);
    if (start->direction) mend_number("initial_position.direction", *start->direction, faults);
  }
  return faults;
}

}  // namespace epicycle::protocol
