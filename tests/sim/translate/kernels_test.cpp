#include "examples.hpp"

using namespace pitfalls_sim::translate;

namespace {

const std::string kernel = "template <class T> __global__ void k(T* p);\n";

void check_wrapped(const std::string& cast, const std::string& operand, const std::string& rest) {
  check_becomes(kernel + cast + operand + rest,
                kernel + cast + "PITFALLS_SIM_KERNEL_ADDRESS(" + operand + ')' + rest);
}

void check_bounds(const std::string& head, const std::string& arguments) {
  check_becomes(head + " {}", head + " { PITFALLS_SIM_LAUNCH_BOUNDS(" + arguments + ");}");
}

}  // namespace

TEST_CASE("a kernel that is cast to a pointer to void is wrapped") {
  for (const std::string operand : {"k", "&k", "::ns::k<A<T>, 2>", "&ns::k<T>"}) {
    for (const std::string cast : {"(void*)", "(const void *) ", "(void const*)"}) {
      check_wrapped(cast, operand, ", 1");
    }
    for (const std::string cast : {"reinterpret_cast<const void*>(", "(void*)("}) {
      check_wrapped(cast, operand, ")");
    }
  }
}

TEST_CASE("other casts are left alone") {
  for (const char* use : {"(void*)p", "(void**)&k", "(char*)k", "(void*)k[0]", "(void*)&k.x",
                          "(void*)k(1)", "(void*)k::x", "#define ADDRESS(k) (void*)k"}) {
    check_becomes(kernel + use, kernel + use);
  }
  check_unchanged({"#define KERNEL(p) __global__ void p()\n(void*)p"});
}

TEST_CASE("launch bounds are announced in the kernel's body") {
  check_bounds("__global__ void __launch_bounds__(256) k(int* p)", "k, 256");
  check_bounds("__launch_bounds__(256, 2) static __global__ void k()", "k, 256, 2");
  check_bounds("__global__ __launch_bounds__(A<T>::n, // why\n 2) void ns::k()", "k, A<T>::n, 2");
  check_bounds("template <> __global__ void __launch_bounds__(N) EXPORT(1) k<int>()", "k, N");
  check_bounds("__global__ void k();\n__global__ void __launch_bounds__(1) k()", "k, 1");
  check_bounds("#define K(n) __global__ void __launch_bounds__(1) n##_k()", "n##_k, 1");
}

TEST_CASE("launch bounds that may not be this kernel's are not announced") {
  check_unchanged({"__global__ void __launch_bounds__(1) k(); void f() {}",
                   "__global__ void __launch_bounds__(1) k(int) {} __global__ void k(float) {}",
                   "__global__ void\n#ifdef N\n__launch_bounds__(N)\n#endif\nk() {}"});
}

TEST_CASE("insertions at one place come in the order of the code") {
  check_becomes("__global__ void __launch_bounds__(1) k(){__shared__ int s;j<<<1,2>>>();}",
                "__global__ void __launch_bounds__(1) k(){ PITFALLS_SIM_LAUNCH_BOUNDS(k, 1);"
                "struct PITFALLS_SIM_LAYOUT(s) { int s; }; PITFALLS_SIM_SHARED(s, s);"
                "PITFALLS_SIM_LAUNCH(j)(1,2)();}");
}
