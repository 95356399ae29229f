#include <gmock/gmock.h>

#include <regex>
#include <string>

#include "bot/battles/match.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tunable_bot.hpp"

namespace epicycle {
namespace {

/// An Epicycle that is told that someone watches, and keeps the longest drawing.
class Watched : public Bot {
 public:
  Watched(bool is_debugging, std::string& drawing)
      : is_debugging_(is_debugging), drawing_(drawing) {}

  void start_game(const Game& game) override { bot_->start_game(game); }
  Intent play(const Tick& tick) override {
    Tick shown = tick;
    shown.self.is_debugging = is_debugging_;
    Intent intent = bot_->play(shown);
    if (intent.debug_graphics.size() > drawing_.size()) drawing_ = intent.debug_graphics;
    EXPECT_EQ(intent.debug_graphics.find("nan"), std::string::npos);
    return intent;
  }

 private:
  bool is_debugging_;
  std::string& drawing_;
  std::unique_ptr<Bot> bot_ = make_epicycle(Settings(), 2);
};

}  // namespace

TEST(Drawing, ShowsEveryKindOfThoughtOnlyWhileWatchedAndChangesNoDecision) {
  const auto share = [](bool is_debugging, std::string& drawing) {
    return Match(Settings())
        .against(std::make_unique<Watched>(is_debugging, drawing))
        .against("spinner")
        .play({.rounds = 1});
  };
  std::string unwatched;
  std::string watched;
  EXPECT_EQ(share(false, unwatched), share(true, watched));
  EXPECT_EQ(unwatched, "");
  for (const std::string layer : {"waves", "shadows", "tracks", "arc", "path"}) {
    const std::regex drawn("<g class=\"" + layer + "\"[^>]*><(polyline|circle)");
    EXPECT_TRUE(std::regex_search(watched, drawn)) << layer;
  }
  EXPECT_THAT(watched, testing::EndsWith("</g></svg>"));
  EXPECT_LT(watched.size(), 16'000U);
}

}  // namespace epicycle
