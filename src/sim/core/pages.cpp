#include "sim/core/pages.hpp"

#include <sys/mman.h>

#include "sim/core/device.hpp"

namespace pitfalls_sim {

Address map_pages(std::size_t size) {
  void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) {
    give_up("this machine refuses the simulator the address space that it needs");
  }
  return address_of(pages);
}

void unmap_pages(Address begin, std::size_t size) {
  munmap(bytes_at(begin), size);
}

void prefer_large_pages(Address begin, std::size_t size) {
  if (size >= large_page) {
    madvise(bytes_at(begin), size, MADV_HUGEPAGE);
  }
}

void discard_pages(Address begin, std::size_t size) {
  madvise(bytes_at(begin), size, MADV_DONTNEED);
}

}  // namespace pitfalls_sim
