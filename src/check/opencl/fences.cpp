#include "check/opencl/fences.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstring>

#include "check/expect.hpp"
#include "check/opencl/driver.hpp"
#include "check/opencl/stand_ins.hpp"

namespace check::opencl {
namespace {

constexpr std::size_t alignment = sizeof(cl_double16);
// A slot is room for a buffer, and then a fence of the same size. It is a multiple of any page.
constexpr std::size_t room = std::size_t{64} << 10;
constexpr std::size_t slot_count = 64;

struct Slot {
  std::atomic<bool> is_taken = false;
  std::size_t bytes = 0;
};

std::array<Slot, slot_count> slots;
char* arena = nullptr;
std::atomic<std::size_t> overrun_buffer_bytes = 0;
struct sigaction earlier_action;

// The access is tried again on return: with the fence open, or else under the earlier handler.
void on_fault(int signal, siginfo_t* info, void* /*context*/) {
  const std::size_t slot =
      (reinterpret_cast<std::uintptr_t>(info->si_addr) - reinterpret_cast<std::uintptr_t>(arena)) /
      (2 * room);
  if (slot < slot_count &&
      mprotect(arena + slot * 2 * room, 2 * room, PROT_READ | PROT_WRITE) == 0) {
    overrun_buffer_bytes = slots[slot].bytes;
  } else {
    sigaction(signal, &earlier_action, nullptr);
  }
}

class Fences : public Active<Fences> {
 public:
  Fences() {
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSEGV, &action, &earlier_action);
  }
  ~Fences() { sigaction(SIGSEGV, &earlier_action, nullptr); }
};

bool has_arena() {
  if (arena == nullptr) {
    void* made =
        mmap(nullptr, slot_count * 2 * room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    arena = made == MAP_FAILED ? nullptr : static_cast<char*>(made);
  }
  return arena != nullptr;
}

void CL_CALLBACK vacate(cl_mem /*buffer*/, void* slot) {
  static_cast<Slot*>(slot)->is_taken = false;
}

}  // namespace

void expect_inside_buffers(const std::function<void()>& work) {
  if (pitfalls::opencl::is_gpu(pitfalls::opencl::device()) || !has_arena()) {
    work();
    return;
  }
  overrun_buffer_bytes = 0;
  const Fences fences;
  work();
  expect(overrun_buffer_bytes == 0,
         "A kernel read or wrote past the end of a buffer of " +
             counted(overrun_buffer_bytes.load(), "byte") + ".",
         {cause("there are more work-items than elements and no bounds guard, or a load is wider "
                "than the last element")});
}

cl_mem create_fenced(cl_context context, cl_mem_flags flags, std::size_t bytes, const void* host,
                     unsigned char filler, cl_int* code) {
  if (Fences::get() == nullptr || bytes > room) {
    return nullptr;
  }
  auto* slot = std::find_if(slots.begin(), slots.end(),
                            [](Slot& candidate) { return !candidate.is_taken.exchange(true); });
  if (slot == slots.end()) {
    return nullptr;
  }
  slot->bytes = bytes;
  char* fence = arena + (slot - slots.begin()) * 2 * room + room;
  char* start = fence - (bytes + alignment - 1) / alignment * alignment;
  cl_mem buffer = nullptr;
  if (mprotect(fence - room, room, PROT_READ | PROT_WRITE) == 0 &&
      mprotect(fence, room, PROT_NONE) == 0) {
    std::memset(start, filler, fence - start);
    if (host != nullptr) {
      std::memcpy(start, host, bytes);
    }
    flags &= ~cl_mem_flags{CL_MEM_COPY_HOST_PTR | CL_MEM_ALLOC_HOST_PTR};
    buffer = __real_clCreateBuffer(context, flags | CL_MEM_USE_HOST_PTR, bytes, start, code);
  }
  if (buffer == nullptr) {
    slot->is_taken = false;
  } else {
    clSetMemObjectDestructorCallback(buffer, vacate, slot);
  }
  return buffer;
}

}  // namespace check::opencl
