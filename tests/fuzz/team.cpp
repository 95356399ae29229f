#include <charconv>

#include "api/protocol/codec.hpp"
#include "fuzz/battles.hpp"
#include "fuzz/checked_bot.hpp"
#include "fuzz/targets.hpp"

namespace epicycle::fuzz {
namespace {

/// 0 if it is none.
int whole_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::vector<TeamMessage> take_turns_messages(std::string_view& input) {
  std::vector<TeamMessage> messages;
  for (std::string_view line = take_part(input); !line.empty(); line = take_part(input)) {
    TeamMessage& message = messages.emplace_back();
    message.peer = whole_number(take_part(line, '\t'));
    message.type = take_part(line, '\t');
    message.text = line;
  }
  return messages;
}

}  // namespace

bool play_team_messages(std::string_view input) {
  const RecordedTicks& battle = real_team_game();
  const std::size_t first =
      static_cast<std::size_t>(whole_number(take_part(input))) % battle.ticks.size();
  CheckedBot bot(default_epicycle(1));
  bot.start_game(battle.game);
  bool has_heard = false;
  for (Tick tick : ticks_of(battle, first, recorded_turns)) {
    if (input.empty()) break;
    tick.events.messages = take_turns_messages(input);
    tick.self.is_debugging = first % 2 == 1;
    has_heard = has_heard || !tick.events.messages.empty();
    protocol::decode_bot_message(protocol::encode(bot.play(tick), {}));
  }
  return has_heard;
}

std::vector<std::string> team_seeds() {
  std::vector<std::string> seeds{"1\n2\tPoint\t{\"x\": 123.2, \"y\": 231.3}\n3\t\t\n"};
  for (std::size_t first = 0; first < recorded_turns - 15; first += 15) {
    for (const std::size_t count : {3, 15}) {
      std::string& seed = seeds.emplace_back(std::to_string(first) + '\n');
      for (const Tick& tick : ticks_of(real_team_game(), first, count)) {
        for (const auto& [peer, type, text] : tick.events.messages) {
          seed.append(std::to_string(peer) + '\t').append(type + '\t').append(text + '\n');
        }
        seed += '\n';
      }
    }
  }
  return seeds;
}

}  // namespace epicycle::fuzz
