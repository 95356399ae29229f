#include "arena/recording/reader.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "api/protocol/codec.hpp"
#include "api/protocol/text.hpp"
#include "arena/hosting/console.hpp"
#include "arena/hosting/error_digest.hpp"
#include "arena/recording/line_reader.hpp"
#include "arena/recording/names.hpp"
#include "arena/recording/turn_sorter.hpp"

namespace epicycle::arena {
namespace {

namespace observer = protocol::observer;

constexpr std::size_t longest_departure = 300;

std::string counted(std::int64_t count, const char* noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? " is" : "s are");
}

/// Returns a bot's text with no secrets, control characters or blank lines. The official recorder
/// writes whatever a bot has printed.
std::string fit_lines(const std::string& text) {
  if (text.empty()) return text;
  std::string fit;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::erase(line, '\r');
    if (line.find_first_not_of(" \t") == std::string::npos) continue;
    fit += (fit.empty() ? "" : "\n") + hosting::fit_to_show(line);
  }
  return fit;
}

/// Groups the bots into sides and gives each its row of results. Sides are in the order of their
/// first members.
std::vector<ScoredSide> scored_sides(const Participants& bots,
                                     std::span<const protocol::observer::ResultsRow> rows) {
  std::vector<ScoredSide> sides;
  // This maps whether a side is a team, and its id, to its index in `sides`.
  std::map<std::pair<bool, int>, std::size_t> places;
  const auto side_of = [&](int id, ScoredSide newcomer) -> ScoredSide& {
    const auto [entry, is_new] = places.try_emplace({newcomer.is_team, id}, sides.size());
    return is_new ? sides.emplace_back(std::move(newcomer)) : sides[entry->second];
  };

  for (const auto& [id, bot] : bots) {
    ScoredSide& side = bot.team_id == 0
                           ? side_of(id, {bot.name, bot.version})
                           : side_of(bot.team_id, {bot.team_name, bot.team_version, true});
    side.members.push_back(id);
  }
  for (const auto& row : rows) {
    const auto team = places.find({true, row.id});
    const bool is_team =
        row.is_team.value_or(team != places.end() && sides[team->second].name == row.name);
    side_of(row.id, {row.name, row.version, is_team}).results = row.results;
  }
  return sides;
}

class RecordingReader {
 public:
  RecordingReader(std::istream& file, const RoundSink& sink) : lines_(file), sink_(sink) {}

  Overview read() {
    while (!another_game_ && !full_) {
      const std::optional<std::string> line = lines_.next();
      if (!line) break;
      read_line(*line);
    }
    while (!waiting_.empty()) release_turn();
    if (overview_.turns == 0) reject();
    sink_(round_, overview_);

    overview_.sides = scored_sides(overview_.bots, scores_.rows);
    make_names_distinct(overview_.sides, overview_.bots);
    overview_.scored_rounds = scores_.rounds;
    add_warnings();
    return std::move(overview_);
  }

 private:
  void read_line(const std::string& line) {
    try {
      std::visit([this](auto&& message) { this->take(std::forward<decltype(message)>(message)); },
                 observer::decode(line));
      has_good_line_ = true;
    } catch (const protocol::MalformedMessage& error) {
      // A recording that was cut short usually ends in half a line, which is no error.
      const bool is_half = lines_.ran_out() && line.starts_with("{\"") && !line.ends_with('}');
      if (is_half || (lines_.ran_out() && (has_good_line_ || lines_.is_damaged()))) return;
      const std::string fault = fmt::format("line {}: {}", lines_.number(), error.what());
      if (!has_good_line_) throw BadRecording("is not a Tank Royale recording (" + fault + ")");
      if (bad_lines_++ == 0) first_fault_ = fault;
    }
  }

  void take(const observer::GameStarted& started) {
    const bool has_turns = overview_.turns > 0 || !waiting_.empty();
    another_game_ = has_turns && (game_ || over_ || aborted_ || overview_.turns > 0);
    if (another_game_) return;
    if (started.participants.size() > max_bots) {
      throw BadRecording(fmt::format("has more than {} bots, which no report shows", max_bots));
    }
    over_ = aborted_ = false;
    scores_ = {};
    game_ = started.game;
    overview_ = {.game_type = game_->type, .field = game_->field};
    for (const observer::Participant& bot : started.participants) overview_.bots[bot.id] = bot;
  }

  void take(observer::Turn turn) {
    waiting_.add(std::move(turn));
    if (waiting_.is_full()) release_turn();
  }

  void take(observer::Scores scores) {
    over_ = over_ || scores.game_over;
    const auto age = [](const auto& each) { return std::pair(each.game_over, each.rounds); };
    if (scores.rows.empty() || scores.rows.size() > max_bots || age(scores) < age(scores_)) return;
    scores_ = std::move(scores);
  }

  void take(protocol::GameAborted /*aborted*/) { aborted_ = true; }
  static void take(protocol::Unknown /*unknown*/) {}

  void release_turn() {
    observer::Turn turn = waiting_.take();
    full_ = full_ || round_.bytes > max_round_bytes;
    if (!full_ && turn.round != round_.number) begin_round(turn);
    if (full_) return;
    missing_turns_ += std::max(turn.turn - round_.last_turn - 1, 0);
    if (!game_) meet_bots(turn);
    ++overview_.turns;
    for (observer::SeenBot& bot : turn.bots) read_texts(bot, turn.turn);
    add_turn(round_, std::move(turn), overview_.bots);
  }

