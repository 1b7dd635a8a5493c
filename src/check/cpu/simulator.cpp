#include "check/cpu/simulator.hpp"

#include <cuda_runtime.h>

#include <simulator/control.hpp>

#include "check/backend.hpp"
#include "check/report.hpp"

namespace check::backend {
namespace {

static_assert(poison == pitfalls_sim::poison);

class CudaSimulator : public Simulator, private pitfalls_sim::Listener {
 public:
  void start(std::uint64_t seed) override {
    pitfalls_sim::listen(*this);
    pitfalls_sim::restart(seed);
    has_error_ = false;
  }

  void end_case() override { pitfalls_sim::end_round(); }

  bool report_findings() override {
    pitfalls_sim::deliver_findings();
    return has_error_;
  }

  std::string more_about(const std::string& error) override {
    const bool ran_out =
        error.find(cudaGetErrorName(cudaErrorMemoryAllocation)) != std::string::npos;
    return ran_out ? "\n" + pitfalls_sim::last_refused_allocation() : "";
  }

  Traffic traffic_of(const std::function<void()>& work) override {
    Traffic traffic;
    for (const pitfalls_sim::KernelCounts& kernel : counts_of(work).kernels) {
      traffic.sectors += kernel.load_sectors + kernel.store_sectors;
      traffic.atomics += kernel.atomics;
    }
    return traffic;
  }

 private:
  static pitfalls_sim::Counts counts_of(const std::function<void()>& work) {
    cudaDeviceSynchronize();
    pitfalls_sim::start_counting();
    try {
      work();
    } catch (...) {
      pitfalls_sim::stop_counting();
      throw;
    }
    cudaDeviceSynchronize();
    return pitfalls_sim::stop_counting();
  }

  void found(const pitfalls_sim::Finding& finding) override {
    has_error_ |= finding.severity == pitfalls_sim::Severity::error;
    report::write(report::finding, encoded(finding));
  }

  void cannot_simulate(const std::string& reason) override {
    report::write(report::not_simulated, reason);
  }

  void never_ends(const std::string& reason) override { report::write(report::failure, reason); }

  bool has_error_ = false;
};

}  // namespace

// Never destroyed: it still hears of findings while the program's static variables are.
Simulator& cuda_simulator() {
  static auto* simulator = new CudaSimulator;
  return *simulator;
}

}  // namespace check::backend
