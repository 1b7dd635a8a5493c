// Float4 stores into a part of a workspace at an odd offset.
// Sanitizer: memcheck
#include <cstdio>
#include <vector>

__global__ void FillScores(float* scores, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    scores[i] = 0.5f * i;
  }
}

__global__ void AddBias(const float4* input, const float4* bias, float4* output) {
  const int at = blockIdx.x * blockDim.x + threadIdx.x;
  const float4 v = input[at];
  const float4 b = bias[threadIdx.x];
  output[at] = make_float4(v.x + b.x, v.y + b.y, v.z + b.z, v.w + b.w);  // HERE
}

int main() {
  const int tokens = 7, hidden = 64, values = tokens * hidden;
  std::vector<float> input(values), bias(hidden), output(values);
  for (int i = 0; i < values; ++i) {
    input[i] = static_cast<float>(i % 17);
  }
  for (int i = 0; i < hidden; ++i) {
    bias[i] = 0.25f * i;
  }

  // One workspace holds the scores, then the biased input.
  const int score_count = tokens * tokens;
  const int score_room = score_count;
  float *input_d, *bias_d, *workspace;
  cudaMalloc(&input_d, values * sizeof(float));
  cudaMalloc(&bias_d, hidden * sizeof(float));
  cudaMalloc(&workspace, (score_room + values) * sizeof(float));
  float* scores = workspace;
  float* biased = workspace + score_room;
  cudaMemcpy(input_d, input.data(), values * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(bias_d, bias.data(), hidden * sizeof(float), cudaMemcpyHostToDevice);

  FillScores<<<1, 64>>>(scores, score_count);
  AddBias<<<tokens, hidden / 4>>>(reinterpret_cast<const float4*>(input_d),
                                  reinterpret_cast<const float4*>(bias_d),
                                  reinterpret_cast<float4*>(biased));
  cudaMemcpy(output.data(), biased, values * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(input_d);
  cudaFree(bias_d);
  cudaFree(workspace);

  printf("output: %.2f ... %.2f\n", output.front(), output.back());
  return 0;
}
