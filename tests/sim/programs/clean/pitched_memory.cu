// Rows that are padded to a pitch, in two and in three dimensions.
#include <iterator>
#include <numeric>

#include "tell.cuh"

constexpr int width = 4;
constexpr int height = 3;
constexpr int depth = 2;
constexpr size_t row_bytes = width * sizeof(int);

__global__ void add_row_number(int* rows, size_t pitch) {
  int* row = reinterpret_cast<int*>(reinterpret_cast<char*>(rows) + blockIdx.x * pitch);
  row[threadIdx.x] += 100 * static_cast<int>(blockIdx.x);
}

void in_two_dimensions(cudaStream_t stream) {
  int cells[height * width];
  std::iota(std::begin(cells), std::end(cells), 1);
  int* rows = nullptr;
  size_t pitch = 0;
  TRY(cudaMallocPitch(&rows, &pitch, row_bytes, height));
  TELL(pitch);
  TRY(cudaMemcpy2DAsync(rows, pitch, cells, row_bytes, row_bytes, height, cudaMemcpyDefault,
                        stream));
  add_row_number<<<height, width, 0, stream>>>(rows, pitch);
  TRY(cudaMemset2DAsync(rows + 1, pitch, 0, sizeof(int), height, stream));
  TRY(cudaMemset2D(rows + 3, pitch, 0xff, sizeof(int), 2));
  TRY(cudaMemcpy2D(cells, row_bytes, rows, pitch, row_bytes, height, cudaMemcpyDeviceToHost));
  tell_all("rows", cells, height * width);

  TRY(cudaMemcpy2D(cells, sizeof(int), rows + 2, pitch, sizeof(int), height, cudaMemcpyDefault));
  tell_all("a column", cells, height);
  TRY(cudaMemcpy2D(cells, row_bytes - 1, rows, pitch, row_bytes, height, cudaMemcpyDeviceToHost));
  TRY(cudaMemset2D(rows, row_bytes - 1, 0, row_bytes, height));
  TRY(cudaMemcpy2D(cells, row_bytes, rows, pitch, row_bytes, 0, cudaMemcpyDeviceToHost));
  DO(cudaFree(rows));
}

void in_three_dimensions(cudaStream_t stream) {
  int cells[depth * height * width];
  std::iota(std::begin(cells), std::end(cells), 1);
  const cudaExtent whole = make_cudaExtent(row_bytes, height, depth);
  const cudaPitchedPtr on_host = make_cudaPitchedPtr(cells, row_bytes, width, height);
  cudaPitchedPtr volume{};
  TRY(cudaMalloc3D(&volume, whole));
  TELL(volume.pitch);
  TELL(volume.xsize);
  TELL(volume.ysize);
  TRY(cudaMemset3D(volume, 0, whole));
  TRY(cudaMemset3DAsync(volume, 0xff, make_cudaExtent(sizeof(int), 1, depth), stream));

  cudaMemcpy3DParms corner = {};
  corner.srcPtr = on_host;
  corner.srcPos = make_cudaPos(0, 1, 0);
  corner.dstPtr = volume;
  corner.dstPos = make_cudaPos(2 * sizeof(int), 1, 0);
  corner.extent = make_cudaExtent(2 * sizeof(int), 2, depth);
  corner.kind = cudaMemcpyHostToDevice;
  TRY(cudaMemcpy3DAsync(&corner, stream));

  cudaMemcpy3DParms back = {};
  back.srcPtr = volume;
  back.dstPtr = on_host;
  back.extent = whole;
  back.kind = cudaMemcpyDeviceToHost;
  TRY(cudaMemcpy3D(&back));
  tell_all("volume", cells, depth * height * width);
  DO(cudaFree(volume.ptr));
}

int main() {
  cudaStream_t stream = nullptr;
  DO(cudaStreamCreate(&stream));
  in_two_dimensions(stream);
  in_three_dimensions(stream);
  DO(cudaStreamDestroy(stream));
}
