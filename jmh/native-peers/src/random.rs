//! Random bytes for the peers. Left alone, the KEMs would ask the operating system for kilobytes in
//! each operation, which is unfair to them. No key made here is ever used, so the seeds are fixed.

use ntru::rand::{self, RandContext, RNG_CTR_DRBG};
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

/// libntru's own generator, replaced long before it runs dry.
///
/// After 100,000 requests it reports success but writes nothing. Encryption then skips the cost of
/// its random bytes, and key generation can draw the same positions for ever.
pub struct Drbg {
    context: RandContext,
    calls: u64,
}

impl Drbg {
    /// An operation makes only a few requests.
    const CALLS_PER_SEED: u64 = 1000;

    pub fn new() -> Self {
        let context = Self::seeded(0);
        Self { context, calls: 0 }
    }

    pub fn for_one_call(&mut self) -> &RandContext {
        self.calls += 1;
        if self.calls % Self::CALLS_PER_SEED == 0 {
            self.context = Self::seeded(self.calls);
        }
        &self.context
    }

    fn seeded(seed: u64) -> RandContext {
        rand::init_det(&RNG_CTR_DRBG, &seed.to_le_bytes()).unwrap()
    }
}

#[test]
fn the_generator_outlasts_libntrus_limit() {
    let mut random = Drbg::new();
    for call in 0..200_000 {
        let bytes = rand::generate(16, random.for_one_call()).unwrap();
        assert_ne!(*bytes, [0; 16], "dry at call {call}");
    }
}
