//! A short run, the same each time.

use shaderport_fuzz::{Seeds, Verdict, judge};

#[test]
fn the_first_inputs_find_no_fault() {
    const INPUTS: u64 = 900;
    let seeds = Seeds::below(&["../samples", "../compiler/shaders"]).unwrap();
    let mut built = 0;
    for number in 0..INPUTS {
        let input = seeds.input(number).unwrap();
        match judge(&input) {
            Ok(verdict) => built += u64::from(matches!(verdict, Verdict::Built { .. })),
            Err(fault) => panic!("input {number}: {fault}\n{}", String::from_utf8_lossy(&input.text)),
        }
    }
    assert!(built > INPUTS / 4, "only {built} inputs reach the WGSL writer");
}
