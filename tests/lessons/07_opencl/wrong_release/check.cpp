#include "check/check.hpp"
#include "check/opencl/buffers.hpp"
#include "check/opencl/expect.hpp"

#include "wrong_release.hpp"

namespace {

using check::opencl::column;
using check::opencl::Step;
using pitfalls::opencl::context;

// The caller's buffers. The ledger counts only the benchmark's own references, as runtimes differ
// in what else they count, and it keeps a release too many from the driver.
class Caller {
 public:
  explicit Caller(std::vector<double> x)
      : inputs_(context(), x.begin(), x.end(), true),
        sums_(context(), CL_MEM_WRITE_ONLY, x.size() * sizeof(double)) {
    ledger_.open(inputs_(), "the inputs");
    ledger_.open(sums_(), "the sums");
  }

  void use_benchmark(const std::function<void(Benchmark&)>& use) {
    {
      const std::unique_ptr<Benchmark> benchmark = make_benchmark(inputs_(), sums_());
      expect_buffers_held();
      use(*benchmark);
      expect_buffers_held();
    }
    expect_balance();
    check::expect(!check::opencl::buffers::is_mapped(inputs_()) &&
                      !check::opencl::buffers::is_mapped(sums_()),
                  "The benchmark is gone, and has left one of its caller's buffers mapped.");
  }

 private:
  void expect_buffers_held() const {
    for (const auto& account : {ledger_.accounts()[0], ledger_.accounts()[1]}) {
      check::expect(account.held > 0, "The living benchmark holds no reference to " + account.name +
                                          ", so its caller could free them under it.");
    }
  }

  void expect_balance() const {
    std::string faults;
    bool any_surplus = false;
    bool any_kept = false;
    int listed = 0;
    for (const auto& account : ledger_.accounts()) {
      any_surplus = any_surplus || account.surplus > 0;
      any_kept = any_kept || account.held > 0;
      if (account.surplus > 0 && listed++ < 4) {
        faults += fmt::format("\n  {}: {} too many", account.name,
                              check::counted(account.surplus, "release"));
      }
      if (account.held > 0 && listed++ < 4) {
        faults += fmt::format("\n  {}: {} never released", account.name,
                              check::counted(account.held, "reference"));
      }
    }
    check::expect(
        faults.empty(), "The benchmark is gone, and its references do not add up." + faults,
        {check::cause_if(any_surplus && any_kept, "one handle was released in place of another")});
  }

  cl::Buffer inputs_;
  cl::Buffer sums_;
  check::opencl::Ledger ledger_;
};

void expect_run(Benchmark& benchmark, std::vector<double> inputs, std::size_t count,
                int iterations) {
  inputs.resize(count);
  std::vector<Measurement> measured;
  const auto journal =
      check::opencl::expect_results_awaited([&] { measured = benchmark.run(count, iterations); });
  check::opencl::expect_sums(inputs, iterations, column(measured, &Measurement::sum));
  const std::vector<Step> launches = check::opencl::expect_launches(journal, count);
  check::opencl::expect_times(
      column(launches, &Step::queued_ms), column(measured, &Measurement::queued_ms),
      {check::cause("queued_ms is not the time from the queued stamp to the start")});
  check::opencl::expect_times(
      column(launches, &Step::running_ms), column(measured, &Measurement::running_ms),
      {check::cause("running_ms is not the time from the start to the end")});
}

std::vector<double> contents_of(const cl::Buffer& buffer) {
  std::vector<double> values(buffer.getInfo<CL_MEM_SIZE>() / sizeof(double));
  cl::copy(cl::CommandQueue(context()), buffer, values.begin(), values.end());
  return values;
}

}  // namespace

TEST_CASE("the example") {
  const std::vector<double> inputs = pitfalls::benchmark::spread_inputs(5);
  Caller(inputs).use_benchmark(
      [&](Benchmark& benchmark) { expect_run(benchmark, inputs, 5, 1000); });
}

TEST_CASE("a benchmark that never runs") {
  Caller({1.3}).use_benchmark([](Benchmark& /*benchmark*/) {});
}

