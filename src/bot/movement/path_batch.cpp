#include "bot/movement/path_batch.hpp"

namespace epicycle {

simd::Ring ring_of(const Wave& wave, int turn) {
  const auto single = [](double value) { return static_cast<float>(value); };
  return {single(wave.source.x), single(wave.source.y),  single(wave.axis.x),
          single(wave.axis.y),   single(wave.speed),     single(wave.radius(turn)),
          single(1 / wave.unit), single(wave.reach.low), single(wave.reach.high)};
}

PathBatch::PathBatch(const SurfSettings& settings, const PathProblem& problem)
    : problem_(problem), lateral_fraction_(static_cast<float>(settings.lateral_fraction)) {
  for (std::size_t i = 0; i < problem.hazards.size(); ++i) {
    rings_[i] = ring_of(problem.hazards[i].threat->wave, problem.start.turn);
  }
  constexpr std::size_t usual_blocks = 32;
  blocks_.reserve(usual_blocks);
}

void PathBatch::add(const Walk& from, const Leg& leg) {
  if (size_ == blocks_.size() * lanes) blocks_.emplace_back();
  simd::PathBlock& block = blocks_[size_ / lanes];
  const std::size_t lane = size_++ % lanes;
  // A lane that is not used is at its end from the start.
  if (lane == 0) block.end_turn = {};
  const auto set = [lane](simd::Lanes& all, double value) {
    all[lane] = static_cast<float>(value);
  };
  const PredictedBot& bot = from.bot;
  const Vec2 way = problem_.pilots[leg.pilot].way();
  const int origin = problem_.start.turn;
  set(block.x, bot.position.x);
  set(block.y, bot.position.y);
  set(block.heading_x, bot.heading.x);
  set(block.heading_y, bot.heading.y);
  set(block.speed, bot.speed);
  set(block.turn, bot.turn - origin);
  set(block.way_x, way.x);
  set(block.way_y, way.y);
  set(block.start_turn, leg.drives_first ? 0 : leg.switch_turn - origin);
  set(block.stop_turn, (leg.drives_first ? leg.switch_turn : leg.end_turn) - origin);
  set(block.end_turn, leg.end_turn - origin);
  for (std::size_t i = 0; i < problem_.hazards.size(); ++i) {
    set(block.swept[i].low, from.swept[i].low);
    set(block.swept[i].high, from.swept[i].high);
  }
}

void PathBatch::drive(std::optional<std::size_t> until, const simd::Kernels& kernels) {
  kernels.drive({problem_.pilots.front().ground(),
                 {rings_.data(), problem_.hazards.size()},
                 until ? &rings_[*until] : nullptr,
                 {blocks_.data(), (size_ + lanes - 1) / lanes},
                 lateral_fraction_});
}

PredictedBot PathBatch::bot(std::size_t place) const {
  const simd::PathBlock& block = blocks_[place / lanes];
  const std::size_t lane = place % lanes;
  return {{block.x[lane], block.y[lane]},
          {block.heading_x[lane], block.heading_y[lane]},
          block.speed[lane],
          problem_.start.turn + static_cast<int>(block.turn[lane])};
}

}  // namespace epicycle
