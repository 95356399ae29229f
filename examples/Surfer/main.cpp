#include <epicycle/program.hpp>

#include "surfer.hpp"

int main() {
  Surfer bot;
  return run_program(bot);
}
