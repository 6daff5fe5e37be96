//! A scene as a short URL fragment of letters, digits and one dot.
//!
//! ```text
//! v1.  LL  engine sections (field value)*  CCCCCC
//! ```
//!
//! `LL` is the length of the body and `CCCCCC` is its checksum, both in base 62. The length tells a
//! link that was cut off from one that was altered.
//!
//! The body is a sequence of integers: the [`ENGINE_VERSION`], two bits that say whether there are
//! a drum and a flock, and then the id and the value of each field that is not at its fixed
//! default. Each integer is written in base 31, lowest digit first. A digit is taken from the upper
//! half of the alphabet if more digits follow it.

mod envelope;
mod format;
mod reader;
mod writer;

use std::fmt;

use super::{Code, Config, Error, IntoValue, Scene, Settings};
pub use envelope::seal;

/// Rises with every release that moves bodies differently, so that a page can say so.
pub const ENGINE_VERSION: u32 = 4;

/// No valid link is longer than this many characters.
pub const MAX_LENGTH: usize = 4096;

/// What a link holds.
#[derive(Debug)]
pub struct Link {
    /// The whole scene, seed included.
    pub scene: Scene,
    /// The [`ENGINE_VERSION`] that made it.
    pub engine: u32,
}

/// Returns the fragment for `scene`, without `#`.
///
/// It returns an empty string if the scene is too large for a link. [`try_encode`] returns an error
/// instead.
pub fn encode(scene: &Scene) -> String {
    try_encode(scene).unwrap_or_default()
}

/// Returns the fragment for `scene`, without `#`, or an error if its walls, paths and labels are
/// more than a link can hold.
pub fn try_encode(scene: &Scene) -> Result<String, Error> {
    encode_filled(scene.filled())
}

/// Like [`try_encode`], for settings whose defaults are filled in.
pub(crate) fn encode_filled(filled: &Settings) -> Result<String, Error> {
    let body = writer::write_body(filled);
    if body.len() > envelope::MAX_BODY_LENGTH {
        return Err(too_long(envelope::MAX_SEALED_LENGTH));
    }
    Ok(seal(&body))
}

/// Reads a fragment. It may start with `#`, and punctuation may follow it.
pub fn decode(fragment: &str) -> Result<Link, LinkError> {
    let (config, engine) = decode_config(fragment)?;
    Ok(Link { scene: Scene::from_config(config), engine })
}

/// Like [`decode`]. It returns the scene as the engine reads it, and the link's engine version.
pub(crate) fn decode_config(fragment: &str) -> Result<(Config, u32), LinkError> {
    let body = envelope::unseal(fragment.strip_prefix('#').unwrap_or(fragment))?;
    // The checksum matches, so whatever this release cannot read was written on purpose.
    reader::read_body(body).ok_or(LinkError::Newer)
}

/// Why a link does not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It does not start as a link does.
    NotALink,
    /// It is longer than [`MAX_LENGTH`].
    TooLong,
    /// Its end is missing.
    CutOff,
    /// Some of it was changed.
    Altered,
    /// It has a format, a field or a value that this release does not know.
    Newer,
}

impl From<LinkError> for Error {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::NotALink => {
                Code::NOT_A_LINK.error("", &[("prefix", envelope::PREFIX.into())])
            }
            LinkError::TooLong => too_long(MAX_LENGTH),
            LinkError::CutOff => Code::CUT_OFF.error("", &[]),
            LinkError::Altered => Code::ALTERED.error("", &[]),
            LinkError::Newer => Code::NEWER.error("", &[]),
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(*self).fmt(formatter)
    }
}

impl std::error::Error for LinkError {}

fn too_long(max_length: usize) -> Error {
    Code::TOO_LONG.error("", &[("most", max_length.into_value())])
}
