//! Any text is refused, or is a scene that makes a link to itself.
#![no_main]

use garapon::scene::link::{decode, seal, try_encode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Sealing gets the text past the checksum and into the reader behind it.
    for fragment in [text.to_string(), seal(text)] {
        if let Ok(link) = decode(&fragment) {
            // Spelling out the defaults can make a link that was nearly full too long.
            let Ok(fragment) = try_encode(&link.scene) else { continue };
            let again = decode(&fragment).expect("a link that was just made");
            assert_eq!(again.scene.filled(), link.scene.filled());
        }
    }
});
