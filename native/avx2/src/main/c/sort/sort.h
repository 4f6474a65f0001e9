#ifndef NTRU_SORT_H
#define NTRU_SORT_H

#include <stdint.h>

#define SORT_MAX_LENGTH 2048

/* Sorts 0 to SORT_MAX_LENGTH signed words into ascending order, in constant time. */
void sort_words(int32_t *words, int length);

#endif
