#include "check/backend.hpp"

namespace check::backend {

bool owns(const void* memory, std::size_t bytes) {
  const MemoryKind kind = kind_at_both_ends(memory, bytes);
  return kind == MemoryKind::device || kind == MemoryKind::managed;
}

}  // namespace check::backend
