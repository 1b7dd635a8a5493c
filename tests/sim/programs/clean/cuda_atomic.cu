// cuda::atomic and cuda::atomic_ref, with release and acquire ordering the plain accesses.
// Architecture: 70
#include <cuda/atomic>

#include "show.cuh"

template <class T>
using DeviceRef = cuda::atomic_ref<T, cuda::thread_scope_device>;

struct Cells {
  int count, highest, product_of_signs;
  unsigned long long bits;
  float halves;
  int message, is_sent, received;
};

__device__ Cells cells;
__device__ cuda::atomic<int, cuda::thread_scope_device> blocks_seen;

__global__ void update() {
  __shared__ int in_block;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x == 0) {
    in_block = 0;
    ++blocks_seen;
  }
  __syncthreads();
  cuda::atomic_ref<int, cuda::thread_scope_block>(in_block).fetch_add(1,
                                                                      cuda::memory_order_relaxed);
  __syncthreads();
  if (threadIdx.x == 0) {
    DeviceRef<int>(cells.count) += in_block;
  }

  DeviceRef<int>(cells.highest).fetch_max(thread % 77);
  DeviceRef<unsigned long long>(cells.bits).fetch_or(1ULL << thread % 50);
  DeviceRef<float>(cells.halves).fetch_add(0.5F);

  const DeviceRef<int> product(cells.product_of_signs);
  int seen = product.load(cuda::memory_order_relaxed);
  while (!product.compare_exchange_weak(seen, seen == 0 ? -1 : -seen)) {
  }
}

__global__ void hand_over() {
  const DeviceRef<int> is_sent(cells.is_sent);
  if (blockIdx.x == 1) {
    cells.message = 42;
    is_sent.store(1, cuda::memory_order_release);
  } else {
    while (is_sent.load(cuda::memory_order_acquire) == 0) {
    }
    cells.received = cells.message;
  }
}

__global__ void report() {
  SHOW(cells.count, cells.highest, cells.product_of_signs, cells.bits, cells.halves,
       cells.received);
  SHOW(blocks_seen.exchange(9));
  SHOW(blocks_seen.load());
}

int main() {
  update<<<3, 45>>>();
  hand_over<<<2, 1>>>();
  report<<<1, 1>>>();
  return finish();
}
