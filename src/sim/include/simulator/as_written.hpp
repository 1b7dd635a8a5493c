/// @file
/// Comes last of what is put ahead of the user's file, so that libraries are still optimized.
///
/// clang splits a vector's access into its elements and drops checks of alignment before the hooks
/// go in, and has no flags against that, as g++ has.
#pragma once

#ifdef __clang__
#pragma clang optimize off
#endif
