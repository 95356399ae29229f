// Usage: epicycle-examples RECORDING
//
// Writes the examples of a recorded battle, whose first bot is ours, to standard output for the
// trainer. Each network has a line of JSON that describes its examples, and then the examples as
// 32-bit floats: how much of the answer lies in each cell, the context, and the channels.
#include <cstdio>
#include <exception>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>

#include "bot/models/table.hpp"
#include "train/examples.hpp"

namespace epicycle::train {
namespace {

void write_floats(std::span<const float> numbers) {
  if (std::fwrite(numbers.data(), sizeof(float), numbers.size(), stdout) != numbers.size())
    throw std::runtime_error("cannot write the examples");
}

void write_examples(const ModelSpec& network, const std::string& opponent,
                    std::span<const Example> examples) {
  const nlohmann::json header{{"role", network.role == Role::gun ? "gun" : "danger"},
                              {"opponent", opponent},
                              {"models", network.above},
                              {"features", feature_names()},
                              {"examples", examples.size()},
                              {"context", examples.front().inputs.context.size()},
                              {"channels", examples.front().inputs.channels.size()}};
  std::cout << header << '\n';
  for (const auto& [role, wave, inputs, answer] : examples) {
    // The answer is measured in widths of the target, so that close waves do not weigh more.
    const double target_widths_per_cell = bin_width / wave.half_width();
    Cells covered;
    for (std::size_t cell = 0; cell < cell_count; ++cell)
      covered[cell] = static_cast<float>(overlap(cell, answer) * target_widths_per_cell);
    write_floats(covered);
    write_floats(inputs.context);
    for (const Cells& channel : inputs.channels) write_floats(channel);
  }
}

void run(const char* recording) {
  std::ifstream file(recording, std::ios::binary);
  const std::vector<arena::RecordedBot> bots = arena::read_recorded_bots(file);
  if (bots.size() < 2) throw std::runtime_error("the recording has no opponent");
  const auto examples = examples_of(bots);
  for (const ModelSpec& model : model_table()) {
    if (model.learns_from == LearnsFrom::other_models && examples.contains(model.role))
      write_examples(model, bots.back().name, examples.at(model.role));
  }
}

}  // namespace
}  // namespace epicycle::train

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("give one recording, or use scripts/train");
  epicycle::train::run(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "epicycle-examples: %s\n", error.what());
  return 1;
}
