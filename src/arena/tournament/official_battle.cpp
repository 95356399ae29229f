#include "arena/tournament/official_battle.hpp"

#include <algorithm>
#include <functional>
#include <list>
#include <map>
#include <optional>
#include <stdexcept>

#include "api/protocol/codec.hpp"
#include "arena/hosting/official_server.hpp"
#include "arena/recording/observer.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/tournament/observed_play.hpp"

namespace epicycle::arena {
namespace {

namespace controller = protocol::controller;

/// The server's results list bots and teams by id, so team ids start far above those of bots.
constexpr int first_team_id = 1000;
constexpr std::chrono::minutes longest_silence{2};

/// Converts the server's results to a score, without the counts of first, second and third places.
Score score_of(const protocol::Results& results) {
  Score score{.rank = results.rank};
  score.bullet_damage = results.bullet_damage;
  score.bullet_kill_bonus = results.bullet_kill_bonus;
  score.ram_damage = results.ram_damage;
  score.ram_kill_bonus = results.ram_kill_bonus;
  score.survival = results.survival;
  score.last_survivor_bonus = results.last_survivor_bonus;
  return score;
}

class OfficialBattle {
 public:
  OfficialBattle(const Setup& setup, std::span<const hosting::LaunchSpec> specs,
                 const hosting::HostOptions& host_options)
      : setup_(setup), specs_(specs), host_options_(host_options), server_(setup.game_type) {
    for (const hosting::LaunchSpec& spec : specs) result_.sides.push_back({spec.name});
  }

  BattleResult play(const MessageSink& record, const std::function<void()>& on_joined) {
    try {
      if (enter_all()) {
        if (on_joined) on_joined();
        follow_game(record);
      }
    } catch (const std::runtime_error& error) {
      if (result_.rounds == 0) throw;
      result_.server_failure = error.what();
    }
    for (Member& member : members_) result_.sides[member.side].status += member.bot.status();
    for (std::size_t side = 0; play_ && side < result_.sides.size(); ++side)
      result_.sides[side].play = play_->finish(side);
    return result_;
  }

 private:
  struct Member {
    Member(std::size_t place, const hosting::LaunchSpec& spec, std::size_t index, auto&&... boot)
        : side(place), bot(spec, index, boot...), relayed("", {}, spec.members[index].directory) {}

    std::size_t side;
    hosting::BootedBot bot;
    std::string session_id;
    BotId id = 0;
    /// Masks and bounds the text that the server relays from the bot, before it is recorded.
    hosting::Console relayed;
    std::string departure;
  };

  /// Starts the bots, and returns whether they all joined. They join one at a time, which tells
  /// them apart even when they have the same name.
  bool enter_all() {
    for (std::size_t side = 0; side < specs_.size(); ++side) {
      const int team_id = first_team_id + static_cast<int>(side);
      side_of_id_[team_id] = side;
      names_[team_id] = specs_[side].name;
      for (std::size_t index = 0; index < specs_[side].members.size(); ++index) {
        Member& member =
            members_.emplace_back(side, specs_[side], index, team_id, server_.url(), host_options_);
        if (!member.bot.await("join", [&] { return has_joined(member); })) return false;
      }
    }
    return true;
  }

  bool has_joined(Member& newest) {
    server_.listen();
    for (const controller::ListedBot& bot : server_.bots()) {
      if (std::ranges::count(members_, bot.session_id, &Member::session_id) > 0) continue;
      newest.session_id = bot.session_id;
      return true;
    }
    return false;
  }

  void follow_game(const MessageSink& record) {
    server_.send(
        controller::encode_start(game_for(World{.setup = setup_}, Tank{}), server_.bots()));
    auto last_heard = hosting::Clock::now();
    while (!host_options_.stop && !over_) {
      if (const auto heard = server_.listen()) {
        last_heard = hosting::Clock::now();
        std::visit([this](const auto& message) { this->take(message); }, heard->message);
        if (std::holds_alternative<protocol::Unknown>(heard->message)) take_turn(heard->text);
        const bool is_list = std::holds_alternative<controller::BotList>(heard->message);
        if (record && !is_list && has_begun_) {
          record(protocol::observer::amended(heard->text, names_,
                                             std::bind_front(&OfficialBattle::edit_texts, this)));
        }
      } else if (hosting::Clock::now() > last_heard + longest_silence) {
        throw std::runtime_error("the official server has fallen silent");
      }
    }
  }

