#include "bot/team/volley.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace epicycle {
namespace {

// Bot 1 and its twin have each worn down an enemy, which stands to their east.
class Standoff {
 public:
  Standoff(double our_range, double twins_range)
      : enemies_{start_track({{{100 + our_range, 100}}, 3, 8}, 0),
                 start_track({{{100 + twins_range, 700}}, 4, 8}, 0)} {
    twin_.tick.self.energy = tick_.self.energy = 100;
    tick_.self.position = {100, 100};
    tick_.events.hits = {{.victim = 3, .damage = 92}};
    start_round();
  }

  const Volley& volley() const { return *volley_; }

  void start_round() {
    ++tick_.round;
    volley_.emplace(settings_, game_, record_);
    play();
  }

  void play(int enemy_count = 2) {
    ++tick_.turn;
    tick_.self.enemy_count = enemy_count;
    for (Track& enemy : enemies_) enemy.scan_turn = tick_.turn;
    volley_->observe(tick_, {}, known(), &twin_);
  }

  /// The turn on which our shot lands, by the server's rule, if it has `error` further to go.
  int landing_turn(double error) {
    for (; tick_.turn < volley_->strike_turn(); play()) {
      const double power = volley_->order(tick_, known(), tick_.self.position).value().power;
      if (power == 0) continue;
      const double flight =
          distance(tick_.self.position, enemies_[0].position) - rules::bot_radius + error;
      return tick_.turn + static_cast<int>(std::ceil(flight / rules::bullet_speed(power)));
    }
    return 0;
  }

 private:
  KnownBots known() const { return {.enemies = enemies_}; }

  Settings settings_ = default_settings();
  Game game_{.my_id = 1, .teammates = {2}, .field = {800, 800}, .behavior_version = 1};
  std::array<Track, 2> enemies_;
  TeamUpdate twin_{.sender = 2, .route = Route::standing({100, 700})};
  Tick tick_{.round = 0};
  VolleyRecord record_;
  std::optional<Volley> volley_;
};

TEST(Volley, AShotLandsOnTheAgreedTurnThoughTheEnemyShiftsALittle) {
  for (int range = 80; range < 400; range += 7) {
    for (const double twins_range : {90, 230, 390}) {
      for (const double error : {-3, 3}) {
        Standoff standoff(range, twins_range);
        const int agreed = standoff.volley().strike_turn();
        ASSERT_GT(agreed, 0);
        EXPECT_EQ(standoff.landing_turn(error), agreed) << range << " and " << twins_range;
      }
    }
  }
}

TEST(Volley, IsGivenUpOnlyIfItKeepsFailing) {
  for (const int survivors : {0, 1}) {
    Standoff standoff(200, 200);
    for (int round = 0; round < 10; ++round) {
      standoff.play(survivors);
      standoff.start_round();
    }
    EXPECT_EQ(standoff.volley().target(), survivors == 0 ? 3 : 0);
  }
}

}  // namespace
}  // namespace epicycle
