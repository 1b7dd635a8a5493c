// A grid side rounds down to zero, so the launch is refused.
// Sanitizer: memcheck
#include <cstdio>

#define PUPILS 96
#define QUESTIONS 24

struct Sheet {
  char answer[QUESTIONS];
  int mark;
};

__constant__ char key[QUESTIONS];

__global__ void markSheets(Sheet* sheets) {
  int pupil = blockIdx.x * blockDim.x + threadIdx.x;
  int question = blockIdx.y * blockDim.y + threadIdx.y;
  if (pupil < PUPILS && question < QUESTIONS && sheets[pupil].answer[question] == key[question]) {
    atomicAdd(&sheets[pupil].mark, 1);
  }
}

int main() {
  char hostKey[QUESTIONS];
  Sheet sheets[PUPILS] = {};
  for (int q = 0; q < QUESTIONS; q++) {
    hostKey[q] = 'a' + q % 4;
    for (int p = 0; p < PUPILS; p++) {
      sheets[p].answer[q] = 'a' + (q * (p + 1)) % 4;
    }
  }

  Sheet* devSheets;
  cudaMalloc(&devSheets, sizeof(sheets));
  cudaMemcpy(devSheets, sheets, sizeof(sheets), cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(key, hostKey, sizeof(hostKey));

  dim3 block(32, 32);
  dim3 grid(PUPILS / block.x, QUESTIONS / block.y);
  markSheets<<<grid, block>>>(devSheets);  // HERE
  cudaDeviceSynchronize();

  cudaMemcpy(sheets, devSheets, sizeof(sheets), cudaMemcpyDeviceToHost);
  cudaFree(devSheets);
  for (int p = 0; p < 4; p++) {
    printf("pupil %d: %d of %d\n", p, sheets[p].mark, QUESTIONS);
  }
  return 0;
}
