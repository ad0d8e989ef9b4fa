// Replaces the global operator new, to count its calls. The forms for arrays and nothrow lead to these.
#include "allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace leeward::bench {
namespace {

thread_local std::uint64_t calls_of_new = 0;

void* counted(void* block) {
  ++calls_of_new;
  if (!block) throw std::bad_alloc();
  return block;
}

}  // namespace

std::uint64_t allocations_on_this_thread() { return calls_of_new; }

}  // namespace leeward::bench

// Never inlined, or GCC would take a `new` that meets `free` for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size) {
  return leeward::bench::counted(std::malloc(std::max<std::size_t>(size, 1)));
}

[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  return leeward::bench::counted(std::aligned_alloc(unit, (size / unit + 1) * unit));
}

[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}
