// Each kind of allocation: what is said of its pointers, and which call releases it.
#include <cstdint>

#include "tell.cuh"

__global__ void increment(int* number) {
  ++*number;
}

void describe(const char* what, const void* pointer) {
  cudaPointerAttributes found{};
  DO(cudaPointerGetAttributes(&found, pointer));
  std::printf("%s: type %d", what, found.type);
  if (found.type != cudaMemoryTypeUnregistered) {
    std::printf(", device %d, for the device %d, for the host %d", found.device,
                found.devicePointer == pointer, found.hostPointer == pointer);
  }
  std::printf("\n");
}

void allocate_each_kind() {
  int* on_device = nullptr;
  int* pinned = nullptr;
  int* managed = nullptr;
  int ordinary = 0;
  TRY(cudaMalloc(&on_device, 40));
  TRY(cudaMallocHost(&pinned, 40));
  TRY(cudaMallocManaged(&managed, 40));
  TELL(reinterpret_cast<std::uintptr_t>(on_device) % 256);
  describe("on_device", on_device + 3);
  describe("pinned", pinned + 3);
  describe("managed", managed + 3);
  describe("ordinary", &ordinary);

  TRY(cudaFree(on_device + 1));
  TRY(cudaFree(&ordinary));
  TRY(cudaFreeHost(on_device));
  TRY(cudaFreeHost(&ordinary));
  TRY(cudaFree(on_device));
  TRY(cudaFreeHost(pinned));
  TRY(cudaFree(managed));
  describe("freed", on_device);
}

void allocate_at_the_edges() {
  char anything = 0;
  void* pointer = &anything;
  TRY(cudaMalloc(&pointer, 0));
  TELL(pointer == nullptr);
  TRY(cudaMallocHost(&pointer, 0));
  TRY(cudaMallocManaged(&pointer, 0));
  TRY(cudaMalloc(&pointer, size_t{1} << 50));
  TRY(cudaMalloc(&pointer, static_cast<size_t>(-4)));
  TRY(cudaMallocManaged(&pointer, 4, 0));
  TRY(cudaHostAlloc(&pointer, 4, 0x100));
  TRY(cudaFree(nullptr));
  TRY(cudaFreeHost(nullptr));
}

void map_pinned_memory() {
  int* mapped = nullptr;
  int* alias = nullptr;
  TRY(cudaHostAlloc(&mapped, sizeof(int), cudaHostAllocMapped | cudaHostAllocPortable));
  TRY(cudaHostGetDevicePointer(&alias, mapped, 0));
  *mapped = 41;
  increment<<<1, 1>>>(alias);
  DO(cudaDeviceSynchronize());
  TELL(*mapped);
  DO(cudaFreeHost(mapped));
}

void register_own_memory() {
  constexpr size_t page = 65536;
  int* own = static_cast<int*>(std::aligned_alloc(page, 2 * page));
  int* alias = nullptr;
  TRY(cudaHostUnregister(own));
  TRY(cudaHostRegister(own, 0, cudaHostRegisterDefault));
  TRY(cudaHostRegister(own, page, cudaHostRegisterMapped));
  TRY(cudaHostRegister(own, 2 * page, cudaHostRegisterDefault));
  describe("registered", own + 3);
  TRY(cudaHostGetDevicePointer(&alias, own + 3, 0));
  own[3] = 6;
  increment<<<1, 1>>>(alias);
  DO(cudaDeviceSynchronize());
  TELL(own[3]);
  TRY(cudaHostUnregister(own));
  describe("unregistered", own);
  std::free(own);
}

int main() {
  allocate_each_kind();
  allocate_at_the_edges();
  map_pinned_memory();
  register_own_memory();
}
