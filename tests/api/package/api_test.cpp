// Pins what include/epicycle promises, so a failure here means that somebody's bot no longer
// compiles or now plays differently. Lines may be added to this file, but not changed.
#include <gtest/gtest.h>

#include <chrono>
#include <concepts>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "epicycle/autopilot.hpp"
#include "epicycle/bot.hpp"
#include "epicycle/canvas.hpp"
#include "epicycle/circular.hpp"
#include "epicycle/client.hpp"
#include "epicycle/fight.hpp"
#include "epicycle/geometry.hpp"
#include "epicycle/identity.hpp"
#include "epicycle/intent.hpp"
#include "epicycle/notice.hpp"
#include "epicycle/program.hpp"
#include "epicycle/rules.hpp"
#include "epicycle/script.hpp"
#include "epicycle/tick.hpp"
#include "epicycle/waves.hpp"

namespace epicycle {
namespace {

using std::optional;
using std::same_as;
using std::string;
using std::vector;

template <typename Type, typename Owner>
using Member = Type Owner::*;

/// A call compiles only if every one of the members has exactly the type `Type`.
template <typename Type, typename... Owners>
constexpr bool members(Member<Type, Owners>... /*pointers*/) {
  return true;
}
/// A call compiles only if every one of the constants or functions has exactly the type `Type`.
template <typename Type>
constexpr bool are(same_as<Type*> auto... /*pointers*/) {
  return true;
}

// geometry.hpp
static_assert(members<double>(&Vec2::x, &Vec2::y));
static_assert((Vec2{1, 2} + Vec2{3, 4} - -Vec2{2, 0}) * 2 / 4 == (Vec2{3, 0} += Vec2{0, 3}));
static_assert(are<double(Vec2, Vec2)>(&dot, &cross, &distance));
static_assert(are<double(Vec2)>(&length, &direction_of));
static_assert(are<double(double)>(&to_radians, &to_degrees, &absolute_angle, &relative_angle));
static_assert(are<Vec2(double)>(&unit_vector));
static_assert(are<Vec2(Vec2, Vec2)>(&rotated));

// rules.hpp
static_assert(members<double>(&Field::width, &Field::height, &Motion::direction, &Motion::speed));
static_assert(members<Vec2>(&Motion::position));
static_assert(are<const double>(&rules::bot_radius, &rules::max_speed, &rules::max_gun_turn_rate,
                                &rules::max_radar_turn_rate, &rules::radar_range, &rules::min_power,
                                &rules::max_power, &rules::start_energy, &rules::droid_start_energy,
                                &rules::start_gun_heat, &rules::collision_damage,
                                &rules::inactivity_damage));
static_assert(are<double(double, double)>(&rules::next_speed));
static_assert(are<double(double)>(&rules::max_turn_rate, &rules::bullet_speed,
                                  &rules::bullet_damage, &rules::bullet_refund, &rules::gun_heat,
                                  &rules::wall_damage));
static_assert(are<bool(double)>(&rules::is_disabled));
static_assert(are<Motion(Motion, double, double)>(&rules::drive));
static_assert(are<bool(const Field&, Vec2)>(&rules::fits));
static_assert(are<Vec2(const Field&, Vec2)>(&rules::nearest_fit));
static_assert(are<Vec2(const Field&, Vec2, Vec2)>(&rules::stop_at_wall));

// tick.hpp
static_assert(same_as<BotId, int>);
static_assert(std::derived_from<BotState, Motion> && std::derived_from<Scan, Motion>);
static_assert(members<int>(&Game::my_id, &Game::rounds, &Game::max_inactivity_turns,
                           &Game::turn_timeout_us, &Game::behavior_version, &BotState::enemy_count,
                           &Bullet::id, &Bullet::owner, &Scan::id, &BulletHit::victim,
                           &Collision::other, &TeamMessage::peer, &Tick::round, &Tick::turn));
static_assert(members<double>(&Game::gun_cooling_rate, &BotState::energy, &BotState::gun_direction,
                              &BotState::radar_direction, &BotState::radar_sweep,
                              &BotState::turn_rate, &BotState::gun_turn_rate,
                              &BotState::radar_turn_rate, &BotState::gun_heat, &Bullet::power,
                              &Bullet::direction, &Scan::energy, &BulletHit::damage,
                              &BulletHit::victim_energy, &Collision::other_energy));
static_assert(members<bool>(&BotState::is_droid, &BotState::is_debugging, &Collision::we_rammed,
                            &Events::hit_wall, &Events::won_round));
static_assert(members<string>(&Game::type, &TeamMessage::type, &TeamMessage::text));
static_assert(members<Field>(&Game::field));
static_assert(members<Vec2>(&Bullet::position, &Collision::other_position));
static_assert(members<Bullet>(&BulletHit::bullet, &BulletClash::bullet, &BulletClash::other));
static_assert(members<BotState>(&Tick::self) && members<Events>(&Tick::events));
static_assert(members<vector<BotId>>(&Game::teammates, &Events::deaths));
static_assert(members<vector<Scan>>(&Events::scans));
static_assert(members<vector<Bullet>>(&Events::shots, &Events::misses, &Tick::bullets));
static_assert(members<vector<BulletHit>>(&Events::hits));
static_assert(members<vector<BulletClash>>(&Events::clashes));
static_assert(members<vector<Collision>>(&Events::collisions));
static_assert(members<vector<TeamMessage>>(&Events::messages));
static_assert(are<bool(const Tick&)>(&ends_round));

// intent.hpp
static_assert(members<double>(&Intent::target_speed, &Intent::turn_rate, &Intent::gun_turn_rate,
                              &Intent::radar_turn_rate, &Intent::firepower));
static_assert(members<bool>(&Intent::adjust_gun_for_body_turn, &Intent::adjust_radar_for_body_turn,
                            &Intent::adjust_radar_for_gun_turn, &Intent::rescan,
                            &Intent::fire_assist));
static_assert(members<vector<TeamMessage>>(&Intent::messages));
static_assert(members<string>(&Intent::std_out, &Intent::std_err, &Intent::debug_graphics));

// identity.hpp
static_assert(members<optional<double>>(&InitialPosition::x, &InitialPosition::y,
                                        &InitialPosition::direction));
static_assert(members<int>(&TeamIdentity::id) && members<bool>(&Identity::is_droid));
static_assert(members<string>(&TeamIdentity::name, &TeamIdentity::version, &Colors::body,
                              &Colors::turret, &Colors::gun, &Colors::radar, &Colors::tracks,
                              &Colors::bullet, &Colors::scan, &Identity::name, &Identity::version,
                              &Identity::description, &Identity::homepage, &Identity::platform,
                              &Identity::programming_language));
static_assert(members<vector<string>>(&Identity::authors, &Identity::country_codes,
                                      &Identity::game_types));
static_assert(members<optional<InitialPosition>>(&Identity::initial_position));
static_assert(members<optional<TeamIdentity>>(&Identity::team));
static_assert(members<Colors>(&Identity::colors));

// bot.hpp: these two methods stay all that a bot must have.
struct SmallestBot : Bot {
  void start_game(const Game& /*game*/) override {}
  Intent play(const Tick& /*tick*/) override { return {}; }
};
static_assert(std::default_initializable<SmallestBot> && std::has_virtual_destructor_v<Bot>);

// client.hpp
static_assert(members<Identity>(&ClientOptions::identity));
static_assert(members<string>(&ClientOptions::url, &ClientOptions::secret));
static_assert(members<bool>(&ClientOptions::reconnect));
static_assert(members<std::chrono::milliseconds>(&ClientOptions::timeout));
static_assert(std::derived_from<ClientError, std::runtime_error>);
static_assert(std::constructible_from<ClientError, ClientError::Cause, string>);
static_assert(ClientError::Cause::rejected != ClientError::Cause::server_lost);
static_assert(are<ClientOptions(ClientOptions)>(&with_environment));
static_assert(are<void(Bot&, const ClientOptions&)>(&run_client));

// Designated initialisers must follow the order of the members, so that is promised too.
[[maybe_unused]] void name_members_in_order() {
  std::ignore = Vec2{.x{}, .y{}};
  std::ignore = Field{.width{}, .height{}};
  std::ignore = Motion{.position{}, .direction{}, .speed{}};
  std::ignore = Game{.my_id{},
                     .teammates{},
                     .type{},
                     .field{},
                     .rounds{},
                     .gun_cooling_rate{},
                     .max_inactivity_turns{},
                     .turn_timeout_us{},
                     .behavior_version{}};
  std::ignore = Bullet{.id{}, .owner{}, .power{}, .position{}, .direction{}};
  std::ignore = TeamMessage{.peer{}, .type{}, .text{}};
  std::ignore = Tick{.round{}, .turn{}, .self{}, .bullets{}, .events{}};
  std::ignore = Intent{.target_speed{},
                       .turn_rate{},
                       .gun_turn_rate{},
                       .radar_turn_rate{},
                       .firepower{},
                       .adjust_gun_for_body_turn{},
                       .adjust_radar_for_body_turn{},
                       .adjust_radar_for_gun_turn{},
                       .rescan{},
                       .fire_assist{},
                       .messages{},
                       .std_out{},
                       .std_err{},
                       .debug_graphics{}};
  std::ignore = InitialPosition{.x{}, .y{}, .direction{}};
  std::ignore = TeamIdentity{.id{}, .name{}, .version{}};
  std::ignore = Colors{.body{}, .turret{}, .gun{}, .radar{}, .tracks{}, .bullet{}, .scan{}};
  std::ignore = Identity{.name{},
                         .version{},
                         .authors{},
                         .description{},
                         .homepage{},
                         .country_codes{},
                         .game_types{},
                         .platform{},
                         .programming_language{},
                         .initial_position{},
                         .team{},
                         .is_droid{},
                         .colors{}};
  std::ignore = ClientOptions{.identity{}, .url{}, .secret{}, .reconnect{}, .timeout{}};
  std::ignore = BulletHit{.bullet{}, .victim{}, .damage{}, .victim_energy{}};
  std::ignore = BulletClash{.bullet{}, .other{}};
  std::ignore = Collision{.other{}, .other_energy{}, .other_position{}, .we_rammed{}};
  std::ignore = Events{.scans{},
                       .shots{},
                       .misses{},
                       .hits{},
                       .clashes{},
                       .collisions{},
                       .deaths{},
                       .messages{},
                       .hit_wall{},
                       .won_round{}};
}

// notice.hpp, and the calls and members that go with it
template <typename Notice>
using Told = void(const Notice&);
static_assert(members<Told<notice::RoundStarted>>(&Bot::on_round_started) &&
              members<Told<notice::RoundEnded>>(&Bot::on_round_ended) &&
              members<Told<notice::GameEnded>>(&Bot::on_game_ended) &&
              members<Told<notice::GameAborted>>(&Bot::on_game_aborted) &&
              members<Told<notice::SkippedTurn>>(&Bot::on_skipped_turn) &&
              members<Told<notice::Connected>>(&Bot::on_connected) &&
              members<Told<notice::Disconnected>>(&Bot::on_disconnected));
static_assert(members<void()>(&Bot::ask_to_leave, &Bot::on_spare_time) &&
              members<bool()>(&Bot::take_request_to_leave));
static_assert(members<optional<Colors>>(&Intent::colors) && members<int>(&Game::ready_timeout_us));

// autopilot.hpp
static_assert(members<void(double)>(&Autopilot::forward, &Autopilot::turn, &Autopilot::turn_gun,
                                    &Autopilot::turn_radar, &Autopilot::turn_to,
                                    &Autopilot::turn_gun_to, &Autopilot::turn_radar_to));
static_assert(members<double() const>(&Autopilot::distance_remaining, &Autopilot::turn_remaining,
                                      &Autopilot::gun_turn_remaining,
                                      &Autopilot::radar_turn_remaining));
static_assert(members<void(bool)>(&Autopilot::stop) &&
              members<void()>(&Autopilot::resume, &Autopilot::cancel));
static_assert(members<bool(const Tick&)>(&Autopilot::observe) &&
              members<Intent(Intent)>(&Autopilot::steer) &&
              members<bool() const>(&Autopilot::is_stopped) &&
              members<Autopilot::Limits>(&Autopilot::limits));

// script.hpp
struct EveryScriptedCall : ScriptedBot {
  Script run() override {
    co_await next_turn();
    co_await wait_until([&] { return game().rounds + tick().turn > self().energy; });
    for (const auto call :
         {&EveryScriptedCall::forward, &EveryScriptedCall::back, &EveryScriptedCall::turn,
          &EveryScriptedCall::turn_gun, &EveryScriptedCall::turn_radar, &EveryScriptedCall::turn_to,
          &EveryScriptedCall::turn_gun_to, &EveryScriptedCall::turn_radar_to,
          &EveryScriptedCall::fire}) {
      co_await (this->*call)(1.0);
    }
  }
  Script react() override { return {}; }
  void on_tick() override { intent() = autopilot().steer(); }
  void on_game_started() override { interrupt_reaction(); }
};
static_assert(std::default_initializable<EveryScriptedCall>);

// canvas.hpp
static_assert(members<void(Vec2, Vec2, const Pen&)>(&Canvas::line, &Canvas::rectangle));
static_assert(members<void(std::span<const Vec2>, const Pen&)>(&Canvas::polyline,
                                                               &Canvas::polygon));
static_assert(members<void(Vec2, double, const Pen&)>(&Canvas::circle) &&
              members<void(Vec2, double, double, double, const Pen&)>(&Canvas::arc) &&
              members<void(Vec2, std::string_view, const Pen&)>(&Canvas::text) &&
              members<void(std::string_view)>(&Canvas::layer) &&
              members<string() const>(&Canvas::svg));

// circular.hpp
static_assert(std::constructible_from<Arc, Motion, double, Field> &&
              std::derived_from<TrackedBot, Scan>);
static_assert(members<void(int)>(&Arc::advance) && members<Vec2() const>(&Arc::position) &&
              members<bool() const>(&Arc::met_wall) && are<Arc(Arc, Vec2, double)>(&intercept));
static_assert(members<int>(&TrackedBot::scan_turn, &TrackedBot::scan_count) &&
              members<double>(&TrackedBot::turn_rate, &TrackedBot::steady_speed) &&
              members<void(const Scan&, int, Smoothing)>(&TrackedBot::update) &&
              members<Arc(int, const Field&) const>(&TrackedBot::arc_from));

// waves.hpp
static_assert(members<double>(&FactorRange::low, &FactorRange::high) &&
              members<bool() const>(&FactorRange::empty) &&
              members<double() const>(&FactorRange::middle) &&
              members<bool(double) const>(&FactorRange::contains));
static_assert(requires(FactorRange range) {
  { range | range } -> same_as<FactorRange>;
  { range& range } -> same_as<FactorRange>;
});
static_assert(members<int>(&Shot::turn, &Wave::turn, &DetectedWave::shooter) &&
              members<Vec2>(&Shot::muzzle, &Wave::source, &Wave::axis) &&
              members<double>(&Shot::power, &Shot::turn_error, &Wave::power, &Wave::speed,
                              &Wave::range, &Wave::degrees_per_factor, &Wave::turn_error));
static_assert(members<double(int) const>(&Wave::radius) &&
              members<double(Vec2, int) const>(&Wave::turns_to) &&
              members<bool(Vec2, int) const>(&Wave::has_passed) &&
              members<double(Vec2) const>(&Wave::factor_of) &&
              members<double(double) const>(&Wave::factor_along, &Wave::direction_at) &&
              members<FactorRange(Vec2, int) const>(&Wave::touch));
static_assert(are<double(const Motion&, Vec2, double)>(&circling_side) &&
              are<Wave(const Shot&, Vec2, double)>(&make_wave));
static_assert(std::derived_from<DetectedWave, Wave> && members<Motion>(&DetectedWave::target) &&
              members<optional<Bullet>>(&DetectedWave::bullet));
static_assert(std::default_initializable<WaveDetector> && std::movable<WaveDetector> &&
              members<void(const Game&, const Tick&)>(&WaveDetector::update) &&
              members<const vector<DetectedWave>&() const>(&WaveDetector::flying,
                                                           &WaveDetector::fired,
                                                           &WaveDetector::ended));

// program.hpp and fight.hpp
static_assert(are<ClientOptions(ClientOptions)>(&with_manifest) &&
              are<int(Bot&, const ClientOptions&)>(&run_program));
static_assert(are<vector<string>()>(&built_in_bots));
static_assert(requires(Bot& bot) {
  { fight(bot, {"duck"}) } -> same_as<FightResult>;
  { fight({{.bot = bot, .is_droid = true}}, {"duck"}, {}) } -> same_as<FightResult>;
});

[[maybe_unused]] void name_later_members_in_order() {
  std::ignore = Game{.behavior_version{}, .ready_timeout_us{}};
  std::ignore = Intent{.debug_graphics{}, .colors{}};
  std::ignore = notice::Connected{.server_name{}, .server_version{}};
  std::ignore = notice::Disconnected{.reason{}};
  std::ignore = notice::Results{.rank{},
                                .total{},
                                .survival{},
                                .last_survivor_bonus{},
                                .bullet_damage{},
                                .bullet_kill_bonus{},
                                .ram_damage{},
                                .ram_kill_bonus{},
                                .first_places{},
                                .second_places{},
                                .third_places{}};
  std::ignore = notice::RoundStarted{.round{}};
  std::ignore = notice::RoundEnded{.round{}, .turn{}, .results{}};
  std::ignore = notice::GameEnded{.rounds{}, .results{}};
  std::ignore = notice::SkippedTurn{.turn{}};
  std::ignore = Autopilot::Limits{.speed{}, .turn_rate{}, .gun_turn_rate{}, .radar_turn_rate{}};
  std::ignore = Pen{.color{}, .width{}, .fill{}, .opacity{}, .font_size{}, .font{}};
  std::ignore = Smoothing{.turn_rate{}, .speed{}};
  std::ignore = FightOptions{.rounds{}, .seed{}, .field{}, .opponent_team_size{}};
  std::ignore = FightResult{.share{}, .ours{}, .opponents{}, .std_out{}, .std_err{}};
  std::ignore = FightOptions{.opponent_team_size{}, .server{}};
  std::ignore = Game{.ready_timeout_us{}, .names{}};
  std::ignore = BotName{.id{}, .name{}};
  std::ignore = FactorRange{.low{}, .high{}};
  std::ignore = Shot{.turn{}, .muzzle{}, .power{}, .turn_error{}};
  std::ignore = Wave{.source{},
                     .turn{},
                     .power{},
                     .speed{},
                     .axis{},
                     .range{},
                     .degrees_per_factor{},
                     .turn_error{}};
}

TEST(Api, AnEmptyIntentDoesNothingAndTurnsEachPartAlone) {
  const Intent intent;
  EXPECT_EQ((vector{intent.target_speed, intent.turn_rate, intent.gun_turn_rate,
                    intent.radar_turn_rate, intent.firepower}),
            vector(5, 0.0));
  EXPECT_TRUE(intent.adjust_gun_for_body_turn && intent.adjust_radar_for_body_turn &&
              intent.adjust_radar_for_gun_turn);
  EXPECT_FALSE(intent.rescan || intent.fire_assist);
}

TEST(Api, TheLibraryHoldsTheRulesAndTheClient) {
  EXPECT_EQ(rules::drive({}, 8, 0).position, (Vec2{1, 0}));
  SmallestBot bot;
  try {
    run_client(bot, {.identity = {.name = "Smallest", .version = "1", .authors = {"Us"}},
                     .url = "ws://127.0.0.1:port"});
    ADD_FAILURE() << "a bad URL was accepted";
  } catch (const ClientError& error) {
    EXPECT_EQ(error.cause(), ClientError::Cause::bad_options);
  }
}

}  // namespace
}  // namespace epicycle
