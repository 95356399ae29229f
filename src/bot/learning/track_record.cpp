#include "bot/learning/track_record.hpp"

#include <cstddef>

namespace epicycle {

void TrackRecord::MeanLevels::fade(double retention) {
  for (double& sum : sums) sum *= retention;
  weight *= retention;
}

void TrackRecord::MeanLevels::add(std::span<const Cells> levels, std::size_t cell,
                                  double its_weight) {
  sums.resize(levels.size());
  for (std::size_t m = 0; m < levels.size(); ++m) sums[m] += its_weight * levels[m][cell];
  weight += its_weight;
}

void TrackRecord::add(std::span<const Cells> levels, FactorRange reach, const Outcome& outcome) {
  seen_.fade(retention_);
  watched_.fade(retention_);
  if (outcome.seen) seen_.add(levels, bin_of(*outcome.seen) / 2, 1);
  // A random gun would put its bullet in a given cell with this chance, if it fired at us at all.
  const double chance_of_cell = outcome.relevance * 2 * bin_width / (reach.high - reach.low);
  for (const FactorRange range : outcome.watched) {
    for (std::size_t cell = bin_of(range.low) / 2; cell <= bin_of(range.high) / 2; ++cell) {
      watched_.add(levels, cell, chance_of_cell * overlap(cell, range & reach));
    }
  }
}

void TrackRecord::describe(std::size_t models, std::vector<float>& numbers) const {
  const auto append = [&](double number) { numbers.push_back(static_cast<float>(number)); };
  // The first few answers may be luck, so they move the scores only part of the way.
  const double trust = seen_.weight / (seen_.weight + 4);
  for (std::size_t m = 0; m < models; ++m) append(trust * (seen_.of(m) - watched_.of(m)));
  append(trust);
  // These two grow from 0 to 1 over a game, long after `trust` has.
  constexpr double many_answers = 100;
  append(seen_.weight / (seen_.weight + many_answers));
  append(watched_.weight / (watched_.weight + many_answers));
  append((seen_.weight + 1) / (seen_.weight + watched_.weight + 2));
}

}  // namespace epicycle
