#include "sim/runtime/properties.hpp"

#include "sim/core/launch.hpp"
#include "sim/core/memory.hpp"
#include "sim/runtime/call.hpp"

namespace pitfalls_sim::runtime {
namespace {

constexpr int kilobyte = 1024;

constexpr void set_thread_limits(cudaDeviceProp& device) {
  device.multiProcessorCount = 8;
  device.warpSize = 32;
  device.maxThreadsPerBlock = most_threads_in_block;
  device.maxThreadsDim[0] = device.maxThreadsDim[1] = most_threads_in_block;
  device.maxThreadsDim[2] = 64;
  device.maxGridSize[0] = INT_MAX;
  device.maxGridSize[1] = device.maxGridSize[2] = 65535;
  device.maxThreadsPerMultiProcessor = 2048;
  device.maxBlocksPerMultiProcessor = 32;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
}

constexpr void set_memory_sizes(cudaDeviceProp& device) {
  device.totalGlobalMem = memory::capacity;
  device.totalConstMem = size_t{64} * kilobyte;
  device.sharedMemPerBlock = most_static_shared_bytes;
  device.sharedMemPerBlockOptin = most_shared_bytes;
  device.reservedSharedMemPerBlock = kilobyte;
  device.sharedMemPerMultiprocessor = most_shared_bytes + device.reservedSharedMemPerBlock;
  device.l2CacheSize = 256 * kilobyte;
  device.memPitch = INT_MAX;
  device.textureAlignment = 512;
  device.texturePitchAlignment = 32;
}

/// Programs divide by these. They say nothing of the simulator's speed.
constexpr void set_nominal_speeds(cudaDeviceProp& device) {
  device.clockRate = device.memoryClockRate = 1'000'000;
  device.memoryBusWidth = 128;
  device.singleToDoublePrecisionPerfRatio = 2;
}

constexpr void set_features(cudaDeviceProp& device) {
  device.asyncEngineCount = 2;
  device.canMapHostMemory = 1;
  device.canUseHostPointerForRegisteredMem = 1;
  device.computePreemptionSupported = 1;
  device.concurrentKernels = 1;
  device.concurrentManagedAccess = 1;
  device.deviceOverlap = 1;
  device.globalL1CacheSupported = 1;
  device.hostRegisterSupported = 1;
  device.localL1CacheSupported = 1;
  device.managedMemory = 1;
  device.memoryPoolsSupported = 1;
  device.streamPrioritiesSupported = 1;
  device.unifiedAddressing = 1;
}

constexpr cudaDeviceProp described_device() {
  cudaDeviceProp device{};
  constexpr char name[] = "CUDA simulator";
  for (size_t i = 0; i < sizeof(name); ++i) {
    device.name[i] = name[i];
  }
  device.major = 9;
  set_thread_limits(device);
  set_memory_sizes(device);
  set_nominal_speeds(device);
  set_features(device);
  return device;
}

constexpr cudaDeviceProp card = described_device();

struct Attribute {
  cudaDeviceAttr name;
  size_t value;
};

constexpr Attribute device_attributes[] = {
    {cudaDevAttrMaxThreadsPerBlock, card.maxThreadsPerBlock},
    {cudaDevAttrMaxBlockDimX, card.maxThreadsDim[0]},
    {cudaDevAttrMaxBlockDimY, card.maxThreadsDim[1]},
    {cudaDevAttrMaxBlockDimZ, card.maxThreadsDim[2]},
    {cudaDevAttrMaxGridDimX, card.maxGridSize[0]},
    {cudaDevAttrMaxGridDimY, card.maxGridSize[1]},
    {cudaDevAttrMaxGridDimZ, card.maxGridSize[2]},
    {cudaDevAttrMaxSharedMemoryPerBlock, card.sharedMemPerBlock},
    {cudaDevAttrTotalConstantMemory, card.totalConstMem},
    {cudaDevAttrWarpSize, card.warpSize},
    {cudaDevAttrMaxPitch, card.memPitch},
    {cudaDevAttrMaxRegistersPerBlock, card.regsPerBlock},
    {cudaDevAttrClockRate, card.clockRate},
    {cudaDevAttrTextureAlignment, card.textureAlignment},
    {cudaDevAttrGpuOverlap, card.deviceOverlap},
    {cudaDevAttrMultiProcessorCount, card.multiProcessorCount},
    {cudaDevAttrKernelExecTimeout, card.kernelExecTimeoutEnabled},
    {cudaDevAttrIntegrated, card.integrated},
    {cudaDevAttrCanMapHostMemory, card.canMapHostMemory},
    {cudaDevAttrComputeMode, card.computeMode},
    {cudaDevAttrConcurrentKernels, card.concurrentKernels},
    {cudaDevAttrEccEnabled, card.ECCEnabled},
    {cudaDevAttrPciBusId, card.pciBusID},
    {cudaDevAttrPciDeviceId, card.pciDeviceID},
    {cudaDevAttrTccDriver, card.tccDriver},
    {cudaDevAttrMemoryClockRate, card.memoryClockRate},
    {cudaDevAttrGlobalMemoryBusWidth, card.memoryBusWidth},
    {cudaDevAttrL2CacheSize, card.l2CacheSize},
    {cudaDevAttrMaxThreadsPerMultiProcessor, card.maxThreadsPerMultiProcessor},
    {cudaDevAttrAsyncEngineCount, card.asyncEngineCount},
    {cudaDevAttrUnifiedAddressing, card.unifiedAddressing},
    {cudaDevAttrPciDomainId, card.pciDomainID},
    {cudaDevAttrTexturePitchAlignment, card.texturePitchAlignment},
    {cudaDevAttrComputeCapabilityMajor, card.major},
    {cudaDevAttrComputeCapabilityMinor, card.minor},
    {cudaDevAttrStreamPrioritiesSupported, card.streamPrioritiesSupported},
    {cudaDevAttrGlobalL1CacheSupported, card.globalL1CacheSupported},
    {cudaDevAttrLocalL1CacheSupported, card.localL1CacheSupported},
    {cudaDevAttrMaxSharedMemoryPerMultiprocessor, card.sharedMemPerMultiprocessor},
    {cudaDevAttrMaxRegistersPerMultiprocessor, card.regsPerMultiprocessor},
    {cudaDevAttrManagedMemory, card.managedMemory},
    {cudaDevAttrIsMultiGpuBoard, card.isMultiGpuBoard},
    {cudaDevAttrMultiGpuBoardGroupID, card.multiGpuBoardGroupID},
    {cudaDevAttrHostNativeAtomicSupported, card.hostNativeAtomicSupported},
    {cudaDevAttrSingleToDoublePrecisionPerfRatio, card.singleToDoublePrecisionPerfRatio},
    {cudaDevAttrPageableMemoryAccess, card.pageableMemoryAccess},
    {cudaDevAttrConcurrentManagedAccess, card.concurrentManagedAccess},
    {cudaDevAttrComputePreemptionSupported, card.computePreemptionSupported},
    {cudaDevAttrCanUseHostPointerForRegisteredMem, card.canUseHostPointerForRegisteredMem},
    {cudaDevAttrCooperativeLaunch, card.cooperativeLaunch},
    {cudaDevAttrMaxSharedMemoryPerBlockOptin, card.sharedMemPerBlockOptin},
    {cudaDevAttrHostRegisterSupported, card.hostRegisterSupported},
    {cudaDevAttrPageableMemoryAccessUsesHostPageTables,
     card.pageableMemoryAccessUsesHostPageTables},
    {cudaDevAttrDirectManagedMemAccessFromHost, card.directManagedMemAccessFromHost},
    {cudaDevAttrMaxBlocksPerMultiprocessor, card.maxBlocksPerMultiProcessor},
    {cudaDevAttrMaxPersistingL2CacheSize, card.persistingL2CacheMaxSize},
    {cudaDevAttrMaxAccessPolicyWindowSize, card.accessPolicyMaxWindowSize},
    {cudaDevAttrReservedSharedMemoryPerBlock, card.reservedSharedMemPerBlock},
    {cudaDevAttrMemoryPoolsSupported, card.memoryPoolsSupported},
    {cudaDevAttrClusterLaunch, card.clusterLaunch},
};

int value_of(cudaDeviceAttr name) {
  for (const Attribute& attribute : device_attributes) {
    if (attribute.name == name) {
      return static_cast<int>(attribute.value);
    }
  }
  refuse(cudaErrorInvalidValue);
}

}  // namespace

const cudaDeviceProp& device_properties() {
  return card;
}

void require_device(int device) {
  require(device == 0, cudaErrorInvalidDevice);
}

}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim::runtime;

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
  return serve_always(__func__, [&] {
    require_device(device);
    pointee(properties) = device_properties();
  });
}

cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device) {
  return serve_always(__func__, [&] {
    require_device(device);
    pointee(value) = value_of(attribute);
  });
}
