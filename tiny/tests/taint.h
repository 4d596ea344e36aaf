/* Included before the library when Valgrind tracks secrets as undefined memory. */
#include <valgrind/memcheck.h>

#define TAINT
#define JST_DECLASSIFY(variable) VALGRIND_MAKE_MEM_DEFINED(&(variable), sizeof(variable))
