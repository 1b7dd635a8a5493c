#include "check/this_case.hpp"

#include "check/inputs.hpp"

namespace check {
namespace {

constexpr std::size_t widest_load = 32;
constexpr std::size_t fewest_for_wide_loads = 16;

// Code with a path for aligned pointers has to be tried on both paths, and with one pointer of each
// kind. Taken one, two or three at a time, these soon give those mixes: x is shifted, and - is not.
constexpr std::string_view turns_of_long_arrays = "x--xxx--xxx-x";

// All of 1 to places - 1. The one halfway comes last, as it suits loads of 16 bytes.
std::size_t nth_step(std::size_t n, std::size_t places) {
  if (n == places - 2) {
    return places / 2;
  }
  return n + 1 < places / 2 ? n + 1 : n + 2;
}

}  // namespace

CaseState& this_case() {
  static CaseState state;
  return state;
}

void begin_case(std::string_view name, bool is_first) {
  reseed_for_case(name);
  this_case() = {};
  this_case().keeps_arrays_aligned = is_first;
  this_case().stride = 1 + 2 * random_integer(0, widest_load / 2 - 1);
}

std::size_t next_offset(std::size_t elements, std::size_t alignment) {
  CaseState& state = this_case();
  const std::size_t places = widest_load / alignment;
  if (state.keeps_arrays_aligned || elements == 0 || places < 2) {
    return 0;
  }
  std::size_t step = 0;
  if (elements < fewest_for_wide_loads) {
    step = ++state.short_arrays;
  } else if (turns_of_long_arrays[state.long_arrays++ % turns_of_long_arrays.size()] == 'x') {
    step = nth_step(state.shifted_long_arrays++ % (places - 1), places);
  }
  const std::size_t offset = step * state.stride % places * alignment;
  state.has_shifted_an_array |= offset != 0;
  return offset;
}

}  // namespace check
