#include "fit/opponents.hpp"

namespace epicycle::fit {

std::vector<Subject> syllabus() {
  return {
      {"main_gun",
       &Calibration::main_gun,
       &TrainingSets::enemy_visits,
       knn_size::all_waves,
       {"gambler", "knn-full", "gf-basic", "knn-basic", "matcher", "melee-knn", "pendulum",
        "surfer-gf", "surfer-knn"},
       {"gf-layered", "matcher-deep", "wanderer", "stop-and-go"}},
      {"anti_surfer_gun",
       &Calibration::anti_surfer_gun,
       &TrainingSets::enemy_visits,
       knn_size::recent_waves,
       {"surfer-basic", "surfer-gf", "surfer-knn", "surfer-flat"},
       {"surfer-matcher", "surfer-close", "champion"}},
      {"coarse_bullets",
       &Calibration::coarse_bullets,
       &TrainingSets::seen_bullets,
       knn_size::bullets,
       {"gf-basic", "knn-basic", "pendulum", "matcher", "surfer-basic"},
       {"wanderer", "stop-and-go"}},
      {"fine_bullets",
       &Calibration::fine_bullets,
       &TrainingSets::seen_bullets,
       knn_size::bullets,
       {"knn-full", "surfer-gf", "surfer-knn", "melee-knn"},
       {"gf-layered", "matcher-deep", "champion"}},
      {"recent_bullets",
       &Calibration::recent_bullets,
       &TrainingSets::seen_bullets,
       knn_size::bullets,
       {"surfer-basic", "surfer-flat", "gf-basic"},
       {"surfer-close"}},
      {"all_visits",
       &Calibration::all_visits,
       &TrainingSets::our_visits,
       knn_size::all_waves,
       {"knn-full", "surfer-gf", "surfer-knn", "knn-basic"},
       {"gf-layered", "champion"}},
      {"real_visits",
       &Calibration::real_visits,
       &TrainingSets::our_real_visits,
       knn_size::real_waves,
       {"gf-basic", "surfer-basic", "matcher", "surfer-flat"},
       {"matcher-deep", "surfer-matcher"}},
      {"recent_visits",
       &Calibration::recent_visits,
       &TrainingSets::our_visits,
       knn_size::recent_waves,
       {"surfer-flat", "surfer-basic"},
       {"surfer-close", "champion"}},
  };
}

std::vector<std::string> prior_opponents() {
  return {"see-saw",    "spinner",      "weaver",    "walls",      "walls-linear", "circler",
          "oscillator", "pendulum",     "orbiter",   "gambler",    "matcher",      "gf-basic",
          "knn-full",   "surfer-basic", "surfer-gf", "surfer-flat"};
}

Calibration plain_calibration() {
  KnnWeights plain{.recency = 0.3, .blur = 0.05, .sharpness = 1.5};
  plain.axes.fill({.weight = 1.2, .exponent = 0.8});
  Calibration calibration;
  for (const Subject& subject : syllabus()) calibration.*subject.weights = plain;
  calibration.danger_priors.fill(1.0 / danger_model_count);
  return calibration;
}

}  // namespace epicycle::fit
