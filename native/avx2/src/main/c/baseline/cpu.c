#include "baseline/cpu.h"

#include <cpuid.h>
#include <stdatomic.h>
#include <stddef.h>

#define BASIC_LEAF 1
#define EXTENDED_LEAF 7
#define XMM_AND_YMM_STATE 0x6 /* bits 1 and 2 of XCR0 */

typedef struct {
  unsigned eax, ebx, ecx, edx;
} cpuid_leaf;

/* All zero if the CPU has no such leaf. */
static cpuid_leaf read_leaf(unsigned number) {
  cpuid_leaf leaf = {0, 0, 0, 0};
  __get_cpuid_count(number, 0, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
  return leaf;
}

/* Needs OSXSAVE, without which XGETBV is an illegal instruction. */
static bool system_saves_ymm_registers(void) {
  unsigned low, high;
  __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return (low & XMM_AND_YMM_STATE) == XMM_AND_YMM_STATE;
}

const char *cpu_missing_feature(void) {
  unsigned basic = read_leaf(BASIC_LEAF).ecx;
  unsigned extended = read_leaf(EXTENDED_LEAF).ebx;
  if (!(basic & bit_AVX) || !(extended & bit_AVX2)) return "AVX2";
  if (!(basic & bit_OSXSAVE) || !system_saves_ymm_registers()) return "system support for AVX2";
  if (!(basic & bit_PCLMUL)) return "PCLMULQDQ";
  if (!(basic & bit_POPCNT)) return "POPCNT";
  if (!(extended & bit_BMI)) return "BMI1";
  if (!(extended & bit_BMI2)) return "BMI2";
  return NULL;
}

/* Remembered because CPUID traps to the hypervisor, which costs more than an encryption. */
bool cpu_has(cpu_option option) {
  enum { UNKNOWN = -1 };
  static atomic_int remembered = UNKNOWN;
  int options = atomic_load_explicit(&remembered, memory_order_relaxed);
  if (options == UNKNOWN) {
    options = (read_leaf(EXTENDED_LEAF).ebx & bit_SHA ? CPU_SHA : 0) |
              (read_leaf(BASIC_LEAF).ecx & bit_AES ? CPU_AES : 0);
    atomic_store_explicit(&remembered, options, memory_order_relaxed);
  }
  return options & option;
}
