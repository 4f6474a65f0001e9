/* Measures one build of the library on every known answer of its set. */
#ifndef NTRU_SURVEY_H
#define NTRU_SURVEY_H

#include "mailbox.h"

/* After the operations come encrypt and decrypt together, which have only a size of code. */
enum { TOTAL = DECRYPT_PF + 1, ROWS };

typedef struct {
  unsigned long cycles_min, cycles_max, ram_bytes, code_bytes;
} figures;

const char *row_name(int row);

/* Ends the program if the chip gives any wrong answer. */
void survey(figures row[ROWS], const char *build_directory, const char *vector_file);

#endif
