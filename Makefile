# The front door. CMake does all the building.
BUILD ?= build
JOBS ?= $(shell nproc)
CMAKE_ARGS ?=
CTEST_ARGS ?=

generator = $(if $(wildcard $(BUILD)/CMakeCache.txt)$(CMAKE_GENERATOR),,$(if $(shell command -v ninja),-G Ninja))
configure = cmake -S . -B "$(BUILD)" $(generator) $(CMAKE_ARGS)
command_only = $(if $(CMAKE_ARGS),,-DPITFALLS_COMMAND_ONLY=ON)
build = MAKEFLAGS=--no-print-directory cmake --build "$(BUILD)" --parallel $(JOBS)
# `make record` counts seeds in a test's output, so ctest has to keep all of it.
ctest = ctest --test-dir "$(BUILD)" --parallel $(JOBS) --output-on-failure --no-tests=error \
	--test-output-size-passed 1000000 $(CTEST_ARGS)

.PHONY: start setup configure test test-gpu test-repeats docs record bench package

start: setup ## build the command, make workspace/, and go to the current lesson
	@echo "Building the pitfalls command..."
	@test -f "$(BUILD)/build.ninja" -o -f "$(BUILD)/Makefile" || $(configure) $(command_only) --log-level=WARNING
	@$(build) --target pitfalls
	@test -f workspace/.pitfalls/workspace.json || "$(BUILD)/bin/pitfalls" init workspace
	@"$(BUILD)/bin/pitfalls" -C workspace watch

setup: ## install what is missing
	@sh scripts/setup.sh

configure: setup
	$(configure)

test: configure ## prove the course
	$(build)
	$(ctest) --output-junit results.xml

test-gpu: configure ## the same, failing if a lesson was skipped or ran only on a CPU
	$(build) --target require_gpu
	$(build)
	PITFALLS_REQUIRE_GPU=1 $(ctest) --output-junit results.xml --overwrite BuildName=test-gpu \
		--label-exclude '^(machines|archives)$$'

test-repeats: configure ## the race and timing lessons, with 20 seeds
	$(build)
	PITFALLS_REPEATS=20 PITFALLS_QUICK=1 $(ctest) --label-regex repeated --output-junit repeats.xml

record: ## add the last test runs to docs/verified.md
	@test -f "$(BUILD)/CTestTestfile.cmake" || $(configure)
	$(build) --target record

docs: ## build the site
	@sh scripts/setup.sh docs
	$(configure)
	$(build) --target docs

bench: configure ## measure the student's loop, and on a GPU, the solutions
	$(build) --target bench

package: configure ## an archive with the command and the course
	$(build) --target pitfalls
	cd "$(BUILD)" && cpack
