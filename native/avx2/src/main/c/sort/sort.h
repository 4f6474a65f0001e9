#ifndef NTRU_SORT_H
#define NTRU_SORT_H

#include <stdint.h>

/* How many words an array needs, for so many to be sorted in it. */
static inline int sort_room(int length) { return (length + 63) & -64; }

/* Sorts signed words into ascending order, in constant time. The array is aligned for vectors. */
void sort_words(int32_t *words, int length);

#endif
