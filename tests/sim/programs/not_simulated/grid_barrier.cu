// A barrier for all the blocks of a grid takes a cooperative launch.
// Says: a barrier across the grid
#include <cooperative_groups.h>

__global__ void wait_for_all() {
  cooperative_groups::this_grid().sync();  // HERE
}

int main() {
  wait_for_all<<<2, 32>>>();
  return cudaDeviceSynchronize();
}
