#include "bot/team/update.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace epicycle {

const std::string_view update_opening = "\"epicycle 2";

namespace {

constexpr std::string_view closing = "\"";

// Shots are inferred from energy, which therefore needs more places than anything else.
constexpr double coarse = 1e3;
constexpr double fine = 1e8;
constexpr std::size_t most_scans = 24;
constexpr std::size_t most_others = 6;

class Writer {
 public:
  template <typename Number>
  void operator()(Number value, double scale = 1) {
    text += ' ';
    text += std::to_string(std::llround(static_cast<double>(value) * scale));
  }

  void list(const auto& items, std::size_t most, auto visit) {
    const std::size_t count = std::min(items.size(), most);
    (*this)(count);
    for (std::size_t i = 0; i < count; ++i) visit(items[i]);
  }

  std::string text{update_opening};
};

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  template <typename Number>
  void operator()(Number& value, double scale = 1) {
    std::conditional_t<std::is_same_v<Number, double>, std::int64_t, int> number = 0;
    is_good_ = is_good_ && rest_.starts_with(' ');
    if (!is_good_) return;
    const auto [end, error] =
        std::from_chars(rest_.data() + 1, rest_.data() + rest_.size(), number);
    is_good_ = error == std::errc();
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    value = static_cast<Number>(static_cast<double>(number) / scale);
  }

  void list(auto& items, std::size_t most, auto visit) {
    int count = 0;
    (*this)(count);
    is_good_ = is_good_ && count >= 0 && static_cast<std::size_t>(count) <= most;
    for (int i = 0; is_good_ && i < count; ++i) visit(items.emplace_back());
  }

  bool is_done() const { return is_good_ && rest_ == closing; }

 private:
  std::string_view rest_;
  bool is_good_ = true;
};

// The one description of the format, for both reading and writing.
void transfer(auto& io, auto& update) {
  const auto point = [&](auto& at) {
    io(at.x, coarse);
    io(at.y, coarse);
  };
  const auto bot = [&](auto& state) {
    point(state.position);
    io(state.direction, coarse);
    io(state.speed, coarse);
    io(state.energy, fine);
  };
  const auto bullet = [&](auto& shot) {
    io(shot.id);
    io(shot.owner);
    io(shot.power, fine);
    point(shot.position);
    io(shot.direction, coarse);
  };

  auto& tick = update.tick;
  io(tick.round);
  io(tick.turn);
  bot(tick.self);
  io(tick.self.is_droid);
  io(tick.self.enemy_count);
  io(tick.self.gun_heat, coarse);
  for (auto& waypoint : update.route.points) point(waypoint);
  io.list(tick.bullets, most_others, bullet);
  io.list(tick.events.scans, most_scans, [&](auto& scan) {
    io(scan.id);
    bot(scan);
  });
  io.list(tick.events.hits, most_others, [&](auto& hit) {
    bullet(hit.bullet);
    io(hit.victim);
    io(hit.damage, fine);
    io(hit.victim_energy, fine);
  });
  io.list(tick.events.collisions, most_others, [&](auto& collision) { io(collision.other); });
}

}  // namespace

std::string encode_update(const TeamUpdate& update) {
  Writer writer;
  transfer(writer, update);
  return writer.text += closing;
}

std::optional<TeamUpdate> decode_update(std::string_view text) {
  if (!text.starts_with(update_opening)) return std::nullopt;
  Reader reader(text.substr(update_opening.size()));
  TeamUpdate update;
  transfer(reader, update);
  update.route.turn = update.tick.turn;
  return reader.is_done() ? std::optional(update) : std::nullopt;
}

}  // namespace epicycle
