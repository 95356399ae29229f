// The two shortcuts on the path of a reply, each beside nlohmann-json, which does all other JSON.
#include <string>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "api/protocol/codec.hpp"
#include "api/protocol/document.hpp"

namespace epicycle {
namespace {

const Intent orders{.target_speed = 8,
                    .turn_rate = 10.0 / 3,
                    .gun_turn_rate = 1.0 / 7,
                    .radar_turn_rate = 100.0 / 7};

std::string duel_tick() {
  const Motion motion{{1000.0 / 3, 1000.0 / 7}, 100.0 / 3, 8};
  const Bullet bullet{.power = 1.99, .position = motion.position, .direction = motion.direction};
  return protocol::encode(Tick{.round = 1,
                               .turn = 100,
                               .self = {motion, 100},
                               .bullets = {bullet, bullet},
                               .events = {.scans = {{motion, 2, 100}}}},
                          1);
}

void parse_tick(benchmark::State& state) {
  const std::string text = duel_tick();
  while (state.KeepRunning()) benchmark::DoNotOptimize(&protocol::parse_message(text).root());
}
BENCHMARK(parse_tick);

void parse_tick_with_nlohmann(benchmark::State& state) {
  const std::string text = duel_tick();
  while (state.KeepRunning()) benchmark::DoNotOptimize(nlohmann::json::parse(text));
}
BENCHMARK(parse_tick_with_nlohmann);

void write_intent(benchmark::State& state) {
  const Colors colors;
  while (state.KeepRunning()) benchmark::DoNotOptimize(protocol::encode(orders, colors));
}
BENCHMARK(write_intent);

// Copying the tree stands in for building it.
void write_intent_with_nlohmann(benchmark::State& state) {
  const nlohmann::json tree = nlohmann::json::parse(protocol::encode(orders, Colors{}));
  while (state.KeepRunning()) benchmark::DoNotOptimize(nlohmann::json(tree).dump());
}
BENCHMARK(write_intent_with_nlohmann);

}  // namespace
}  // namespace epicycle