TEST_CASE("several runs of one benchmark") {
  const std::vector<double> inputs = check::opencl::random_inputs(500);
  Caller(inputs).use_benchmark([&](Benchmark& benchmark) {
    for (const std::size_t count : {1, 500, 50}) {
      expect_run(benchmark, inputs, count, static_cast<int>(check::random_integer(1, 50)));
    }
  });
}

TEST_CASE("the caller changes the inputs before each run") {
  std::vector<double> values = check::opencl::random_inputs(7);
  const cl::Buffer inputs(context(), values.begin(), values.end(), true);
  const cl::Buffer sums(context(), CL_MEM_WRITE_ONLY, values.size() * sizeof(double));
  const std::unique_ptr<Benchmark> benchmark = make_benchmark(inputs(), sums());
  const cl::CommandQueue queue(context());
  for (int run = 0; run < 2; ++run) {
    values = check::opencl::random_inputs(values.size());
    queue.enqueueWriteBuffer(inputs, CL_TRUE, 0, values.size() * sizeof(double), values.data());
    queue.finish();
    expect_run(*benchmark, values, values.size(), 10);
  }
}

TEST_CASE("kernels that take many seconds") {
  const check::opencl::LongTimes long_times;
  const std::vector<double> inputs = check::opencl::random_inputs(20);
  Caller(inputs).use_benchmark([&](Benchmark& benchmark) { expect_run(benchmark, inputs, 20, 3); });
}

TEST_CASE("two benchmarks side by side, and a caller that lets go of its buffers") {
  std::vector<double> first_inputs = check::opencl::random_inputs(7);
  const cl::Buffer inputs(context(), first_inputs.begin(), first_inputs.end(), false);
  const cl::Buffer sums(context(), CL_MEM_READ_WRITE, first_inputs.size() * sizeof(double));
  const std::unique_ptr<Benchmark> first = make_benchmark(inputs(), sums());

  std::vector<double> second_inputs = check::opencl::extreme_inputs();
  const std::unique_ptr<Benchmark> second = make_benchmark(
      cl::Buffer(context(), second_inputs.begin(), second_inputs.end(), true)(),
      cl::Buffer(context(), CL_MEM_WRITE_ONLY, second_inputs.size() * sizeof(double))());

  expect_run(*first, first_inputs, first_inputs.size(), 10);
  expect_run(*second, second_inputs, second_inputs.size(), 20);
  check::opencl::expect_sums(first_inputs, 10, contents_of(sums),
                             {check::cause("the sums were not left in the caller's buffer")});
  check::expect_equal(first_inputs, contents_of(inputs), {check::cause("the inputs were changed")});
}

TEST_CASE("a failed kernel ends the run with an error") {
  Caller(check::opencl::random_inputs(5)).use_benchmark([](Benchmark& benchmark) {
    const check::opencl::StagedStatus staged(check::random_integer(0, 4), CL_OUT_OF_RESOURCES);
    try {
      benchmark.run(5, 10);
    } catch (const cl::Error&) {
      return;
    }
    check::fail(staged.was_polled_without_end()
                    ? "A kernel failed, and the run would never have ended."
                    : "A kernel failed, and the run ended as if all were well.");
  });
}

TEST_CASE("the sums come from the kernels") {
  check::opencl::expect_sums_from_kernels([](const std::vector<double>& inputs, int iterations) {
    std::vector<Measurement> measured;
    Caller(inputs).use_benchmark(
        [&](Benchmark& benchmark) { measured = benchmark.run(inputs.size(), iterations); });
    return column(measured, &Measurement::sum);
  });
}

TEST_CASE("very many rounds, and very many inputs") {
  const std::size_t many = check::opencl::count_past_16_bits();
  const std::vector<double> inputs = check::opencl::random_inputs(many);
  Caller(inputs).use_benchmark([&](Benchmark& benchmark) {
    expect_run(benchmark, inputs, 2, static_cast<int>(many));
    expect_run(benchmark, inputs, many, 1);
  });
}
