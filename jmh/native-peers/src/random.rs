//! Random bytes for the KEMs. Left alone, they would ask the operating system for kilobytes in each
//! operation, which is unfair to them. No key made here is ever used, so the seed is fixed.

use rand_chacha::rand_core::{RngCore, SeedableRng};
use rand_chacha::ChaCha20Rng;
use std::{cell::RefCell, slice};

thread_local!(static RANDOM: RefCell<ChaCha20Rng> = RefCell::new(ChaCha20Rng::seed_from_u64(1)));

/// # Safety
///
/// `bytes` must point to `length` writable bytes.
#[no_mangle]
unsafe extern "C" fn __wrap_PQCRYPTO_RUST_randombytes(bytes: *mut u8, length: usize) -> i32 {
    RANDOM.with_borrow_mut(|random| random.fill_bytes(slice::from_raw_parts_mut(bytes, length)));
    0
}
