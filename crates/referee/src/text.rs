//! Turns the bytes of a file or of a program's output into text.

use std::borrow::Cow;

/// UTF-8, or what a byte order mark says. The mark is dropped, and a bad byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
