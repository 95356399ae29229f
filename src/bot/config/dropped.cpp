#include "bot/config/dropped.hpp"

#include <string_view>

namespace epicycle {

std::vector<SettingSpec> dropped_settings() {
  using enum SettingSpec::Kind;
  const auto dropped = [](std::string_view key, SettingSpec::Kind kind, double default_value,
                          double minimum, double maximum, std::string_view reason) {
    return SettingSpec{.key = key,
                       .kind = kind,
                       .default_value = default_value,
                       .minimum = minimum,
                       .maximum = maximum,
                       .meaning = reason,
                       .is_advanced = true,
                       .is_dropped = true};
  };
  constexpr std::string_view silence =
      "This key is dropped, since the bot no longer holds its fire to save energy.";
  constexpr std::string_view volley =
      "This key is dropped with the volley, which exploited a scoring that ended with server 1.4.";
  constexpr std::string_view mixture =
      "This key is dropped, since a neural network now combines the danger models.";
  constexpr std::string_view random_gun =
      "This key is dropped with the random gun, which won no points.";
  return {
      dropped("danger.agreement", number, 0.7, 0, 1, mixture),
      dropped("danger.kept_bullets", integer, 400, 10, 2000, mixture),
      dropped("danger.prior_strength", number, 7, 0.1, 100, mixture),
      dropped("danger.refinements", integer, 2, 1, 10, mixture),
      dropped("danger.retention", number, 0.998, 0.9, 1, mixture),
      dropped("gun.random", flag, 1, 0, 1, random_gun),
      dropped("gun.random_spread", number, 0.5, 0.05, 2, random_gun),
      dropped("power.silence_cost", number, 0.5, 0, 10, silence),
      dropped("team.volley", flag, 1, 0, 1, volley),
      dropped("volley.weak_ratio", number, 0.15, 0, 1, volley),
      dropped("volley.safe_energy", number, 40, 0, 100, volley),
      dropped("volley.least_success", number, 0.25, 0, 1, volley),
      dropped("volley.prior_successes", integer, 2, 1, 20, volley),
      dropped("volley.widest_lead", number, 30, 0, 100, volley),
      dropped("volley.lowest_floor", number, 8, 1, 15, volley),
      dropped("volley.highest_floor", number, 30, 15, 100, volley),
      dropped("volley.help_energy", number, 45, 0, 120, volley),
      dropped("volley.least_damage", number, 1.5, 0.4, 10, volley),
      dropped("volley.ripe_energy", number, 14, 1, 16, volley),
      dropped("volley.standing_range", number, 400, 50, 1000, volley),
      dropped("volley.moving_range", number, 200, 50, 1000, volley),
      dropped("volley.cooling_turns", integer, 3, 1, 16, volley),
      dropped("volley.notice_turns", integer, 5, 2, 20, volley),
      dropped("volley.spare_turns", integer, 2, 0, 10, volley),
      dropped("volley.swap_distance", number, 60, 0, 500, volley),
  };
}

}  // namespace epicycle
