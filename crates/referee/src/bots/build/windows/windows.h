/* Stands in for the header of Windows: sleeping, sound, colours and titles do nothing. */
#pragma once
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
#define STD_OUTPUT_HANDLE 1
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleOutputCP(...) 1
#define Beep(...) 1
#ifdef __cplusplus
extern "C"
#endif
void Sleep(DWORD milliseconds);
