/* All that an operation holds. The multiplication sets the size, and the rest takes turns in it. */
#ifndef NTRU_WORKSPACE_H
#define NTRU_WORKSPACE_H

#include "generate.h"

typedef union {
  multiply_scratch multiply;
  /* A key from flash outlasts the making of r, and waits where the multiplication can read it. */
  struct {
    union {
      bpgm_scratch bpgm;
      uint8_t unpacking[UNPACKING_BYTES];
    };
    uint8_t key[NTRU_PRIVATE_KEY_BYTES];
  };
  struct {
    uint8_t masked[TRITS]; /* m' */
    union {
      mgf_scratch mgf;
      ring e;
    };
    message_block block_to_mask;
  };
} shared_scratch;

/* The message block is written twice, so that it takes no room during the multiplication. */
typedef struct {
  product_form r;
  union {
    message_block block_to_hash;
    ring R;
  };
  shared_scratch scratch;
} encryption;

typedef struct {
  product_form sparse; /* F, then r */
  message_block block;
  ring R;
  shared_scratch scratch;
} decryption;

#endif
