// Bin number reaches 63 in a shared table with 32 bins.
// Sanitizer: memcheck
#include <stdio.h>
#include <stdlib.h>

#define BINS 32
#define THREADS 64
#define BLOCKS 4
#define PIXELS 8192

__global__ void count_shades(const unsigned char* pixels, unsigned* counts) {
  __shared__ unsigned short mine[BINS * THREADS];
  int t = threadIdx.x;
  for (int b = 0; b < BINS; b++) {
    mine[b * THREADS + t] = 0;
  }

  for (int i = blockIdx.x * THREADS + t; i < PIXELS; i += BLOCKS * THREADS) {
    int shade = (pixels[i] / 4) & 63;
    mine[shade * THREADS + t] += 1;  // HERE
  }
  __syncthreads();

  if (t < BINS) {
    unsigned total = 0;
    for (int k = 0; k < THREADS; k++) {
      total += mine[t * THREADS + k];
    }
    atomicAdd(&counts[t], total);
  }
}

int main(void) {
  static unsigned char pixels[PIXELS];
  unsigned counts[BINS] = {0};
  for (int i = 0; i < PIXELS; i++) {
    pixels[i] = (unsigned char)((i * 37 + i / 11) % 256);
  }

  unsigned char* d_pixels;
  unsigned* d_counts;
  cudaMalloc((void**)&d_pixels, sizeof pixels);
  cudaMalloc((void**)&d_counts, sizeof counts);
  cudaMemcpy(d_pixels, pixels, sizeof pixels, cudaMemcpyHostToDevice);
  cudaMemset(d_counts, 0, sizeof counts);

  count_shades<<<BLOCKS, THREADS>>>(d_pixels, d_counts);
  cudaMemcpy(counts, d_counts, sizeof counts, cudaMemcpyDeviceToHost);
  cudaFree(d_pixels);
  cudaFree(d_counts);

  unsigned seen = 0;
  for (const unsigned count : counts) {
    seen += count;
  }
  printf("%u pixels counted, %u in the darkest bin\n", seen, counts[0]);
  return 0;
}
