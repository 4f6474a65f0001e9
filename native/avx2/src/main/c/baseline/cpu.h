/* What this CPU can do. This folder is compiled for plain x86-64, so it is safe to run anywhere. */
#ifndef NTRU_BASELINE_CPU_H
#define NTRU_BASELINE_CPU_H

#include <stdbool.h>

/* The name of a feature that the other folders are compiled for and cannot use here, or NULL. */
const char *cpu_missing_feature(void);

typedef enum { CPU_SHA = 1, CPU_AES = 2 } cpu_option;

/* Whether these optional instructions are present. Only the first call asks the CPU. */
bool cpu_has(cpu_option option);

#endif
