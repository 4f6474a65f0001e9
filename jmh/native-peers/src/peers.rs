//! Each parameter set's C library, with one key pair loaded.

use crate::random::Drbg;
use ntru::encparams::{EncParams, EES1171EP1, EES443EP1, EES743EP1};
use std::hint::black_box;

/// As in `CipherBenchmark`: more than a branch predictor can learn.
const CIPHERTEXTS: usize = 64;
const MESSAGE: [u8; 32] = [0; 32];

/// One call to time. It is told how many came before it.
pub type Call = Box<dyn FnMut(usize)>;

/// The three KEM functions have the same names in every set's module, but share no trait.
macro_rules! kem {
    ($module:path, $operation:expr) => {{
        use $module::{decapsulate, encapsulate, keypair};
        let (public, private) = keypair();
        let (secret, sent) = encapsulate(&public);
        assert!(decapsulate(&sent, &private) == secret);
        let sent: Vec<_> = (0..CIPHERTEXTS).map(|_| encapsulate(&public).1).collect();
        match $operation {
            "keygen" => call(|_| keypair()),
            "encrypt" => call(move |_| encapsulate(&public)),
            "decrypt" => call(move |i| decapsulate(&sent[i % CIPHERTEXTS], &private)),
            _ => None,
        }
    }};
}

pub fn load(set: &str, operation: &str) -> Option<Call> {
    match set {
        "ees443ep1" => libntru(&EES443EP1, operation),
        "ees743ep1" => libntru(&EES743EP1, operation),
        "ees1171ep1" => libntru(&EES1171EP1, operation),
        "sntrup761" => kem!(pqcrypto_ntruprime::sntrup761, operation),
        "ntrulpr761" => kem!(pqcrypto_ntruprime::ntrulpr761, operation),
        "ntruhps2048677" => kem!(pqcrypto_ntru::ntruhps2048677, operation),
        "ntruhps4096821" => kem!(pqcrypto_ntru::ntruhps4096821, operation),
        "ntruhrss701" => kem!(pqcrypto_ntru::ntruhrss701, operation),
        _ => None,
    }
}

fn libntru(set: &'static EncParams, operation: &str) -> Option<Call> {
    let mut random = Drbg::new();
    let keys = ntru::generate_key_pair(set, random.for_one_call()).unwrap();
    let sent: Vec<_> = (0..CIPHERTEXTS)
        .map(|_| ntru::encrypt(&MESSAGE, keys.get_public(), set, random.for_one_call()).unwrap())
        .collect();
    assert_eq!(*ntru::decrypt(&sent[0], &keys, set).unwrap(), MESSAGE);
    match operation {
        "keygen" => call(move |_| ntru::generate_key_pair(set, random.for_one_call()).unwrap()),
        "encrypt" => call(move |_| {
            ntru::encrypt(&MESSAGE, keys.get_public(), set, random.for_one_call()).unwrap()
        }),
        "decrypt" => call(move |i| ntru::decrypt(&sent[i % CIPHERTEXTS], &keys, set).unwrap()),
        _ => None,
    }
}

/// Keeps the compiler from dropping a call whose result nobody reads.
fn call<T>(mut operation: impl FnMut(usize) -> T + 'static) -> Option<Call> {
    Some(Box::new(move |i| drop(black_box(operation(i)))))
}
