//! How many real names the filter refuses. Each argument is a file with one name a line.

use std::{env, fs, io};

use unicode_normalization::UnicodeNormalization;

fn main() -> io::Result<()> {
    for path in env::args().skip(1) {
        let names: String = fs::read_to_string(&path)?.nfkc().collect();
        let refused: Vec<_> = names.lines().filter(|name| server::is_offensive(name)).collect();
        println!("{path}: {} of {} {refused:?}", refused.len(), names.lines().count());
    }
    Ok(())
}
