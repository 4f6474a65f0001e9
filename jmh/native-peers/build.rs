fn main() {
    // Sends the KEMs' requests for randomness to src/random.rs.
    println!("cargo:rustc-link-arg=-Wl,--wrap=PQCRYPTO_RUST_randombytes");
}
