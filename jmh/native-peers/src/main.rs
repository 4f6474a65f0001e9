//! `native-peers SET OPERATION` times a C library on request, so that it can take turns with Java.
//!
//! Each line of input is the length of a lap in microseconds. The answer is a line with the
//! microseconds that one call took in that lap. The program ends when its input does, or
//! when a library hangs.

mod peers;
mod random;

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, io, process::ExitCode};

/// Far longer than any set takes to load, or any lap to run.
const PATIENCE_SECONDS: u32 = 20;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match serve(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::FAILURE
        }
    }
}

fn serve(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [set, operation] = arguments else {
        return Err("Usage: native-peers SET keygen|encrypt|decrypt".into());
    };
    let mut call = unless_it_hangs(|| peers::load(set, operation))
        .ok_or(format!("No C peer has {operation} in {set}"))?;
    for line in io::stdin().lines() {
        let length = Duration::from_micros(line?.parse()?);
        println!("{}", unless_it_hangs(|| lap(&mut call, length)));
    }
    Ok(())
}

/// An alarm ends the process, so that a library which never returns cannot stall a whole table.
fn unless_it_hangs<T>(work: impl FnOnce() -> T) -> T {
    unsafe { libc::alarm(PATIENCE_SECONDS) };
    let result = work();
    unsafe { libc::alarm(0) };
    result
}

/// Calls at least once. Reading the clock costs under 1% of the fastest call.
fn lap(call: &mut peers::Call, length: Duration) -> f64 {
    let start = Instant::now();
    let mut calls = 0;
    loop {
        call(calls);
        calls += 1;
        let elapsed = start.elapsed();
        if elapsed >= length {
            return elapsed.as_secs_f64() * 1e6 / calls as f64;
        }
    }
}
