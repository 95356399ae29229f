#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "arena/recording/reader.hpp"

namespace epicycle::arena {

/// A whole recording, in memory.
struct Reading {
  explicit Reading(const std::string& bytes) {
    std::istringstream stream(bytes);
    overview = read_recording(stream, [this](const Round& round, const Overview& /*so_far*/) {
      rounds.push_back(round);
      return true;
    });
  }

  Overview overview;
  std::vector<Round> rounds;
};

}  // namespace epicycle::arena
