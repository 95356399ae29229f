#include "fit/opponents.hpp"

#include <map>
#include <string_view>

namespace epicycle::fit {

Opponents opponents_of(const ModelSpec& model) {
  static const std::map<std::string_view, Opponents> by_model{
      {"knn",
       {{"gambler", "knn-full", "gf-basic", "knn-basic", "matcher", "melee-knn", "pendulum",
         "surfer-gf", "surfer-knn"},
        {"gf-layered", "matcher-deep", "wanderer", "stop-and-go"}}},
      {"anti-surfer",
       {{"surfer-basic", "surfer-gf", "surfer-knn", "surfer-flat"},
        {"surfer-matcher", "surfer-close", "champion"}}},
      {"coarse-bullets",
       {{"gf-basic", "knn-basic", "pendulum", "matcher", "surfer-basic"},
        {"wanderer", "stop-and-go"}}},
      {"fine-bullets",
       {{"knn-full", "surfer-gf", "surfer-knn", "melee-knn"},
        {"gf-layered", "matcher-deep", "champion"}}},
      {"recent-bullets", {{"surfer-basic", "surfer-flat", "gf-basic"}, {"surfer-close"}}},
      {"flattener",
       {{"knn-full", "surfer-gf", "surfer-knn", "knn-basic"}, {"gf-layered", "champion"}}},
      {"real-flattener",
       {{"gf-basic", "surfer-basic", "matcher", "surfer-flat"},
        {"matcher-deep", "surfer-matcher"}}},
      {"recent-flattener", {{"surfer-flat", "surfer-basic"}, {"surfer-close", "champion"}}},
  };
  if (by_model.contains(model.name)) return by_model.at(model.name);
  return by_model.at(model.role == Role::gun ? "knn" : "coarse-bullets");
}

std::vector<std::string> prior_opponents() {
  return {"see-saw",    "spinner",      "weaver",    "walls",      "walls-linear", "circler",
          "oscillator", "pendulum",     "orbiter",   "gambler",    "matcher",      "gf-basic",
          "knn-full",   "surfer-basic", "surfer-gf", "surfer-flat"};
}

}  // namespace epicycle::fit
