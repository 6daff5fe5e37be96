//! A link gives back its scene, or says what happened to it. It is never read as another scene.

use garapon::scene::link::{LinkError, decode, encode, seal};
use garapon::{Scene, Settings};

use crate::support::{Dice, settings};

fn random_scene(seed: u64) -> Scene {
    let (mut dice, mut settings) = (Dice::new(seed), settings![]);
    for _ in 0..dice.below(40) {
        let (path, value) = dice.setting();
        let changed = settings.clone().with(path, value).unwrap();
        if Scene::new(&changed).is_ok() {
            settings = changed;
        }
    }
    Scene::new(&settings).unwrap()
}

#[test]
fn any_scene_comes_back_exactly() {
    for seed in 0..500 {
        let scene = random_scene(seed);
        let link = encode(&scene);
        assert!(link[3..].bytes().all(|letter| letter.is_ascii_alphanumeric()), "{link}");
        assert_eq!(decode(&link).unwrap().scene.filled(), scene.filled(), "{link}");
    }
}

#[test]
fn a_presets_link_is_short() {
    for name in garapon::scene::preset_names() {
        let scene = Scene::new(&Settings::preset(name).unwrap()).unwrap();
        let link = encode(&scene);
        assert_eq!(decode(&link).unwrap().scene.filled(), scene.filled(), "{name}");
        // These have to list every peg, wall, source and sink.
        let has_layout =
            ["garapon", "galton", "ring", "exit", "corridor", "crossing"].contains(&name);
        // `million` also names `flock.spawn`, which takes three characters.
        let plain_length = if name == "million" { 93 } else { 90 };
        let max_length = if has_layout { 2000 } else { plain_length };
        assert!(link.len() <= max_length, "{name}: {link}");
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_recognised() {
    for seed in 0..20 {
        let link = encode(&random_scene(seed));
        for length in 1..link.len() {
            assert_eq!(decode(&link[..length]).unwrap_err(), LinkError::CutOff);
        }
        for at in 3..link.len() {
            for letter in ["0", "z", "Z", "-"].into_iter().filter(|&it| it != &link[at..=at]) {
                let altered = format!("{}{letter}{}", &link[..at], &link[at + 1..]);
                assert_eq!(decode(&altered).unwrap_err(), LinkError::Altered, "{altered}");
            }
        }
        assert_eq!(decode(&format!("{link}x")).unwrap_err(), LinkError::Altered);
    }
}

#[test]
fn punctuation_after_a_whole_link_is_passed_over() {
    let scene = random_scene(3);
    for tail in [".", ")", ").", "。", "%20", "%E3%80%82", " and more", "&utm_source=x", "\n"] {
        assert_eq!(decode(&(encode(&scene) + tail)).unwrap().scene.filled(), scene.filled());
    }
}

#[test]
fn other_text_is_told_apart() {
    let link = encode(&random_scene(1));
    assert_eq!(decode(&link.replacen("v1", "v2", 1)).unwrap_err(), LinkError::Newer);
    // An intact link with a field that this release lacks: number 185.
    assert_eq!(decode(&seal("110gZ50")).unwrap_err(), LinkError::Newer);
    assert_eq!(decode(&"v".repeat(5000)).unwrap_err(), LinkError::TooLong);
    for text in ["", "section-2", "ガラポン", "v0.abc"] {
        assert_eq!(decode(text).unwrap_err(), LinkError::NotALink);
    }
    assert_eq!(decode("v1.ガラポン").unwrap_err(), LinkError::Altered);
}
