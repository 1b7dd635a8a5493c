// No finding: accesses ordered by a fence and an atomic or volatile flag, also by way of a barrier.
#include "show.cuh"

constexpr int threads = 64;

struct Mailbox {
  int letters[threads];
  int flag;
};

struct ByAtomic {
  __device__ static void raise(int* flag) { atomicExch(flag, 1); }
  __device__ static bool is_raised(int* flag) { return atomicOr(flag, 0) != 0; }
};

struct ByVolatile {
  __device__ static void raise(volatile int* flag) { *flag = 1; }
  __device__ static bool is_raised(const volatile int* flag) { return *flag != 0; }
};

template <class Flag>
__global__ void thread_to_thread(Mailbox* box) {
  if (blockIdx.x == 1) {
    box->letters[0] = 42;
    __threadfence();
    Flag::raise(&box->flag);
  } else {
    while (!Flag::is_raised(&box->flag)) {
    }
    __threadfence();
    SHOW(box->letters[0]);
  }
}

// One thread of each block handles the flag for all the others.
template <class Flag>
__global__ void block_to_block(Mailbox* box) {
  if (blockIdx.x == 1) {
    box->letters[threadIdx.x] = threadIdx.x / 16;
    __syncthreads();
    if (threadIdx.x == 0) {
      __threadfence();
      Flag::raise(&box->flag);
    }
  } else {
    if (threadIdx.x == 0) {
      while (!Flag::is_raised(&box->flag)) {
      }
      __threadfence();
    }
    __syncthreads();
    SHOW_THREADS(box->letters[threads - 1 - threadIdx.x]);
  }
}

int main() {
  Mailbox* boxes = nullptr;
  cudaMalloc(&boxes, 4 * sizeof(Mailbox));
  cudaMemset(boxes, 0, 4 * sizeof(Mailbox));
  thread_to_thread<ByAtomic><<<2, 1>>>(boxes);
  thread_to_thread<ByVolatile><<<2, 1>>>(boxes + 1);
  block_to_block<ByAtomic><<<2, threads>>>(boxes + 2);
  block_to_block<ByVolatile><<<2, threads>>>(boxes + 3);
  cudaFree(boxes);
  return finish();
}
