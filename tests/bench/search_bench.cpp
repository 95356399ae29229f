// Times the two searches on which most of a turn is spent.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "api/game/random.hpp"
#include "bot/learning/knn.hpp"
#include "bot/models/table.hpp"
#include "bot/movement/path_batch.hpp"
#include "support/surf_scene.hpp"

namespace epicycle {
namespace {

void count(benchmark::State& state, const char* name, double each) {
  state.counters[name] = {
      each, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

Features random_features(Random& random) {
  Features features;
  for (std::uint8_t& byte : features.bytes) byte = static_cast<std::uint8_t>(random.bits());
  return features;
}

void neighbour_search(benchmark::State& state) {
  Random random(1);
  const ModelSpec& gun = model_named(model_table(), "knn");
  Knn knn(*gun.metric, gun.size.neighbours);
  for (int i = 0; i < state.range(0); ++i) knn.add(random_features(random));
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(knn.nearest(random_features(random)));
  }
  count(state, "wave", static_cast<double>(std::min(knn.added(), gun.size.capacity)));
  state.counters["axes"] = static_cast<double>(gun.metric->axis_count());
}
BENCHMARK(neighbour_search)->Arg(2'000)->Arg(12'000);

void add_three_waves(SurfScene& scene) {
  scene.add_wave(14, Density::around(0, 0.2));
  scene.add_wave(7, Density::around(0.3, 0.2));
  scene.add_wave(0, Density::around(-0.4, 0.2));
}

void path_steps(benchmark::State& state) {
  SurfScene scene;
  add_three_waves(scene);
  const std::vector<Pilot> orbits = scene.orbits();
  const PathProblem problem{scene.start, orbits, scene.waves, {}};
  constexpr int paths = 96;
  constexpr int turns = 20;
  PathBatch batch(scene.settings, problem);
  while (state.KeepRunning()) {
    batch.clear();
    for (int i = 0; i < paths; ++i)
      batch.add({scene.start}, {static_cast<std::size_t>(i % 2), true, i % turns, turns});
    simd::run(batch.kernel(std::nullopt));
  }
  count(state, "step", paths * turns);
}
BENCHMARK(path_steps);

void path_search(benchmark::State& state) {
  SurfScene scene;
  scene.settings.set("surf.waves", static_cast<int>(state.range(0)));
  add_three_waves(scene);
  while (state.KeepRunning()) benchmark::DoNotOptimize(scene.plan());
}
BENCHMARK(path_search)->DenseRange(1, 3);

}  // namespace
}  // namespace epicycle
