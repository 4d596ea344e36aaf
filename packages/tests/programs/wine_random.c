// Wine 8 lacks bcryptprimitives.dll, from which Rust takes random bytes. This is one, for tests
// only.

#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return length <= MAXDWORD && SystemFunction036(buffer, (ULONG)length);
}
