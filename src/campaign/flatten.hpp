#pragma once

// Inlines all that a function calls. Only in a release build, since with the sanitizers it takes minutes to compile.
#ifdef NDEBUG
#define LEEWARD_FLATTEN [[gnu::flatten]]
#else
#define LEEWARD_FLATTEN
#endif
