//! Files that are named on the command line.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// A file, or for `-` standard input. One byte past `largest` is read, to show that there is more.
pub fn read(path: &Path, largest: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(largest as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
