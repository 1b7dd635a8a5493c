// No finding: a thread that has ended counts as arrived, at a barrier and in a warp's mask.
// Architecture: 70
#include "show.cuh"

__global__ void reverse(unsigned count) {
  __shared__ int cells[128];
  if (threadIdx.x >= count) {
    return;
  }
  cells[threadIdx.x] = threadIdx.x;
  __syncthreads();
  const int mirrored = cells[count - 1 - threadIdx.x];
  const int arrived = __syncthreads_count(1);
  __syncwarp();
  const unsigned lanes = __ballot_sync(0xFFFFFFFF, 1);
  if (threadIdx.x == count - 1) {
    SHOW(mirrored, cells[count - 1], arrived, lanes);
  }
}

// Half of the threads leave after each round.
__global__ void shrinking_sum() {
  __shared__ int cells[128];
  cells[threadIdx.x] = threadIdx.x;
  for (unsigned half = 64; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x >= half) {
      return;
    }
    cells[threadIdx.x] += cells[threadIdx.x + half];
  }
  SHOW(cells[0]);
}

int main() {
  reverse<<<1, 128>>>(64);
  reverse<<<1, 128>>>(45);
  shrinking_sum<<<1, 128>>>();
  return finish();
}
