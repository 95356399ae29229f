// This bot drives from post to post round the field, and stops to shoot at whatever it sees.
#pragma once

#include <epicycle/script.hpp>

using namespace epicycle;

class Patrol : public ScriptedBot {
  Script run() override {
    const double right = game().field.width - 100;
    const double top = game().field.height - 100;
    const Vec2 posts[] = {{100, 100}, {right, 100}, {right, top}, {100, top}};
    autopilot().turn_radar(INFINITY);  // With no co_await, an order goes on in the background.
    while (true) {
      for (const Vec2 post : posts) co_await walk_to(post);
    }
  }

  Script walk_to(Vec2 post) {
    co_await turn_to(direction_of(post - self().position));
    co_await forward(distance(self().position, post));
  }

  Script react() override {
    if (tick().events.scans.empty() || self().gun_heat > 0) co_return;
    const Vec2 enemy = tick().events.scans.front().position;
    autopilot().stop();
    co_await turn_gun_to(direction_of(enemy - self().position));
    co_await fire(2);
    autopilot().resume();
  }
};
