// Shared bins take atomic adds while still being cleared.
// Sanitizer: racecheck
#include <cstdio>

const int SECTORS = 36;
const int STATIONS = 5;
const int READINGS = 600;

__global__ void windRose(const int* bearing, const float* speed, float* rose) {
  __shared__ float sector[SECTORS];
  const int tid = threadIdx.y * blockDim.x + threadIdx.x;
  const int threads = blockDim.x * blockDim.y;
  const int first = blockIdx.x * READINGS;

  if (tid < SECTORS) {
    sector[tid] = 0.0f;  // HERE
  }

  for (int i = tid; i < READINGS; i += threads) {
    int s = bearing[first + i] / 10;
    atomicAdd(&sector[s], speed[first + i]);  // HERE
  }
  __syncthreads();

  if (tid < SECTORS) {
    rose[blockIdx.x * SECTORS + tid] = sector[tid];
  }
}

int main() {
  int* bearing;
  float *speed, *rose;
  cudaMallocManaged(&bearing, STATIONS * READINGS * sizeof(int));
  cudaMallocManaged(&speed, STATIONS * READINGS * sizeof(float));
  cudaMallocManaged(&rose, STATIONS * SECTORS * sizeof(float));
  for (int i = 0; i < STATIONS * READINGS; i++) {
    bearing[i] = (i * 47) % 360;
    speed[i] = 0.5f * (i % 9);
  }

  windRose<<<STATIONS, dim3(32, 4)>>>(bearing, speed, rose);
  cudaDeviceSynchronize();

  for (int s = 0; s < STATIONS; s++) {
    printf("station %d: north %.1f\n", s, rose[s * SECTORS]);
  }

  cudaFree(bearing);
  cudaFree(speed);
  cudaFree(rose);
  return 0;
}
