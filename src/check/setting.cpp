#include "check/setting.hpp"

#include <cstdlib>
#include <string>

#include "check/backend.hpp"

namespace check {
namespace {

std::uint64_t seeds_done = 0;

std::uint64_t number_in(const char* variable, std::uint64_t otherwise) {
  const char* text = std::getenv(variable);
  return text == nullptr ? otherwise : std::stoull(text);
}

}  // namespace

std::uint64_t seed() {
  return number_in("PITFALLS_SEED", 1) + seeds_done;
}

bool advance_seed() {
  return ++seeds_done < number_in("PITFALLS_SEED_COUNT", 1);
}

std::uint64_t memory_limit_mb() {
  return number_in("PITFALLS_MEMORY_LIMIT", default_memory_limit_mb);
}

std::uint64_t time_limit_seconds() {
  return number_in("PITFALLS_TIME_LIMIT", 30);
}

bool on_gpu() {
  static const bool is_gpu = backend::open().is_gpu;
  return is_gpu;
}

bool on_simulator() {
  static const bool is_simulated = backend::open().simulator != nullptr;
  return is_simulated;
}

bool under_sanitizer() {
  return std::getenv("PITFALLS_UNDER_SANITIZER") != nullptr;
}

}  // namespace check
