// The two searches on which most of a turn is spent, each with the plain kernels (0) and with the
// fastest that this processor has (1).
#include <benchmark/benchmark.h>

#include <algorithm>

#include "api/game/random.hpp"
#include "bot/learning/knn.hpp"
#include "bot/models/table.hpp"
#include "bot/movement/path_batch.hpp"
#include "support/surf_scene.hpp"

namespace epicycle {
namespace {

const simd::Kernels& kernels_of(const benchmark::State& state) {
  return state.range(0) == 0 ? simd::plain_kernels : simd::kernels();
}

void count(benchmark::State& state, const char* name, double each) {
  state.counters[name] = {
      each, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

// The clock's real rate: each of these additions takes one cycle, and must wait for the last.
void clock_cycle(benchmark::State& state) {
  constexpr int additions = 1000;
  std::int64_t sum = state.max_iterations;
  while (state.KeepRunning()) {
#pragma GCC unroll 50
    for (int i = 0; i < additions; ++i) {
      sum += sum;
      asm volatile("" : "+r"(sum));
    }
  }
  count(state, "cycle", additions);
}
BENCHMARK(clock_cycle);

Features random_features(Random& random) {
  Features features;
  for (std::uint8_t& level : features.levels) level = static_cast<std::uint8_t>(random.bits());
  return features;
}

void neighbour_search(benchmark::State& state) {
  Random random(1);
  const ModelSpec& gun = model_named(model_table(), "knn");
  Knn knn(*gun.metric, gun.size.neighbours);
  for (int i = 0; i < state.range(1); ++i) knn.add(random_features(random));
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(knn.nearest(random_features(random), kernels_of(state)));
  }
  count(state, "wave", static_cast<double>(std::min(knn.added(), gun.size.capacity)));
  state.counters["axes"] = static_cast<double>(gun.metric->axis_count());
}
BENCHMARK(neighbour_search)->ArgsProduct({{0, 1}, {2'000, 12'000}});

void add_three_waves(SurfScene& scene) {
  scene.add_wave(14, Density::around(0, 0.2));
  scene.add_wave(7, Density::around(0.3, 0.2));
  scene.add_wave(0, Density::around(-0.4, 0.2));
}

void path_steps(benchmark::State& state) {
  SurfScene scene;
  add_three_waves(scene);
  const std::vector<Pilot> orbits = scene.orbits();
  const PathProblem problem{scene.start, orbits, scene.hazards, {}};
  constexpr int paths = 96;
  constexpr int turns = 20;
  PathBatch batch(scene.settings.surf, problem);
  while (state.KeepRunning()) {
    batch.clear();
    for (int i = 0; i < paths; ++i)
      batch.add({scene.start}, {static_cast<std::size_t>(i % 2), true, i % turns, turns});
    batch.drive(std::nullopt, kernels_of(state));
  }
  count(state, "step", paths * turns);
}
BENCHMARK(path_steps)->DenseRange(0, 1);

void path_search(benchmark::State& state) {
  SurfScene scene;
  scene.settings.surf.waves = static_cast<int>(state.range(0));
  add_three_waves(scene);
  while (state.KeepRunning()) benchmark::DoNotOptimize(scene.plan());
}
BENCHMARK(path_search)->DenseRange(1, 3);

}  // namespace
}  // namespace epicycle
