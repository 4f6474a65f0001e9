/*
 * Linked into exercise.c with --wrap=enter and --wrap=leave, this finds secrets that a call leaves
 * on the stack, those in its copies of the arrays included.
 *
 * The program runs twice, the second time with other contents in every array. A fork gives both
 * runs the same addresses, so the dead stack after a call can differ only by what the contents
 * put there. Each such call is reported on the standard error, as is one that goes too deep.
 *
 * On Windows, xmm6 to xmm15 outlast a call, so they are compared too. There is no fork, so the test
 * starts both runs, at fixed addresses, and the first leaves its checksums in a file.
 */
#define _DEFAULT_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "fake_jvm.h"

#define WATCHED_WORDS (128 * 1024 / 8)
#define ALLOWED_WORDS (72 * 1000 / 8)
#define MAX_CALLS (1 << 20)

static bool second_run;
static uint64_t *first_checksums; /* shared by the two runs */
static size_t calls;

static inline __attribute__((always_inline)) volatile uint64_t *dead_stack(void) {
  uint64_t *top;
  __asm__ volatile("mov %%rsp, %0" : "=r"(top));
  return top - WATCHED_WORDS;
}

const char *__real_enter(const char *entry_point);

const char *__wrap_enter(const char *entry_point) {
  volatile uint64_t *stack = dead_stack();
  for (int i = 0; i < WATCHED_WORDS; i++) stack[i] = 0;
  return __real_enter(entry_point);
}

void __wrap_leave(const char **entry_point) {
  uint64_t checksum = 0;
#ifdef _WIN32
  static uint64_t registers[16 * 4];
  __asm__ volatile(
      ".irp n, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n\t"
      "vmovdqu %%ymm\\n, 32 * \\n(%0)\n\t"
      ".endr"
      :
      : "r"(registers)
      : "memory");
  for (int i = 0; i < 16 * 4; i++) checksum = checksum * 0x100000001b3 + registers[i];
#endif
  volatile uint64_t *stack = dead_stack();
  for (int i = 0; i < WATCHED_WORDS; i++) checksum = checksum * 0x100000001b3 + stack[i];
  uint64_t too_deep = 0;
  for (int i = 0; i < WATCHED_WORDS - ALLOWED_WORDS; i++) too_deep |= stack[i];
  if (too_deep) fprintf(stderr, "%s overruns its stack\n", *entry_point);
  if (calls == MAX_CALLS) abort();
  if (second_run && checksum != first_checksums[calls]) fprintf(stderr, "%s\n", *entry_point);
  first_checksums[calls++] = checksum;
}

#ifdef _WIN32
static void save_checksums(void) {
  FILE *file = fopen("checksums", "wb");
  if (!file || fwrite(first_checksums, sizeof(uint64_t), calls, file) != calls) abort();
}

static __attribute__((constructor)) void recall_first_run(void) {
  static uint64_t checksums[MAX_CALLS];
  first_checksums = checksums;
  FILE *file = fopen("checksums", "ab+");
  if (!file) abort();
  second_run = fread(checksums, sizeof(uint64_t), MAX_CALLS, file) > 0;
  fclose(file);
  if (second_run) vary_contents();
  atexit(save_checksums);
}
#else
static __attribute__((constructor)) void run_twice(void) {
  first_checksums = mmap(NULL, MAX_CALLS * sizeof(uint64_t), PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (first_checksums == MAP_FAILED) abort();
  second_run = fork() != 0;
  if (second_run) {
    int status;
    if (wait(&status) < 0 || status != 0 || lseek(STDIN_FILENO, 0, SEEK_SET) != 0) abort();
    vary_contents();
  }
}
#endif
