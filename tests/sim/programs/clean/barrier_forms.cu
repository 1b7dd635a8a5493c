// The __syncthreads family and __syncwarp, in loops, functions, macros and uniform branches.
// Architecture: 70
#include "show.cuh"

#define PASS_ON(cells, value)                          \
  do {                                                 \
    (cells)[threadIdx.x] = (value);                    \
    __syncthreads();                                   \
    (value) = (cells)[(threadIdx.x + 1) % blockDim.x]; \
    ::__syncthreads();                                 \
  } while (false)

template <int Low, int High>
__device__ bool is_between(int value) {
  return Low <= value && value < High;
}

__global__ void counting() {
  const int thread = threadIdx.x;
  SHOW_THREADS(__syncthreads_count(thread % 3));
  SHOW_THREADS(__syncthreads_count(is_between<30, 35>(thread)));
  SHOW_THREADS(__syncthreads_and(thread + 1) != 0);
  SHOW_THREADS(__syncthreads_and(thread != 39) != 0);
  SHOW_THREADS(__syncthreads_or(thread == 39) != 0);
  SHOW_THREADS(__syncthreads_or(0) != 0);

  int rounds = 0;
  for (int left = thread; __syncthreads_or(left > 0); left /= 2) {
    ++rounds;
  }
  SHOW_THREADS(rounds);
}

__global__ void in_branches(int steps) {
  __shared__ int cells[40];
  int value = threadIdx.x;
  for (int step = 0; step < steps; ++step) {
    if (step % 2 == 0) {
      PASS_ON(cells, value);
    } else {
      value += 100;
      PASS_ON(cells, value);
    }
  }
  SHOW_THREADS(value);
}

// The compiler may copy the barrier into both arms of the branch. It is still one barrier.
__global__ void between_like_branches() {
  __shared__ int cells[40];
  const bool is_writer = threadIdx.x < 20;
  if (is_writer) {
    cells[threadIdx.x] = 2 * threadIdx.x;
  }
  __syncthreads();
  int got = -1;
  if (!is_writer) {
    got = cells[threadIdx.x - 20];
  }
  SHOW_THREADS(got);
}

__global__ void within_warps() {
  __shared__ int cells[64];
  const unsigned thread = threadIdx.x;
  cells[thread] = thread;
  __syncwarp();
  int got = cells[thread ^ 31];
  __syncwarp();

  // The two halves of a warp meet apart, and the two arms of a branch meet each other.
  cells[thread] = got;
  __syncwarp(thread % 32 < 16 ? 0x0000FFFF : 0xFFFF0000);
  got = cells[thread ^ 15];
  __syncwarp();
  if (thread % 2 == 0) {
    cells[thread] = got + 100;
    __syncwarp();
  } else {
    __syncwarp();
    got = cells[thread - 1];
  }
  SHOW_THREADS(got);
}

int main() {
  counting<<<1, 40>>>();
  in_branches<<<1, 40>>>(3);
  between_like_branches<<<1, 40>>>();
  within_warps<<<1, 64>>>();
  return finish();
}
