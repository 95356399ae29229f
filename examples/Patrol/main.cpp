#include <epicycle/program.hpp>

#include "patrol.hpp"

int main() {
  Patrol bot;
  return run_program(bot);
}
