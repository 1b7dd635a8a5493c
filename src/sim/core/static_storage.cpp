#include "sim/core/static_storage.hpp"

#include <link.h>

#include <cstring>
#include <set>
#include <vector>

#include "sim/core/device.hpp"

namespace pitfalls_sim::static_storage {
namespace {

// The size of a variable is not known, so a pointer stands for just its first elements. A kernel
// that is given an array reads those.
constexpr std::size_t reach_of_pointer = 16;

struct Modules {
  std::vector<Segment> segments;
  Address load_offset = 0;

  Modules() { dl_iterate_phdr(add_module, this); }

  // The first module is the program.
  static int add_module(dl_phdr_info* module, std::size_t /*size*/, void* data) {
    Modules& self = *static_cast<Modules*>(data);
    const bool is_program = self.segments.empty();
    if (is_program) {
      self.load_offset = module->dlpi_addr;
    }
    for (int i = 0; i < module->dlpi_phnum; ++i) {
      const auto& header = module->dlpi_phdr[i];
      if (header.p_type == PT_LOAD) {
        self.segments.push_back({module->dlpi_addr + header.p_vaddr, header.p_memsz, is_program});
      }
    }
    return 0;
  }
};

struct HandedOver {
  std::set<Address> pointers;
};

}  // namespace

const Segment* segment_at(Address address) {
  for (const Segment& segment : lasting<Modules>().segments) {
    if (address - segment.begin < segment.size) {
      return &segment;
    }
  }
  return nullptr;
}

bool is_in_program(Address address) {
  const Segment* segment = segment_at(address);
  return segment != nullptr && segment->is_of_program;
}

Address load_offset() {
  return lasting<Modules>().load_offset;
}

bool is_hosts_own(Address address) {
  const std::set<Address>& pointers = lasting<HandedOver>().pointers;
  const auto nearest = pointers.upper_bound(address - reach_of_pointer);
  return nearest != pointers.end() && *nearest <= address;
}

void note_handed_over(const void* bytes, std::size_t size) {
  for (std::size_t offset = 0; offset + sizeof(Address) <= size; offset += sizeof(Address)) {
    Address pointer = 0;
    std::memcpy(&pointer, static_cast<const std::byte*>(bytes) + offset, sizeof pointer);
    if (is_in_program(pointer)) {
      lasting<HandedOver>().pointers.insert(pointer);
    }
  }
}

}  // namespace pitfalls_sim::static_storage
