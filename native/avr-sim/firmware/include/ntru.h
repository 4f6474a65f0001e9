/*
 * NTRUEncrypt SVES (EESS #1) for 8-bit AVR.
 *
 * Define NTRU_SET as 443, 587 or 743 and link the library of that set.
 *
 * Stack. The library has no static data and no heap, and its functions are reentrant. A call takes
 * NTRU_..._STACK_BYTES below its caller's frame, and NTRU_INTERRUPT_STACK_BYTES more if interrupts
 * are enabled. If that would reach the static data or what malloc has handed out, it returns
 * NTRU_NO_STACK and writes nothing. It cannot see the end of a stack that lies within those, as a
 * task's stack in an RTOS does: size such a stack by these figures.
 *
 * Secrets. Before it returns, a call clears the registers and all of that stack, and with it what
 * interrupt handlers saved there. The caller's own buffers are the caller's to clear.
 *
 * Overlap. Encryption and decryption write their output after they have read all their input, so
 * the two may overlap in any way. No input may change while a call runs.
 */
#ifndef NTRU_H
#define NTRU_H

/* The functions carry the set's name, so linking another set's library is an error. */
#if NTRU_SET == 443
#define NTRU_MAX_MESSAGE_BYTES 49
#define NTRU_CIPHERTEXT_BYTES 610
#define NTRU_PRIVATE_KEY_BYTES 665
#define NTRU_ENCRYPT_STACK_BYTES 2860
#define NTRU_DECRYPT_STACK_BYTES 2950
#define NTRU_OF_SET(name) ntru_ees443ep1_##name
#elif NTRU_SET == 587
#define NTRU_MAX_MESSAGE_BYTES 76
#define NTRU_CIPHERTEXT_BYTES 808
#define NTRU_PRIVATE_KEY_BYTES 883
#define NTRU_ENCRYPT_STACK_BYTES 3750
#define NTRU_DECRYPT_STACK_BYTES 3865
#define NTRU_OF_SET(name) ntru_ees587ep1_##name
#elif NTRU_SET == 743
#define NTRU_MAX_MESSAGE_BYTES 106
#define NTRU_CIPHERTEXT_BYTES 1022
#define NTRU_PRIVATE_KEY_BYTES 1120
#define NTRU_ENCRYPT_STACK_BYTES 4735
#define NTRU_DECRYPT_STACK_BYTES 4880
#define NTRU_OF_SET(name) ntru_ees743ep1_##name
#else
#error "Define NTRU_SET as 443, 587 or 743, for ees443ep1, ees587ep1 or ees743ep1."
#endif

#define ntru_encrypt NTRU_OF_SET(encrypt)
#define ntru_decrypt NTRU_OF_SET(decrypt)
#define ntru_encrypt_PF NTRU_OF_SET(encrypt_PF)
#define ntru_decrypt_PF NTRU_OF_SET(decrypt_PF)

#define NTRU_PUBLIC_KEY_BYTES (5 + NTRU_CIPHERTEXT_BYTES)
#define NTRU_SALT_BYTES 32
#define NTRU_SEED_BYTES 32
#define NTRU_DRAW_SALT_STACK_BYTES 1225

/* The figures are for the asm variant. Each call of the c variant takes this much more. */
#define NTRU_C_VARIANT_STACK_BYTES 64

/*
 * The most stack that your interrupt handlers take, with all that they call and nest. One that
 * saves every register takes up to 37 bytes. For deeper ones, define this when you build the
 * library.
 */
#ifndef NTRU_INTERRUPT_STACK_BYTES
#define NTRU_INTERRUPT_STACK_BYTES 128
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  NTRU_OK = 0,
  NTRU_RETRY = 1,      /* This salt does not suit this message: call again with a new one. */
  NTRU_REJECTED = 2,   /* The ciphertext was not made for this key, or has been changed. */
  NTRU_BAD_LENGTH = 3, /* The message is too long, or the ciphertext has the wrong length. */
  NTRU_BAD_KEY = 4,    /* The key is malformed, of the other kind, or of another set. */
  NTRU_NO_STACK = 5    /* The stack has too little room. Nothing was written. */
} ntru_status;

/*
 * Encrypts a message of 0 to NTRU_MAX_MESSAGE_BYTES bytes under a raw public key in SRAM.
 *
 * The salt must be secret, uniformly random and new for every call. About one call in a thousand
 * returns NTRU_RETRY. The ciphertext is written on NTRU_OK only.
 */
ntru_status ntru_encrypt(uint8_t ciphertext[NTRU_CIPHERTEXT_BYTES], const uint8_t *message,
                         size_t message_length, const uint8_t salt[NTRU_SALT_BYTES],
                         const uint8_t *public_key, size_t key_length)
    __attribute__((warn_unused_result));

/*
 * Decrypts a ciphertext with a raw private key in SRAM.
 *
 * Unless it returns NTRU_NO_STACK, it writes all NTRU_MAX_MESSAGE_BYTES bytes: the message, then
 * zeros. On a failure they are all zero, and so is *message_length.
 */
ntru_status ntru_decrypt(uint8_t message[NTRU_MAX_MESSAGE_BYTES], size_t *message_length,
                         const uint8_t *ciphertext, size_t ciphertext_length,
                         const uint8_t *private_key, size_t key_length)
    __attribute__((warn_unused_result));

/*
 * The same two for a key anywhere in flash, with the same stack. As for avr-libc's _PF functions,
 * pass pgm_get_far_address(key). `ntru convert --to c` writes such a key.
 */
ntru_status ntru_encrypt_PF(uint8_t ciphertext[NTRU_CIPHERTEXT_BYTES], const uint8_t *message,
                            size_t message_length, const uint8_t salt[NTRU_SALT_BYTES],
                            uint32_t public_key, size_t key_length)
    __attribute__((warn_unused_result));

ntru_status ntru_decrypt_PF(uint8_t message[NTRU_MAX_MESSAGE_BYTES], size_t *message_length,
                            const uint8_t *ciphertext, size_t ciphertext_length,
                            uint32_t private_key, size_t key_length)
    __attribute__((warn_unused_result));

/*
 * Draws a salt from a secret, uniformly random seed, and replaces the seed. With Z = SHA-256(seed)
 * and counters of four bytes, the salt is SHA-256(Z || 0) and the new seed is SHA-256(Z || 1).
 *
 * No seed may be used twice, on another device or after a reset: example/salts.c shows how to keep
 * one in EEPROM. The two buffers must not overlap.
 */
ntru_status ntru_draw_salt(uint8_t salt[NTRU_SALT_BYTES], uint8_t seed[NTRU_SEED_BYTES])
    __attribute__((warn_unused_result));

#ifdef __cplusplus
}
#endif
#endif /* __ASSEMBLER__ */
#endif /* NTRU_H */
