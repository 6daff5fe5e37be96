//! A stranger's tape is refused with its cause, or plays without harm.

use garapon::tape::{MAX_BYTES, Recorder, seal};
use garapon::{DVec2, Input};

use crate::support::Dice;
use crate::tape::{Run, adjust, lure};

const HEADER_BYTES: usize = 9;

fn sample() -> Vec<u8> {
    let mut run = Run::small();
    for input in [
        lure(300.5),
        adjust("drum.rpm", 31),
        adjust("view.labels", vec!["あ", "b"]),
        Input::Grab { ball: 2, target: DVec2::splat(600.0) },
        Input::Remove { body: 25 },
        Input::Release,
    ] {
        run.apply(input);
        run.step(2);
    }
    run.bytes()
}

fn body_of(tape: &[u8]) -> &[u8] {
    &tape[HEADER_BYTES..tape.len() - 4]
}

fn code_of(bytes: &[u8]) -> &'static str {
    Recorder::from_bytes(bytes).err().expect("a refusal").code
}

#[test]
fn every_cut_and_every_changed_byte_is_named() {
    let tape = sample();
    for length in 1..tape.len() {
        assert_eq!(code_of(&tape[..length]), "tapeCutOff", "{length} bytes");
    }
    for index in HEADER_BYTES..tape.len() {
        let mut altered = tape.clone();
        altered[index] ^= 0x10;
        assert_eq!(code_of(&altered), "tapeAltered", "byte {index}");
    }
    assert_eq!(code_of(&[&tape[..], b"\n"].concat()), "tapeAltered");
    assert_eq!(code_of(&[]), "notATape");
    assert_eq!(code_of(br#"{ "seed": 1 }"#), "notATape");
}

#[test]
fn a_later_version_and_an_unknown_call_are_from_a_newer_release() {
    let mut tape = sample();
    // One row, of the shape `[number, number]`: step 12 and the kind 60.
    let unknown_call = [1, 5, 2, 3, 3, 0, 24, 0, 120];
    assert_eq!(code_of(&seal(&[body_of(&tape), &unknown_call].concat())), "tapeNewer");
    let release = [1, 5, 2, 3, 3, 0, 24, 0, 16];
    assert!(Recorder::from_bytes(&seal(&[body_of(&tape), &release].concat())).is_ok());
    tape[4] = 2;
    assert_eq!(code_of(&tape), "tapeNewer");
}

#[test]
fn too_many_bytes_and_a_few_that_would_unpack_to_too_many_are_too_large() {
    assert_eq!(code_of(&seal(&vec![0; MAX_BYTES])), "tapeTooLarge");
    let billions_of_nulls = [0xff, 0xff, 0xff, 0xff, 0x0f, 0];
    assert_eq!(code_of(&seal(&billions_of_nulls)), "tapeTooLarge");
    let nested_lists = [&[1][..], &[5, 1].repeat(100_000)].concat();
    assert_eq!(code_of(&seal(&nested_lists)), "tapeNewer");
}

#[test]
fn a_forged_tape_with_a_right_checksum_is_refused_or_plays() {
    let tape = sample();
    let mut dice = Dice::new(1);
    let mut played_count = 0;
    for _ in 0..3000 {
        let mut body = body_of(&tape).to_vec();
        for _ in 0..1 + dice.below(2) {
            let index = dice.below(body.len());
            body[index] = dice.below(256) as u8;
        }
        let Ok((mut recorder, mut world)) = Recorder::from_bytes(&seal(&body)) else { continue };
        for _ in 0..13 {
            while recorder.play_call(&mut world) {}
            if world.workload() < 1e6 {
                recorder.step(&mut world);
            }
        }
        assert!(world.positions().iter().all(|position| !position.x.is_infinite()));
        played_count += 1;
    }
    assert!(played_count > 100, "only {played_count} were played");
}
