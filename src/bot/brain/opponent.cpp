#include "bot/brain/opponent.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "bot/movement/targeting.hpp"

namespace epicycle {
namespace {

// A gun is a menace of 1 if it hits as often as a random one, with bullets of this power.
constexpr double assumed_power = 2;

class SurferOutlook final : public Outlook {
 public:
  SurferOutlook(WaveSurfer& surfer, const Tick& tick, Vec2 next_position, bool is_surfing)
      : surfer_(surfer), tick_(tick), next_position_(next_position), is_surfing_(is_surfing) {}

  Vec2 position_on(int turn) const override {
    return is_surfing_ && turn > tick_.turn + 1 ? surfer_.position_on(tick_, turn) : next_position_;
  }
  Vec2 destination() const override { return surfer_.destination(tick_.self.position); }
  std::vector<float> shelter(const Flights& flights) const override {
    return is_surfing_ ? surfer_.shelter(flights.turn).savings(flights)
                       : std::vector<float>(flights.velocities.size());
  }
  void expect(const Flight& flight) override {
    if (is_surfing_) surfer_.expect(flight);
  }

 private:
  WaveSurfer& surfer_;
  const Tick& tick_;
  Vec2 next_position_;
  bool is_surfing_;
};

}  // namespace

Opponent::Opponent(const Settings& settings, const Game& game, BotId id, OpponentRecord& record,
                   Crossfire& crossfire)
    : settings_(settings),
      record_(record),
      enemy_(game, id, record.its_shots, record.our_shots),
      melee_watch_(settings.melee, enemy_, crossfire) {}

void Opponent::watch_in_duel(const News& news, const Track* track) {
  const Tick& tick = news.tick;
  duel_.update(news, track, is_shielding_);
  if (!enemy_.in_contact()) return;
  // How it aims at a bot that stands still says little of how it aims at one that surfs.
  surfer_.observe(tick, waves_.update(news, {.learns_from_bullets = !is_shielding_,
                                             .foresees = !is_shielding_}));
  has_duel_waves_ = true;

  const bool is_rammed =
      record_.ram_detector.update(settings_.surf, enemy_.motion(), tick.self.position);
  surfer_.set_fleeing(is_rammed);
  if (gun_.will_price_shadows(tick)) surfer_.keep_choices();
  is_shielding_ = shield_policy_.update(tick, shield_, is_rammed);
}

void Opponent::watch_in_melee(const News& news, const Track* track, std::span<const Tick> relayed,
                              const KnownBots& known) {
  const Tick& tick = news.tick;
  is_shielding_ = false;
  melee_watch_.update(news, track, relayed);
  if (!enemy_.in_contact()) return;

  EnemyWaves::Context context{.friendly_bullets = known.friendly_bullets,
                              .learns_from_visits = melee_watch_.is_locked()};
  news.for_each_hit([&](const BulletHit& hit) {
    if (hit.bullet.owner == enemy_.id()) record_.melee_hit_rate.add_hit();
  });
  if (const Wave* wave = enemy_.incoming().fired()) {
    context.targeting = targeting_of(settings_.melee, *wave, enemy_.id(), known);
    record_.melee_hit_rate.add_shot(wave->range, wave->power, context.targeting.aimed_at_us);
  }
  surfer_.observe(tick, waves_.update(news, context));
}

void Opponent::use_spare_time() {
  waves_.learn();
  if (std::exchange(has_duel_waves_, false)) {
    gun_.learn();
    if (!is_shielding_) waves_.prepare();
  }
  enemy_.prepare();
}

void Opponent::work_gun(const Scene& scene, Vec2 next_position, Intent& intent) {
  SurferOutlook outlook(surfer_, scene.tick, next_position,
                        settings_.movement.mode == MovementMode::surf);
  gun_.work(scene.tick, *scene.target, outlook, scene.random, intent);
}

double Opponent::menace() const {
  const double force = cost_of_hit(enemy_.last_power()) / cost_of_hit(assumed_power);
  return std::pow(record_.melee_hit_rate.skill(), settings_.risk.skill_exponent) * force;
}

}  // namespace epicycle
