// The last error, and what CUDA 13 calls each error.
#include "sim/runtime/call.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::runtime {
namespace {

struct ErrorWords {
  cudaError_t error;
  const char* name;
  const char* description;
};

#define PITFALLS_SIM_NAMED(error, description) {error, #error, description}

constexpr ErrorWords known_errors[] = {
    PITFALLS_SIM_NAMED(cudaSuccess, "no error"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidValue, "invalid argument"),
    PITFALLS_SIM_NAMED(cudaErrorMemoryAllocation, "out of memory"),
    PITFALLS_SIM_NAMED(cudaErrorInitializationError, "initialization error"),
    PITFALLS_SIM_NAMED(cudaErrorCudartUnloading, "driver shutting down"),
    PITFALLS_SIM_NAMED(cudaErrorProfilerDisabled,
                       "profiler disabled while using external profiling tool"),
    PITFALLS_SIM_NAMED(cudaErrorProfilerNotInitialized,
                       "profiler not initialized: call cudaProfilerInitialize()"),
    PITFALLS_SIM_NAMED(cudaErrorProfilerAlreadyStarted, "profiler already started"),
    PITFALLS_SIM_NAMED(cudaErrorProfilerAlreadyStopped, "profiler already stopped"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidConfiguration, "invalid configuration argument"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidPitchValue, "invalid pitch argument"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidSymbol, "invalid device symbol"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidHostPointer, "invalid host pointer"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidDevicePointer, "invalid device pointer"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidTexture, "invalid texture reference"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidTextureBinding, "texture is not bound to a pointer"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidChannelDescriptor, "invalid channel descriptor"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
    PITFALLS_SIM_NAMED(cudaErrorAddressOfConstant, "invalid address of constant"),
    PITFALLS_SIM_NAMED(cudaErrorTextureFetchFailed, "fetch from texture failed"),
    PITFALLS_SIM_NAMED(cudaErrorTextureNotBound, "cannot fetch from a texture that is not bound"),
    PITFALLS_SIM_NAMED(cudaErrorSynchronizationError, "incorrect use of __syncthreads()"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidFilterSetting,
                       "linear filtering not supported for non-float type"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidNormSetting,
                       "read as normalized float not supported for data type"),
    PITFALLS_SIM_NAMED(cudaErrorMixedDeviceExecution,
                       "device emulation mode and device execution mode cannot be mixed"),
    PITFALLS_SIM_NAMED(cudaErrorNotYetImplemented, "feature not yet implemented"),
    PITFALLS_SIM_NAMED(cudaErrorMemoryValueTooLarge,
                       "memory size or pointer value too large to fit in 32 bit"),
    PITFALLS_SIM_NAMED(cudaErrorStubLibrary, "CUDA driver is a stub library"),
    PITFALLS_SIM_NAMED(cudaErrorInsufficientDriver,
                       "CUDA driver version is insufficient for CUDA runtime version"),
    PITFALLS_SIM_NAMED(cudaErrorCallRequiresNewerDriver,
                       "API call is not supported in the installed CUDA driver"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidSurface, "invalid surface reference"),
    PITFALLS_SIM_NAMED(cudaErrorDuplicateVariableName,
                       "duplicate global variable looked up by string name"),
    PITFALLS_SIM_NAMED(cudaErrorDuplicateTextureName, "duplicate texture looked up by string name"),
    PITFALLS_SIM_NAMED(cudaErrorDuplicateSurfaceName, "duplicate surface looked up by string name"),
    PITFALLS_SIM_NAMED(cudaErrorDevicesUnavailable,
                       "CUDA-capable device(s) is/are busy or unavailable"),
    PITFALLS_SIM_NAMED(cudaErrorIncompatibleDriverContext, "incompatible driver context"),
    PITFALLS_SIM_NAMED(cudaErrorMissingConfiguration, "__global__ function call is not configured"),
    PITFALLS_SIM_NAMED(cudaErrorPriorLaunchFailure, "unspecified launch failure in prior launch"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchMaxDepthExceeded,
                       "launch would exceed maximum depth of nested launches"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchFileScopedTex,
                       "launch failed because kernel uses unsupported, file-scoped textures "
                       "(texture objects are supported)"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchFileScopedSurf,
                       "launch failed because kernel uses unsupported, file-scoped surfaces "
                       "(surface objects are supported)"),
    PITFALLS_SIM_NAMED(cudaErrorSyncDepthExceeded,
                       "cudaDeviceSynchronize failed because caller's grid depth exceeds "
                       "cudaLimitDevRuntimeSyncDepth"),
    PITFALLS_SIM_NAMED(
        cudaErrorLaunchPendingCountExceeded,
        "launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidDeviceFunction, "invalid device function"),
    PITFALLS_SIM_NAMED(cudaErrorNoDevice, "no CUDA-capable device is detected"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidDevice, "invalid device ordinal"),
    PITFALLS_SIM_NAMED(cudaErrorDeviceNotLicensed, "device doesn't have valid Grid license"),
    PITFALLS_SIM_NAMED(cudaErrorSoftwareValidityNotEstablished, "integrity checks failed"),
    PITFALLS_SIM_NAMED(cudaErrorStartupFailure, "startup failure in cuda runtime"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidKernelImage, "device kernel image is invalid"),
    PITFALLS_SIM_NAMED(cudaErrorDeviceUninitialized, "invalid device context"),
    PITFALLS_SIM_NAMED(cudaErrorMapBufferObjectFailed, "mapping of buffer object failed"),
    PITFALLS_SIM_NAMED(cudaErrorUnmapBufferObjectFailed, "unmapping of buffer object failed"),
    PITFALLS_SIM_NAMED(cudaErrorArrayIsMapped, "array is mapped"),
    PITFALLS_SIM_NAMED(cudaErrorAlreadyMapped, "resource already mapped"),
    PITFALLS_SIM_NAMED(cudaErrorNoKernelImageForDevice,
                       "no kernel image is available for execution on the device"),
    PITFALLS_SIM_NAMED(cudaErrorAlreadyAcquired, "resource already acquired"),
    PITFALLS_SIM_NAMED(cudaErrorNotMapped, "resource not mapped"),
    PITFALLS_SIM_NAMED(cudaErrorNotMappedAsArray, "resource not mapped as array"),
    PITFALLS_SIM_NAMED(cudaErrorNotMappedAsPointer, "resource not mapped as pointer"),
    PITFALLS_SIM_NAMED(cudaErrorECCUncorrectable, "uncorrectable ECC error encountered"),
    PITFALLS_SIM_NAMED(cudaErrorUnsupportedLimit, "limit is not supported on this architecture"),
    PITFALLS_SIM_NAMED(cudaErrorDeviceAlreadyInUse,
                       "exclusive-thread device already in use by a different thread"),
    PITFALLS_SIM_NAMED(cudaErrorPeerAccessUnsupported,
                       "peer access is not supported between these two devices"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidPtx, "a PTX JIT compilation failed"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidGraphicsContext, "invalid OpenGL or DirectX context"),
    PITFALLS_SIM_NAMED(cudaErrorNvlinkUncorrectable,
                       "uncorrectable NVLink error detected during the execution"),
    PITFALLS_SIM_NAMED(cudaErrorJitCompilerNotFound, "PTX JIT compiler library not found"),
    PITFALLS_SIM_NAMED(cudaErrorUnsupportedPtxVersion,
                       "the provided PTX was compiled with an unsupported toolchain."),
    PITFALLS_SIM_NAMED(cudaErrorJitCompilationDisabled, "PTX JIT compilation was disabled"),
    PITFALLS_SIM_NAMED(cudaErrorUnsupportedExecAffinity,
                       "the provided execution affinity is not supported"),
    PITFALLS_SIM_NAMED(cudaErrorUnsupportedDevSideSync,
                       "the provided PTX contains unsupported call to cudaDeviceSynchronize"),
    PITFALLS_SIM_NAMED(cudaErrorContained,
                       "Invalid access of peer GPU memory over nvlink or a hardware error"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidSource, "device kernel image is invalid"),
    PITFALLS_SIM_NAMED(cudaErrorFileNotFound, "file not found"),
    PITFALLS_SIM_NAMED(cudaErrorSharedObjectSymbolNotFound, "shared object symbol not found"),
    PITFALLS_SIM_NAMED(cudaErrorSharedObjectInitFailed, "shared object initialization failed"),
    PITFALLS_SIM_NAMED(cudaErrorOperatingSystem,
                       "OS call failed or operation not supported on this OS"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidResourceHandle, "invalid resource handle"),
    PITFALLS_SIM_NAMED(cudaErrorIllegalState,
                       "the operation cannot be performed in the present state"),
    PITFALLS_SIM_NAMED(cudaErrorLossyQuery, "attempted introspection would be semantically lossy"),
    PITFALLS_SIM_NAMED(cudaErrorSymbolNotFound, "named symbol not found"),
    PITFALLS_SIM_NAMED(cudaErrorNotReady, "device not ready"),
    PITFALLS_SIM_NAMED(cudaErrorIllegalAddress, "an illegal memory access was encountered"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchOutOfResources, "too many resources requested for launch"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchTimeout, "the launch timed out and was terminated"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchIncompatibleTexturing,
                       "launch uses incompatible texturing mode"),
    PITFALLS_SIM_NAMED(cudaErrorPeerAccessAlreadyEnabled, "peer access is already enabled"),
    PITFALLS_SIM_NAMED(cudaErrorPeerAccessNotEnabled, "peer access has not been enabled"),
    PITFALLS_SIM_NAMED(cudaErrorSetOnActiveProcess,
                       "cannot set while device is active in this process"),
    PITFALLS_SIM_NAMED(cudaErrorContextIsDestroyed, "context is destroyed"),
    PITFALLS_SIM_NAMED(cudaErrorAssert, "device-side assert triggered"),
    PITFALLS_SIM_NAMED(cudaErrorTooManyPeers, "peer mapping resources exhausted"),
    PITFALLS_SIM_NAMED(cudaErrorHostMemoryAlreadyRegistered,
                       "part or all of the requested memory range is already mapped"),
    PITFALLS_SIM_NAMED(cudaErrorHostMemoryNotRegistered,
                       "pointer does not correspond to a registered memory region"),
    PITFALLS_SIM_NAMED(cudaErrorHardwareStackError, "hardware stack error"),
    PITFALLS_SIM_NAMED(cudaErrorIllegalInstruction, "an illegal instruction was encountered"),
    PITFALLS_SIM_NAMED(cudaErrorMisalignedAddress, "misaligned address"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidAddressSpace,
                       "operation not supported on global/shared address space"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidPc, "invalid program counter"),
    PITFALLS_SIM_NAMED(cudaErrorLaunchFailure, "unspecified launch failure"),
    PITFALLS_SIM_NAMED(cudaErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
    PITFALLS_SIM_NAMED(cudaErrorTensorMemoryLeak, "tensor memory not completely freed"),
    PITFALLS_SIM_NAMED(cudaErrorNotPermitted, "operation not permitted"),
    PITFALLS_SIM_NAMED(cudaErrorNotSupported, "operation not supported"),
    PITFALLS_SIM_NAMED(cudaErrorSystemNotReady, "system not yet initialized"),
    PITFALLS_SIM_NAMED(cudaErrorSystemDriverMismatch,
                       "system has unsupported display driver / cuda driver combination"),
    PITFALLS_SIM_NAMED(cudaErrorCompatNotSupportedOnDevice,
                       "forward compatibility was attempted on non supported HW"),
    PITFALLS_SIM_NAMED(cudaErrorMpsConnectionFailed,
                       "MPS client failed to connect to the MPS control daemon or the MPS server"),
    PITFALLS_SIM_NAMED(
        cudaErrorMpsRpcFailure,
        "the remote procedural call between the MPS server and the MPS client failed"),
    PITFALLS_SIM_NAMED(cudaErrorMpsServerNotReady,
                       "MPS server is not ready to accept new MPS client requests"),
    PITFALLS_SIM_NAMED(cudaErrorMpsMaxClientsReached,
                       "the hardware resources required to create MPS client have been exhausted"),
    PITFALLS_SIM_NAMED(
        cudaErrorMpsMaxConnectionsReached,
        "the hardware resources required to support device connections have been exhausted"),
    PITFALLS_SIM_NAMED(cudaErrorMpsClientTerminated,
                       "the MPS client has been terminated by the server"),
    PITFALLS_SIM_NAMED(cudaErrorCdpNotSupported,
                       "is using CUDA Dynamic Parallelism, but the current configuration, like "
                       "MPS, does not support it"),
    PITFALLS_SIM_NAMED(
        cudaErrorCdpVersionMismatch,
        "unsupported interaction between different versions of CUDA Dynamic Parallelism"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureUnsupported,
                       "operation not permitted when stream is capturing"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureInvalidated,
                       "operation failed due to a previous error during capture"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureMerge,
                       "operation would result in a merge of separate capture sequences"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureUnmatched,
                       "capture was not ended in the same stream as it began"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureUnjoined, "capturing stream has unjoined work"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureIsolation,
                       "dependency created on uncaptured work in another stream"),
    PITFALLS_SIM_NAMED(
        cudaErrorStreamCaptureImplicit,
        "operation would make the legacy stream depend on a capturing blocking stream"),
    PITFALLS_SIM_NAMED(cudaErrorCapturedEvent,
                       "operation not permitted on an event last recorded in a capturing stream"),
    PITFALLS_SIM_NAMED(cudaErrorStreamCaptureWrongThread,
                       "attempt to terminate a thread-local capture sequence from another thread"),
    PITFALLS_SIM_NAMED(cudaErrorTimeout, "wait operation timed out"),
    PITFALLS_SIM_NAMED(cudaErrorGraphExecUpdateFailure,
                       "the graph update was not performed because it included changes which "
                       "violated constraints specific to instantiated graph update"),
    PITFALLS_SIM_NAMED(cudaErrorExternalDevice,
                       "an async error has occured in external entity outside of CUDA"),
    PITFALLS_SIM_NAMED(cudaErrorInvalidClusterSize,
                       "a kernel launch error has occurred due to cluster misconfiguration"),
    PITFALLS_SIM_NAMED(
        cudaErrorFunctionNotLoaded,
        "the function handle is not loaded when calling an API that requires a loaded function"),
    PITFALLS_SIM_NAMED(
        cudaErrorInvalidResourceType,
        "one or more resources passed in are not valid resource types for the operation"),
    PITFALLS_SIM_NAMED(
        cudaErrorInvalidResourceConfiguration,
        "one or more resources are insufficient or non-applicable for the operation"),
    PITFALLS_SIM_NAMED(cudaErrorUnknown, "unknown error"),
    PITFALLS_SIM_NAMED(cudaErrorApiFailureBase, "api failure base"),
};

#undef PITFALLS_SIM_NAMED

ErrorWords words_for(cudaError_t error) {
  for (const ErrorWords& known : known_errors) {
    if (known.error == error) {
      return known;
    }
  }
  return {error, "unrecognized error code", "unrecognized error code"};
}

// Reading a sticky error clears it like any other, until the next call that needs the device.
void require_no_last_error() {
  require(!streams::is_in_host_function(), cudaErrorNotPermitted);
  require(last_error() == cudaSuccess, last_error());
}

}  // namespace
}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim;
using namespace pitfalls_sim::runtime;

cudaError_t cudaGetLastError() {
  const cudaError_t status = serve_always(__func__, [] { require_no_last_error(); });
  if (!streams::is_in_host_function()) {
    last_error() = cudaSuccess;
  }
  return status;
}

cudaError_t cudaPeekAtLastError() {
  return serve_always(__func__, [] { require_no_last_error(); });
}

const char* cudaGetErrorName(cudaError_t error) {
  return words_for(error).name;
}

const char* cudaGetErrorString(cudaError_t error) {
  return words_for(error).description;
}
