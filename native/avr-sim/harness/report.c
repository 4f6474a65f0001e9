/* Prints Tables 1 and 2 beside those of the AVRNTRU paper, in Markdown, and writes cycles.csv. */
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "chip.h"
#include "survey.h"

enum { SETS = 3, VARIANTS = 2 };

static const char *const SET_NAMES[SETS] = {"ees443ep1", "ees587ep1", "ees743ep1"};
static const char *const VARIANT_NAMES[VARIANTS] = {"c", "asm"};

typedef struct {
  unsigned long cycles[ROWS], ram_bytes[ROWS], code_bytes[ROWS];
} published;

/*
 * Cheng, Großschädl, Rønne and Ryan, "A Lightweight Implementation of NTRUEncrypt for 8-bit AVR
 * Microcontrollers", Tables 1 and 2. They give nothing for ees587ep1. For ees443ep1 in assembly,
 * multiply and decrypt are the lower figures of the authors' later version (DATE 2021); the first
 * has 210,827 and 1,061,683.
 */
static const published PAPER[SETS][VARIANTS] = {
    [0] = {{{282606, 1760184, 1206720, 3495776, 3791657},
            {[ENCRYPT] = 3266, 4233},
            {[ENCRYPT] = 8622, 9328, [TOTAL] = 10994}},
           {{192577, 308801, 189525, 834272, 1051871},
            {[ENCRYPT] = 2894, 3895},
            {[ENCRYPT] = 7243, 8028, [TOTAL] = 9123}}},
    [2] = {{{705719, 2556062, 1891114, 5564496, 6347688},
            {[ENCRYPT] = 5178, 6745},
            {[ENCRYPT] = 8652, 9358, [TOTAL] = 11026}},
           {{542187, 492940, 293138, 1539829, 2103228},
            {[ENCRYPT] = 4806, 6407},
            {[ENCRYPT] = 7288, 8048, [TOTAL] = 9740}}},
};

static figures ours[SETS][VARIANTS][ROWS];

static void print_number(unsigned long n) {
  if (n >= 1000000) {
    printf(" %lu,%03lu,%03lu |", n / 1000000, n / 1000 % 1000, n % 1000);
  } else if (n >= 1000) {
    printf(" %5lu,%03lu |", n / 1000, n % 1000);
  } else {
    printf(" %9lu |", n);
  }
}

static void print_comparison(unsigned long measured, unsigned long paper) {
  print_number(measured);
  if (paper) {
    print_number(paper);
    printf(" %+5.1f%% |", 100.0 * measured / paper - 100);
  } else {
    printf(" %9s | %6s |", "", "");
  }
}

static void print_heading(const char *title) {
  printf("%s\n\n", title);
  puts(
      "| set       | operation       |         c |     paper | change |       asm |     paper | "
      "change |");
  puts(
      "|-----------|-----------------|----------:|----------:|-------:|----------:|----------:|----"
      "---"
      ":|");
}

static void print_cycles(void) {
  print_heading("Table 1: clock cycles on the " MCU);
  for (int set = 0; set < SETS; set++) {
    for (int op = MULTIPLY; op < TOTAL; op++) {
      printf("| %s | %-15s |", SET_NAMES[set], OPERATION_NAMES[op]);
      for (int v = 0; v < VARIANTS; v++) {
        print_comparison(ours[set][v][op].cycles_max, PAPER[set][v].cycles[op]);
      }
      putchar('\n');
    }
  }
}

static void print_memory(void) {
  print_heading("Table 2: bytes of RAM and of code");
  for (int set = 0; set < SETS; set++) {
    /* A key in flash makes no difference to the RAM. */
    for (int op = ENCRYPT; op <= DECRYPT; op++) {
      printf("| %s | %-10s RAM  |", SET_NAMES[set], row_name(op));
      for (int v = 0; v < VARIANTS; v++) {
        print_comparison(ours[set][v][op].ram_bytes, PAPER[set][v].ram_bytes[op]);
      }
      putchar('\n');
    }
    for (int op = ENCRYPT; op <= TOTAL; op++) {
      printf("| %s | %-10s code |", SET_NAMES[set], row_name(op));
      for (int v = 0; v < VARIANTS; v++) {
        print_comparison(ours[set][v][op].code_bytes, PAPER[set][v].code_bytes[op]);
      }
      putchar('\n');
    }
  }
}

static void write_csv(const char *target) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/cycles.csv", target);
  FILE *csv = fopen(path, "w");
  if (!csv) {
    err(EXIT_FAILURE, "%s", path);
  }
  fputs("set,variant,operation,cycles_min,cycles_max,ram_bytes,code_bytes\n", csv);
  for (int set = 0; set < SETS; set++) {
    for (int v = 0; v < VARIANTS; v++) {
      for (int op = MULTIPLY; op < TOTAL; op++) {
        figures f = ours[set][v][op];
        fprintf(csv, "%s,%s,%s,%lu,%lu,%lu,%lu\n", SET_NAMES[set], VARIANT_NAMES[v], row_name(op),
                f.cycles_min, f.cycles_max, f.ram_bytes, f.code_bytes);
      }
    }
  }
  if (fclose(csv) != 0) {
    err(EXIT_FAILURE, "%s", path);
  }
}

int main(int argc, char **argv) {
  if (argc != 3) {
    errx(EXIT_FAILURE, "usage: report TARGET_DIRECTORY VECTOR_DIRECTORY");
  }
  for (int set = 0; set < SETS; set++) {
    for (int v = 0; v < VARIANTS; v++) {
      char build[PATH_MAX], vectors[PATH_MAX];
      snprintf(build, sizeof build, "%s/%s-%s", argv[1], SET_NAMES[set], VARIANT_NAMES[v]);
      snprintf(vectors, sizeof vectors, "%s/%s.rsp", argv[2], SET_NAMES[set]);
      survey(ours[set][v], build, vectors);
    }
  }
  write_csv(argv[1]);
  print_cycles();
  putchar('\n');
  print_memory();
  puts(
      "\nRAM is static data plus peak stack. It leaves out the caller's key, message, salt and\n"
      "ciphertext. Our multiply includes unpacking its operand.");
  return EXIT_SUCCESS;
}
