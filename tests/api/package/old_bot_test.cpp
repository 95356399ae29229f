// A program from before the optional calls, with names of its own that those might have had. It
// fails by not compiling: `client.hpp` must bring no common name into view.
#include <type_traits>

#include "epicycle/client.hpp"

using namespace epicycle;

struct Results {};
struct RoundEnded {};
struct GameEnded {};
struct Canvas {};
struct Autopilot {};
struct Script {};
struct Arc {};

constexpr int leave() { return 7; }

struct OldBot : Bot {
  void start_game(const Game& /*game*/) override {}
  Intent play(const Tick& /*tick*/) override {
    static_assert(leave() == 7);
    return {};
  }

  // With -Wall, these would not compile if they hid or overrode a virtual function.
  static void start_round(int /*round*/) {}
  static void end_round(RoundEnded /*ended*/) {}
  static void end_game(GameEnded /*ended*/, Results /*results*/) {}

  Canvas canvas;
  Autopilot autopilot;
  Script script;
  Arc arc;
};
static_assert(!std::is_abstract_v<OldBot>);
