// Rust's standard library takes random numbers from this DLL of Windows 10, which Wine 8 lacks. It is never shipped.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *buffer, SIZE_T size) { return RtlGenRandom(buffer, size); }
