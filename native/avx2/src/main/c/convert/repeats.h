/*
 * Finds the repeats in a list of positions. Both methods replace each position by its lag: how many
 * places back it last occurred, as an unsigned word. A position that is new has a lag greater than
 * its index, and NO_POSITION has lag 0.
 */
#ifndef NTRU_CONVERT_REPEATS_H
#define NTRU_CONVERT_REPEATS_H

#include "convert/words.h"

#define NO_POSITION 2047

/*
 * Compares each position with the `horizon` before it, or more; an older occurrence may be missed.
 * Quadratic, but with little work for a pair. Overwrites list[-1].
 */
void lags_by_comparing(words *list, int vectors, int horizon);

/*
 * Linear. Gives every repeat lag 0, which suits only a polynomial of one part. Positions are below
 * n <= CONVERT_MAX_N. Reads list[vectors].
 */
void lags_by_bitmap(words *list, int vectors, int n);

#endif
