// The two searches on which most of a turn is spent.
#include <benchmark/benchmark.h>

#include "game/random.hpp"
#include "learning/knn.hpp"
#include "models/table.hpp"
#include "support/surf_scene.hpp"

namespace epicycle {
namespace {

// Features that are independent and even are the worst case: real ones cluster.
Wave random_wave(Random& random) {
  Wave wave{.reach = {-1, 1}};
  for (float& feature : wave.features) feature = static_cast<float>(random.uniform());
  return wave;
}

void neighbour_search(benchmark::State& state) {
  Random random(1);
  const ModelSpec& gun = model_named(model_table(), "knn");
  Knn knn(gun.weights, gun.size);
  for (int i = 0; i < state.range(0); ++i) knn.add(random_wave(random), 0);
  while (state.KeepRunning()) benchmark::DoNotOptimize(knn.nearest(random_wave(random)));
}
BENCHMARK(neighbour_search)->Arg(2'000)->Arg(24'000);

void path_search(benchmark::State& state) {
  SurfScene scene;
  scene.settings.surf.waves = static_cast<int>(state.range(0));
  scene.add_wave(24, Density::around(0, 0.2));
  scene.add_wave(12, Density::around(0.3, 0.2));
  scene.add_wave(0, Density::around(-0.4, 0.2));
  while (state.KeepRunning()) benchmark::DoNotOptimize(scene.plan());
}
BENCHMARK(path_search)->DenseRange(1, 3);

}  // namespace
}  // namespace epicycle
