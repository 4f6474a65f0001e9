//! The finished program, spoken to as the benchmarks do.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};

fn ask(set: &str, operation: &str, laps: &str) -> Output {
    let mut peer = Command::new(env!("CARGO_BIN_EXE_native-peers"))
        .args([set, operation])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    write!(peer.stdin.take().unwrap(), "{laps}").unwrap();
    peer.wait_with_output().unwrap()
}

#[test]
fn each_library_answers_every_lap() {
    for set in ["ees743ep1", "sntrup761", "ntruhrss701"] {
        for operation in ["keygen", "encrypt", "decrypt"] {
            let output = ask(set, operation, "0\n2000\n");
            assert!(output.status.success(), "{set} {operation}: {output:?}");
            let answers = String::from_utf8(output.stdout).unwrap();
            let times: Vec<f64> = answers.lines().map(|time| time.parse().unwrap()).collect();
            assert_eq!(times.len(), 2, "{set} {operation}");
        }
    }
}

#[test]
fn an_unknown_set_is_named() {
    let output = ask("ees999", "keygen", "");
    assert_eq!(output.stderr, b"No C peer has keygen in ees999\n");
    assert_eq!(output.status.code(), Some(1));
}

/// A lap of five minutes stands for a call that never returns.
#[test]
fn a_hang_ends_the_program() {
    let output = ask("ees743ep1", "keygen", "300000000\n");
    assert_eq!(output.status.signal(), Some(libc::SIGALRM));
}
