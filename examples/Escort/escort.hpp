// This is a team of two. The droid has no radar, and hunts the enemy that its leader reports.
#pragma once

#include <epicycle/circular.hpp>
#include <epicycle/script.hpp>
#include <sstream>

using namespace epicycle;

// The leader keeps its radar on one enemy, reports each scan, and drives to and fro to dodge.
class Leader : public ScriptedBot {
  Script run() override {
    target_ = 0;
    while (true) {
      co_await turn_to(self().radar_direction + 90);
      co_await forward(200);
      co_await back(200);
    }
  }

  void on_tick() override {
    intent().radar_turn_rate = rules::max_radar_turn_rate;
    for (const Scan& scan : tick().events.scans) {
      if (std::ranges::count(game().teammates, scan.id) > 0) continue;
      if (scan.id != target_ && target_ != 0 && tick().turn - seen_on_ < 10) continue;
      target_ = scan.id;
      seen_on_ = tick().turn;
      const double bearing = direction_of(scan.position - self().position);
      intent().radar_turn_rate = 2 * relative_angle(bearing - self().radar_direction);
      std::ostringstream text;
      text << tick().turn << ' ' << scan.id << ' ' << scan.position.x << ' ' << scan.position.y
           << ' ' << scan.direction << ' ' << scan.speed;
      intent().messages.push_back({.type = "Sighting", .text = text.str()});
    }
  }

  BotId target_ = 0;
  int seen_on_ = 0;
};

// The droid closes in on the enemy that was last reported, and fires at full power.
class Droid : public ScriptedBot {
  Script run() override {
    TrackedBot enemy;
    while (true) {
      co_await wait_until([&] { return listen(enemy); });
      const double range = distance(self().position, enemy.position);
      autopilot().turn_to(direction_of(enemy.position - self().position));
      autopilot().forward(range - 120);
      const Arc path = enemy.arc_from(tick().turn + 1, game().field);
      const Vec2 meeting = intercept(path, self().position, rules::bullet_speed(3)).position();
      autopilot().turn_gun_to(direction_of(meeting - self().position));
      if (range < 300 && std::abs(autopilot().gun_turn_remaining()) < 10) intent().firepower = 3;
    }
  }

  bool listen(TrackedBot& enemy) const {
    for (const TeamMessage& message : tick().events.messages) {
      // Server 1.1 also delivers an enemy's messages.
      if (std::ranges::count(game().teammates, message.peer) == 0) continue;
      Scan scan;
      int turn = 0;
      std::istringstream text(message.text);
      text >> turn >> scan.id >> scan.position.x >> scan.position.y >> scan.direction >> scan.speed;
      if (message.type != "Sighting" || !text) continue;
      enemy.update(scan, turn);
      return true;
    }
    return false;
  }
};
