#include "site/outputs.hpp"

#include <algorithm>
#include <cstdio>
#include <thread>

#include "runner/judge/explain.hpp"
#include "runner/judge/judge.hpp"
#include "runner/system/error.hpp"
#include "runner/system/text.hpp"

namespace pitfalls::site {
namespace {

const Proof* proof_with_outputs(const std::optional<Record>& record, const Lesson& lesson,
                                std::optional<Backend> backend) {
  const Proof* proof = record ? record->proof(lesson, backend) : nullptr;
  return proof != nullptr && !proof->outputs.empty() ? proof : nullptr;
}

Shown from_record(const Course& course, const Lesson& lesson, const Record& record,
                  const Proof& proof) {
  // The device is the card's name only where the back end really chose the card.
  std::string caption = fmt::format("On {}, recorded on {}", proof.device, record.tests.date);
  if (record.proof(lesson, Backend::cuda) == &proof) {
    caption = fmt::format("On {} with CUDA {}, recorded on {}", record.machine.card,
                          record.machine.toolkit, record.tests.date);
  }
  return {caption + (record.is_current(course, lesson) ? "" : ", before the lesson's last edit"),
          proof};
}

// A record with a GPU has the CPU back end's run too, but its OpenCL runs were on the card.
std::optional<Shown> current_cpu_run(const Course& course, const Lesson& lesson,
                                     const Records& records) {
  for (const auto& [record, backend] : {std::pair(&records.cpu, lesson.form().without_gpu()),
                                        std::pair(&records.gpu, std::optional(Backend::cpu))}) {
    const Proof* proof = proof_with_outputs(*record, lesson, backend);
    if (proof != nullptr && (*record)->is_current(course, lesson)) {
      return from_record(course, lesson, **record, *proof);
    }
  }
  return std::nullopt;
}

std::string program_of(const Lesson& lesson, const std::string& version) {
  return fmt::format("{}_{}_{}_program", lesson.id, version, name_of(lesson.form().without_gpu()));
}

void build_programs(const std::vector<Lesson>& lessons, const Build& build) {
  fmt::print("Building the programs of {} that no record has as they are now.\n",
             counted(lessons.size(), "lesson"));
  std::fflush(stdout);
  Command command{{build.cmake, "--build", build.folder.string()}};
  if (environment("CMAKE_BUILD_PARALLEL_LEVEL").empty()) {
    const unsigned jobs = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    command.environment["CMAKE_BUILD_PARALLEL_LEVEL"] = std::to_string(jobs);
  }
  command.limits.time = std::chrono::hours(1);
  for (const Lesson& lesson : lessons) {
    command.arguments.insert(command.arguments.end(), {"--target", program_of(lesson, "lesson"),
                                                       program_of(lesson, "solution")});
  }
  if (const Finished run = run_process(command); !run.succeeded()) {
    throw Error("the lessons' programs do not build:\n{}", run.output);
  }
}

Shown run_now(const Lesson& lesson, const Build& build) {
  const bool is_opencl = lesson.form().runs_on(Backend::opencl);
  Shown shown{is_opencl ? "With OpenCL, on the machine that built this site"
                        : "On the CPU of the machine that built this site",
              {}};
  for (const std::string version : {"lesson", "solution"}) {
    Command command = command_for_program(build.folder / "lessons" / program_of(lesson, version));
    command.environment["OMP_WAIT_POLICY"] = "passive";
    const Finished run = run_process(command);
    if (version == "solution" && !run.succeeded()) {
      return {is_opencl && could_not_run_here(run)
                  ? "The machine that built this site has no OpenCL device to run it on"
                  : "The machine that built this site could not run it",
              {}};
    }
    const std::string ending =
        run.ending == Ending::exited ? "" : explain_ending(run, command.limits);
    shown.proof.outputs[version] =
        without_paths(trimmed(trimmed(first_lines(run.output, 60)) + "\n" + ending));
  }
  return shown;
}

}  // namespace

Outputs gather_outputs(const Course& course, const Records& records, const Build& build) {
  Outputs outputs;
  std::vector<Lesson> to_run;
  for (const Lesson& lesson : course.lessons()) {
    std::vector<Shown>& runs = outputs[lesson.id];
    if (const Proof* proof = proof_with_outputs(records.gpu, lesson, lesson.form().with_gpu())) {
      runs.push_back(from_record(course, lesson, *records.gpu, *proof));
    } else {
      runs.push_back({"No run on a GPU has been recorded for this lesson", {}});
    }
    if (!lesson.form().without_gpu()) {
      continue;
    }
    if (const std::optional<Shown> recorded = current_cpu_run(course, lesson, records)) {
      runs.push_back(*recorded);
    } else if (build.runnable.count(lesson.id) > 0) {
      to_run.push_back(lesson);
    } else {
      runs.push_back({"The build that made this site could not run it on the CPU", {}});
    }
  }
  if (!to_run.empty()) {
    build_programs(to_run, build);
  }
  for (const Lesson& lesson : to_run) {
    outputs[lesson.id].push_back(run_now(lesson, build));
  }
  return outputs;
}

}  // namespace pitfalls::site
