// The program's code, constants and static variables.
//
// The host's and the device's lie side by side here, and device code uses many that nothing marks
// as the device's: string literals, tables of virtual functions, static variables in functions. So
// a kernel may touch any of it, unless the host has handed the device a pointer to that part.
#pragma once

#include "sim/core/region.hpp"

namespace pitfalls_sim::static_storage {

struct Segment {
  Address begin = 0;
  std::size_t size = 0;
  bool is_of_program = false;  ///< and not of one of its libraries
};

/// The segment that holds the address; else null.
const Segment* segment_at(Address address);

inline bool holds(Address address) {
  return segment_at(address) != nullptr;
}

bool is_in_program(Address address);

/// What has to be taken from an address in the program to get its address in the program's file.
Address load_offset();

/// To be told of bytes that go from the host to the device, in which it looks for pointers to the
/// host's static variables. Those that it is not told of pass for the device's own.
void note_handed_over(const void* bytes, std::size_t size);

/// Whether the host has handed over a pointer that the address may well have come from.
bool is_hosts_own(Address address);

}  // namespace pitfalls_sim::static_storage
