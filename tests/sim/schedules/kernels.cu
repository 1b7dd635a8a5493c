#include "kernels.hpp"

namespace schedules {

__global__ void nothing() {}

__global__ void give_in() {
  __trap();
}

void launch_nothing(unsigned blocks, cudaStream_t stream) {
  nothing<<<blocks, 32, 0, stream>>>();
}

void launch_trap(cudaStream_t stream) {
  give_in<<<1, 1, 0, stream>>>();
}

}  // namespace schedules