  void edit_texts(BotId id, protocol::observer::BotTexts& texts) {
    const auto member = std::ranges::find(members_, id, &Member::id);
    Intent fit;
    if (member != members_.end()) {
      member->relayed.add(hosting::Console::Source::intent, false, texts.output);
      member->relayed.add(hosting::Console::Source::intent, true, texts.errors);
      member->relayed.move_text_to(fit);
    }
    texts = {fit.std_out, fit.std_err, member != members_.end() ? member->departure : ""};
  }

  /// Counts a message if it is a turn of the game. One that cannot be read costs the battle its
  /// tallies, but not its scores.
  void take_turn(std::string_view text) try {
    if (!play_) return;
    protocol::observer::Message message = protocol::observer::decode(text);
    auto* const turn = std::get_if<protocol::observer::Turn>(&message);
    if (turn != nullptr) play_->add(std::move(*turn));
  } catch (const protocol::MalformedMessage&) {
    play_.reset();
  }

  void take(const controller::GameStarted& started) {
    std::map<BotId, std::size_t> sides;
    for (Member& member : members_) {
      const auto bot = std::ranges::find(started.participants, member.session_id,
                                         &controller::Participant::session_id);
      if (bot == started.participants.end()) {
        member.bot.fail_to_start("did not get ready");
        over_ = true;
        continue;
      }
      member.id = bot->id;
      side_of_id_[bot->id] = sides[bot->id] = member.side;
      const hosting::LaunchSpec& spec = specs_[member.side];
      if (spec.members.size() == 1) names_[bot->id] = spec.name;
      if (setup_.drawings) server_.send(controller::encode_debugging(bot->id));
    }
    has_begun_ = !over_;
    if (has_begun_ && setup_.tallies_play) play_.emplace(setup_.field, sides);
  }

  void take(const controller::BotList& /*list*/) {
    for (Member& member : members_) {
      if (!has_begun_ || server_.has_bot(member.session_id) || !member.departure.empty()) continue;
      member.bot.fail("left the battle");
      member.departure = member.bot.process().with_exit_code("left the battle");
    }
  }

  /// Takes the scores at the end of a round. The server adds up the places of a team's members, so
  /// we count each side's places ourselves from the round's points.
  void take(const controller::RoundEnded& ended) {
    ++result_.rounds;
    result_.turns += ended.turn;
    std::vector<Score> round(result_.sides.size());
    for (const auto& [id, results] : ended.standings) {
      const std::size_t side = side_of_id_.at(id);
      round[side].survival = score_of(results).total() - result_.sides[side].score.total();
    }
    award_places(round);
    for (const auto& [id, results] : ended.standings) {
      const std::size_t side = side_of_id_.at(id);
      Score& score = result_.sides[side].score;
      Score next = score_of(results);
      next.first_places = score.first_places + round[side].first_places;
      next.second_places = score.second_places + round[side].second_places;
      next.third_places = score.third_places + round[side].third_places;
      score = next;
    }
  }

  void take(const controller::GameEnded& /*ended*/) { over_ = true; }

  /// Handles an aborted game. The server aborts one when too few bots get ready, and when the last
  /// bot leaves.
  void take(const protocol::GameAborted& /*aborted*/) {
    if (!has_begun_) {
      throw std::runtime_error("the official server aborted the game: its bots did not get ready");
    }
    for (Member& member : members_) member.bot.fail("left the battle");
    over_ = true;
  }

  static void take(const auto& /*other*/) {}

  const Setup& setup_;
  std::span<const hosting::LaunchSpec> specs_;
  const hosting::HostOptions& host_options_;
  hosting::OfficialServer server_;
  std::list<Member> members_;
  /// These two give the side and the name that belong to the id of a bot or team.
  std::map<int, std::size_t> side_of_id_;
  std::map<int, std::string> names_;
  BattleResult result_;
  std::optional<ObservedPlay> play_;
  bool has_begun_ = false;
  bool over_ = false;
};

}  // namespace

BattleResult run_official_battle(const Setup& setup, std::span<const hosting::LaunchSpec> specs,
                                 const MessageSink& record,
                                 const hosting::HostOptions& host_options,
                                 const std::function<void()>& on_joined) {
  return OfficialBattle(setup, specs, host_options).play(record, on_joined);
}

}  // namespace epicycle::arena