  /// Makes a bot's texts fit to show, and notes its errors and its departure.
  void read_texts(observer::SeenBot& bot, int turn) {
    if (!overview_.bots.contains(bot.id)) return;
    bot.output = fit_lines(bot.output);
    bot.errors = fit_lines(bot.errors);
    if (!bot.conduct.departure.empty() && !overview_.departures.contains(bot.id)) {
      const std::string text = hosting::fit_to_show(bot.conduct.departure);
      overview_.departures[bot.id] = {round_.number, turn - 1,
                                      protocol::valid_utf8(text.substr(0, longest_departure))};
    }
    if (bot.errors.empty()) return;
    std::istringstream lines(bot.errors);
    for (std::string line; std::getline(lines, line);) errors_[bot.id].add(line);
  }

  void begin_round(const observer::Turn& first) {
    full_ = overview_.rounds == max_rounds || !has_room_;
    if (full_) return;
    if (overview_.rounds++ > 0) has_room_ = sink_(round_, overview_);
    round_ = {.number = first.round, .first_turn = first.turn, .last_turn = first.turn};
  }

  /// Infers the bots and the size of the field from a turn. That is needed when the recorder joined
  /// late and missed the game's start.
  void meet_bots(const observer::Turn& turn) {
    for (const observer::SeenBot& bot : turn.bots) {
      const Vec2 at = bot.state.position;
      reach_ = {std::max(reach_.x, at.x), std::max(reach_.y, at.y)};
      if (overview_.bots.size() == max_bots) continue;
      overview_.bots.try_emplace(bot.id, observer::Participant{bot.id, bot.name});
    }
    const auto fit = [](double reach) {
      return std::clamp(std::ceil((reach + rules::bot_radius) / 100) * 100, 400.0, 5000.0);
    };
    overview_.field = {fit(reach_.x), fit(reach_.y)};
  }

  [[noreturn]] void reject() const {
    if (lines_.is_damaged()) throw BadRecording("is damaged: its gzip data is corrupt");
    if (bad_lines_ > 0) throw BadRecording("holds no turn that can be read (" + first_fault_ + ")");
    if (aborted_) throw BadRecording("holds a game that was aborted before its first turn");
    if (has_good_line_ && !game_) {
      throw BadRecording("is not a Tank Royale recording (it holds no turn)");
    }
    throw BadRecording(game_ ? "is cut short before its first turn"
                             : "is empty, or cut short in its first line");
  }

  void add_warnings() {
    const auto warn = [this](std::string text) { overview_.warnings.push_back(std::move(text)); };
    const std::string end =
        fmt::format("turn {} of round {}{}", round_.last_turn, round_.number,
                    game_ ? fmt::format(" of {}", game_->rounds) : std::string());
    if (full_) {
      warn("The recording is too long for one report, which stops at " + end + ".");
    } else if (aborted_) {
      warn("The game was aborted at " + end + ".");
    } else if (!over_) {
      warn("The recording is cut short: it ends at " + end + ".");
    }
    if (!game_) {
      warn(
          "The recording lacks the game's start: the arena's size is a guess, and teams are not "
          "known.");
    }
    if (lines_.is_damaged()) warn("The file is damaged: its gzip data is corrupt.");
    if (bad_lines_ > 0) {
      warn(fmt::format("{} unreadable and left out ({}).", counted(bad_lines_, "line"),
                       first_fault_));
    } else if (missing_turns_ > 0) {
      warn(counted(missing_turns_, "turn") + " missing.");
    }
    if (another_game_) warn("The file holds more than one game; this is the first.");
    for (const auto& [id, departure] : overview_.departures) {
      warn(fmt::format("{} {} {} round {}.", overview_.bots.at(id).name, departure.text,
                       departure.turn > 0 ? fmt::format("on turn {} of", departure.turn) : "before",
                       departure.round));
    }
    for (const auto& [id, digest] : errors_) {
      const auto& [lines, exception, excerpt] = digest.summary();
      if (lines == 0) continue;
      warn(fmt::format("{} wrote {} {} of error output, such as: {}", overview_.bots.at(id).name,
                       lines, lines == 1 ? "line" : "lines",
                       exception.empty() ? excerpt.substr(0, excerpt.find('\n')) : exception));
    }
  }

  LineReader lines_;
  const RoundSink& sink_;
  Overview overview_;
  std::optional<Game> game_;
  TurnSorter waiting_;
  Round round_;
  observer::Scores scores_;
  std::map<BotId, hosting::ErrorDigest> errors_;
  /// The greatest x and y that any bot has had, from which the field's size is guessed.
  Vec2 reach_;

  bool has_good_line_ = false;
  bool over_ = false;
  bool aborted_ = false;
  bool another_game_ = false;
  bool has_room_ = true;
  bool full_ = false;
  std::int64_t missing_turns_ = 0;
  std::int64_t bad_lines_ = 0;
  std::string first_fault_;
};

}  // namespace

Overview read_recording(std::istream& file, const RoundSink& sink) {
  return RecordingReader(file, sink).read();
}

}  // namespace epicycle::arena
