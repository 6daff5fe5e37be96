//! Any bytes are refused, or are a tape that plays, seeks and is written again without a panic.
#![no_main]

use garapon::tape::{Recorder, seal};

/// A page would pause before a heavier step, and the fuzzer would only wait for it.
const MAX_WORKLOAD: f64 = 2e6;
const MAX_STEPS: u32 = 80;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Sealing gets the bytes past the checksum and into the reader behind it.
    for tape in [bytes.to_vec(), seal(bytes)] {
        let Ok((mut recorder, mut world)) = Recorder::from_bytes(&tape) else { continue };
        let mut hashes = vec![world.hash()];
        for _ in 0..recorder.length().min(MAX_STEPS) {
            while recorder.play_call(&mut world) {}
            if world.workload() > MAX_WORKLOAD {
                break;
            }
            recorder.pointer(&world);
            recorder.step(&mut world);
            hashes.push(world.hash());
        }
        recorder.gestures();

        let middle = hashes.len() / 2;
        recorder.seek(&mut world, middle as u32).expect("a step that was played");
        assert_eq!(world.hash(), hashes[middle]);
        let written = recorder.to_bytes(&world).expect("a tape without forces");
        assert!(Recorder::from_bytes(&written).is_ok());
    }
});
