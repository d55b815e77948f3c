//! Checks every count up to ten million in a file of lines like `FEN ;D1 20 ;D2 400`.

use std::{env, error::Error, fs};

use chess::Position;

const LARGEST_COUNT: u64 = 10_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let suite = fs::read_to_string(env::args().nth(1).ok_or("Give the path of the suite.")?)?;
    let (mut positions, mut counts) = (0, 0);
    for (fen, claims) in suite.lines().filter_map(|line| line.split_once(';')) {
        let position: Position = fen.parse().map_err(|error| format!("{fen}: {error}"))?;
        positions += 1;
        for claim in claims.split(';').filter(|claim| !claim.trim().is_empty()) {
            let (depth, count) = claim.trim().split_once(' ').ok_or("A count is like `D1 20`.")?;
            let (depth, count) = (depth.trim_start_matches('D').parse()?, count.parse()?);
            if count <= LARGEST_COUNT {
                assert_eq!(position.perft(depth), count, "{fen} at depth {depth}");
                counts += 1;
            }
        }
    }
    println!("All {counts} counts match, over {positions} positions.");
    Ok(())
}
