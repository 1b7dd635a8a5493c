// Plain accesses under a lock are ordered.
// Architecture: 70
#include "show.cuh"

struct SpinLock {
  int is_held;

  __device__ void lock() {
    while (atomicCAS(&is_held, 0, 1) != 0) {
    }
    __threadfence();
  }

  __device__ void unlock() {
    __threadfence();
    atomicExch(&is_held, 0);
  }
};

struct TicketLock {
  unsigned next;
  volatile unsigned serving;

  __device__ void lock() {
    const unsigned ticket = atomicAdd(&next, 1);
    while (serving != ticket) {
    }
    __threadfence();
  }

  __device__ void unlock() {
    const unsigned following = serving + 1;
    __threadfence();
    serving = following;
  }
};

__device__ SpinLock spin_lock;
__device__ TicketLock ticket_lock;
__device__ int under_spin_lock, under_ticket_lock;

// The threads of a block share a lock of their own, and then its first takes the grid's.
__global__ void add_up() {
  __shared__ SpinLock block_lock;
  __shared__ int in_block;
  if (threadIdx.x == 0) {
    block_lock.is_held = 0;
    in_block = 0;
  }
  __syncthreads();
  block_lock.lock();
  in_block += threadIdx.x;
  block_lock.unlock();
  __syncthreads();

  if (threadIdx.x == 0) {
    spin_lock.lock();
    under_spin_lock += in_block;
    spin_lock.unlock();
  }
  if (threadIdx.x % 16 == 0) {
    ticket_lock.lock();
    under_ticket_lock += 1;
    ticket_lock.unlock();
  }
}

__global__ void report() {
  SHOW(under_spin_lock, under_ticket_lock);
}

int main() {
  add_up<<<6, 48>>>();
  report<<<1, 1>>>();
  return finish();
}
