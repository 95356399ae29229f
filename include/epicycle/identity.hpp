// What a bot tells a server about itself when it joins: its name, authors, team and colours.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace epicycle {

/// An InitialPosition is where a bot asks to start. A server uses it only if it was started with
/// initial positions enabled.
struct InitialPosition {
  std::optional<double> x{};
  std::optional<double> y{};
  std::optional<double> direction{};
};

/// Bots that give the same `id` play as one team.
struct TeamIdentity {
  int id = 0;
  std::string name{};
  std::string version{};
};

/// The colours in which the GUI paints a bot. Each is `#RRGGBB` or `#RGB`; a name such as `red` is
/// not accepted.
struct Colors {
  std::string body = "#2EA8FF";
  std::string turret = "#A8E0FF";
  std::string gun = "#F1FAEE";
  std::string radar = "#E9C46A";
  std::string tracks = "#8FA3B8";
  std::string bullet = "#FFD166";
  std::string scan = "#A8DADC";
};

/// An Identity describes a bot to the server. It needs a name, a version and an author, and the
/// rest may be empty. The client warns of any part that is longer than the protocol allows.
struct Identity {
  std::string name{};
  std::string version{};
  std::vector<std::string> authors{};
  std::string description{};
  std::string homepage{};
  std::vector<std::string> country_codes{};
  std::vector<std::string> game_types{};
  std::string platform{};
  std::string programming_language{};
  std::optional<InitialPosition> initial_position{};
  std::optional<TeamIdentity> team{};
  /// A droid has more energy and no radar.
  bool is_droid = false;
  Colors colors{};
};

}  // namespace epicycle
