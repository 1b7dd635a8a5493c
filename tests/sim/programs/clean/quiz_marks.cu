// The fix of ignored_error/quiz_marks.cu.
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
  dim3 grid(PUPILS / block.x, (QUESTIONS + block.y - 1) / block.y);
  markSheets<<<grid, block>>>(devSheets);
  bool ok = cudaGetLastError() == cudaSuccess;
  cudaDeviceSynchronize();

  cudaMemcpy(sheets, devSheets, sizeof(sheets), cudaMemcpyDeviceToHost);
  cudaFree(devSheets);
  for (int p = 0; p < 4; p++) {
    printf("pupil %d: %d of %d\n", p, sheets[p].mark, QUESTIONS);
  }
  for (const Sheet& sheet : sheets) {
    int want = 0;
    for (int q = 0; q < QUESTIONS; q++) {
      want += sheet.answer[q] == hostKey[q];
    }
    ok = ok && sheet.mark == want;
  }
  printf("%s\n", ok ? "OK" : "WRONG");
  return 0;
}
