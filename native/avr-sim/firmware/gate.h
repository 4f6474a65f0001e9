/*
 * What the functions of ntru.h do, with the same arguments. gate.S defines those functions: each
 * checks the room on the stack, calls its worker here, and clears what the worker left behind.
 */
#ifndef NTRU_GATE_H
#define NTRU_GATE_H

#include "ntru.h"

#define STATUS_NO_STACK 5

#ifndef __ASSEMBLER__
_Static_assert(STATUS_NO_STACK == NTRU_NO_STACK, "the assembler cannot read the enumeration");

typeof(ntru_encrypt) ntru_encrypt_worker;
typeof(ntru_decrypt) ntru_decrypt_worker;
typeof(ntru_encrypt_PF) ntru_encrypt_PF_worker;
typeof(ntru_decrypt_PF) ntru_decrypt_PF_worker;
typeof(ntru_draw_salt) ntru_draw_salt_worker;
#endif

#endif
