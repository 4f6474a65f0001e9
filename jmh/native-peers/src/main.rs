//! `native-peers SET OPERATION` times a C library on request, so that it can take turns with Java.
//!
//! Each line of input is the length of a lap in microseconds. The answer is a line with the
//! microseconds that one call took in that lap. The program ends when its input does.

mod peers;
mod random;

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, io, process::ExitCode};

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
    let mut call =
        peers::load(set, operation).ok_or(format!("No C peer has {operation} in {set}"))?;
    for line in io::stdin().lines() {
        println!("{}", lap(&mut call, Duration::from_micros(line?.parse()?)));
    }
    Ok(())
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
