#include "fit/exam.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace epicycle::fit {
namespace {

constexpr std::size_t recency_slot = 2 * feature_count;
constexpr std::size_t blur_slot = recency_slot + 1;
constexpr std::size_t sharpness_slot = recency_slot + 2;

// This share of each forecast is spread evenly, so that one wild answer cannot rule the fit.
constexpr double doubt = 0.2;

// A sharper view imitates the sparring guns better, and every other gun worse.
constexpr double sharpest = 2.5;

double mark(const Density& forecast, Span answer) {
  const double even = (answer.high - answer.low) / (2 * factor_limit);
  return std::log(doubt + (1 - doubt) * Cumulative(forecast).within(answer) / even);
}

// The slope of the mark against the vote in each bin, back through the sharpening and the blur.
Density vote_slope(const View& view, const Density& votes, const Density& forecast, Span answer) {
  const double even = (answer.high - answer.low) / (2 * factor_limit);
  const double right = Cumulative(forecast).within(answer);
  const double scale = (1 - doubt) / (doubt * even + (1 - doubt) * right) * view.sharpness;
  Density blurred = votes;
  blurred.blur(view.blur);

  Density slope;
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    const auto start = static_cast<double>(bin);
    const double inside = std::clamp(bin_position(answer.high) - start, 0.0, 1.0) -
                          std::clamp(bin_position(answer.low) - start, 0.0, 1.0);
    slope[bin] = static_cast<float>(scale * (inside - right) * forecast[bin] / blurred[bin]);
  }
  slope.blur(view.blur);  // A blur is its own transpose.
  return slope;
}

// Adds `pull` times the slope of the distance between two waves.
void add_distance_slope(const View& view, const Wave& a, const Wave& b, double pull,
                        Parameters& slope) {
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (a.features[i] == b.features[i]) continue;
    const auto [low, high] = std::minmax(a.features[i], b.features[i]);
    const View::Axis& axis = view.axes[i];
    const double near = view.coordinate(i, low);
    const double far = view.coordinate(i, high);
    // d(w x^e) / d(log e) = w x^e log(x^e).
    const auto bend = [&](double at) {
      return at * std::log(static_cast<float>(at / axis.weight));
    };
    slope[i] += pull * (far - near);
    slope[feature_count + i] += pull * (bend(far) - bend(near));
  }
  slope[recency_slot] +=
      pull * view.recency * View::log_age(std::max(a.shot_number - b.shot_number, 0));
}

void answer(const View& view, const Memory& memory, const Course& course, const Lesson& question,
            Marks& marks) {
  const std::vector<Memory::Neighbour> neighbours = memory.nearest(question.wave);
  const Density votes = memory.votes(question.wave, neighbours);
  const Density forecast = shape(view, votes);
  const double score = mark(forecast, question.answer);
  marks.score += score;
  if (neighbours.empty()) return;

  constexpr double nudge = 0.02;
  for (const auto& [slot, number] :
       {std::pair{blur_slot, &View::blur}, {sharpness_slot, &View::sharpness}}) {
    View nudged = view;
    nudged.*number *= std::exp(nudge);
    marks.slope[slot] += (mark(shape(nudged, votes), question.answer) - score) / nudge;
  }

  const Density slope = vote_slope(view, votes, forecast, question.answer);
  for (const Memory::Neighbour& neighbour : neighbours) {
    const Lesson& sample = course.samples[neighbour.serial];
    Density::Split split(from_share(question.wave, to_share(sample.wave, sample.answer.middle())));
    const double pull =
        -neighbour.weight * std::lerp(slope[split.bin], slope[split.bin + 1], split.upper);
    if (std::abs(pull) > 1e-4)
      add_distance_slope(view, question.wave, sample.wave, pull, marks.slope);
  }
}

}  // namespace

Parameters parameters_of(const View& view) {
  Parameters parameters{};
  for (std::size_t i = 0; i < feature_count; ++i) {
    parameters[i] = std::log(view.axes[i].weight);
    parameters[feature_count + i] = std::log(view.axes[i].exponent);
  }
  parameters[recency_slot] = std::log(view.recency);
  parameters[blur_slot] = std::log(view.blur);
  parameters[sharpness_slot] = std::log(view.sharpness);
  return parameters;
}

View view_of(const Parameters& parameters) {
  View view{.recency = std::exp(parameters[recency_slot]),
            .blur = std::exp(parameters[blur_slot]),
            .sharpness = std::min(std::exp(parameters[sharpness_slot]), sharpest)};
  for (std::size_t i = 0; i < feature_count; ++i) {
    view.axes[i] = {std::min(std::exp(parameters[i]), Memory::heaviest_axis),
                    std::exp(parameters[feature_count + i])};
  }
  return view;
}

Marks sit_exam(const View& view, Memory::Size size, const Course& course,
               std::size_t most_questions, std::size_t phase) {
  const std::size_t stride = 1 + course.questions.size() / most_questions;
  Memory memory(view, size);
  Marks marks;
  double asked = 0;
  for (std::size_t i = phase % stride; i < course.questions.size(); i += stride) {
    const Lesson& question = course.questions[i];
    while (memory.added() < course.samples.size() &&
           course.samples[memory.added()].time <= question.time) {
      const Lesson& sample = course.samples[memory.added()];
      memory.add(sample.wave, sample.answer.middle());
    }
    answer(view, memory, course, question, marks);
    ++asked;
  }
  marks.score /= std::max(asked, 1.0);
  for (double& slope : marks.slope) slope /= std::max(asked, 1.0);
  return marks;
}

}  // namespace epicycle::fit
