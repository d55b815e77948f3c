//! From a file's bytes to its text. The page is too small for a library of every encoding.

use std::borrow::Cow;

/// UTF-8 or UTF-16 if it is marked so, UTF-8 if it is valid, and otherwise Latin-1. Editors and
/// shells on Windows save all of these.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Cow::Borrowed),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_encoding_gives_the_same_text() {
        for bytes in [
            &b"R\xc3\xa9"[..],
            b"\xef\xbb\xbfR\xc3\xa9",
            b"R\xe9",
            b"\xff\xfeR\0\xe9\0",
            b"\xfe\xff\0R\0\xe9",
        ] {
            assert_eq!(super::decode(bytes), "Ré", "{bytes:?}");
        }
    }
}
