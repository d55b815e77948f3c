//! What Words says and asks.

use std::io;

use matches::{
    Input, Job, Refusal, Reply, Seat, Task, View,
    words::{self as game, Best, Deed, TurnView, Words},
};
use words::{Action, Dictionary, Ending, Level, Mode, PlayError, Tile};

use super::board;
use crate::{
    console::{BOLD, Console, FAINT, Stop, is_leaving, paint, refuse, say},
    driver::Dialogue,
    seed::Rng,
    text,
};

const BOARD_HELP: &str = "\
Type the first square, across or down, and the whole word: H8 across WORD, or h8 a word.
Blanks make up for missing letters; to choose where one goes, type WOrD.";
const COMMANDS: [&str; 8] =
    ["help", "hint", "pass", "swap", "resign", "board", "unseen", "history"];
const HELP: &str = "\
Or type:
  swap QV  to change those tiles       pass     to miss a turn
  unseen   to list the tiles unseen    history  to list the turns
  hint     to be advised               board    to see it all again
  resign   to give up                  quit     to leave";

pub struct WordsDialogue {
    /// Apart from the bag's chance, so that a seed deals the same tiles at any level.
    pub rng: Rng,
    /// The best play that the last person to be checked had.
    pub best: Option<Best>,
}

impl Dialogue<Words> for WordsDialogue {
    fn think(&mut self, task: Task<Words>, _: &mut Console) -> Result<Reply<Words>, Stop> {
        let (table, dictionary) = (&task.view.game.table, Dictionary::family());
        Ok(match task.job {
            Job::Play(level) => {
                Reply::Action(level.choose(table, dictionary, &mut self.rng).into())
            }
            Job::Hint => Reply::Hint(Level::Admiral.choose(table, dictionary, &mut self.rng)),
            Job::Check(game::Action { action, .. }) => {
                self.best = table.top_play(dictionary);
                match table.judge(&action).and_then(|verdict| dictionary.check(&verdict.words)) {
                    Ok(()) => Reply::Action(game::Action { action, best: self.best.clone() }),
                    Err(error) => Reply::Refused(Refusal::illegal(error)),
                }
            }
        })
    }

    fn tell(&mut self, _: Seat, view: &View<Words>, _: &mut Console) -> Result<(), Stop> {
        let Some(last) = view.game.turns.last() else { return Ok(()) };
        say(describe(last, view))?;
        match self.best.take() {
            Some((best, top)) if top > last.score => {
                say(paint(FAINT, format_args!("The best was {best}, for {top}.")))?;
            }
            Some(_) => say("Nothing scored more.")?,
            None => {}
        }
        Ok(())
    }

    fn hint(advice: &Action, view: &View<Words>) -> String {
        let score = view.game.table.judge(advice).map_or(0, |verdict| verdict.score);
        format!("Hint: {advice}, for {}.", text::count(score, "point"))
    }

    fn show(&mut self, view: &View<Words>) -> Result<(), Stop> {
        Ok(show_turn(view)?)
    }

    fn ask(&mut self, view: &View<Words>, console: &mut Console) -> Result<Input<Words>, Stop> {
        let (table, seat) = (&view.game.table, view.seat);
        let prompt = format!(
            "{}: ",
            if view.is_you(seat) { "Your play" } else { view.players.bare_name(seat) }
        );
        loop {
            let answer = console.hear(&prompt)?;
            let command = if is_meant_as_word(table, &answer, console)? { "word" } else { &answer };
            let action = match command.to_lowercase().as_str() {
                "pass" => Ok(Action::Pass),
                "hint" => return Ok(Input::Hint(seat)),
                "resign" => return Ok(Input::Resign(seat)),
                other if is_leaving(other) => return Err(Stop::Left),
                other if inform(other, view)? => continue,
                other => match other.strip_prefix("swap ") {
                    Some(tiles) => tiles.parse().map(Action::Swap).map_err(PlayError::from),
                    None => table.read(&answer),
                },
            };
            match action {
                Ok(action) => return Ok(Input::Act(seat, action.into())),
                Err(error) => refuse(error)?,
            }
        }
    }

    fn recap(view: &View<Words>) -> Option<String> {
        view.game.turns.last().map(|last| describe(last, view))
    }
}

/// In a race, a rack may spell a command.
fn is_meant_as_word(
    table: &words::View,
    answer: &str,
    console: &mut Console,
) -> Result<bool, Stop> {
    let word = answer.to_lowercase();
    let is_command = COMMANDS.contains(&word.as_str()) || is_leaving(&word);
    if !is_command || table.read(answer).and_then(|action| table.judge(&action)).is_err() {
        return Ok(false);
    }
    let reply = console.ask(&format!("Play {} as a word? (y/n): ", word.to_uppercase()))?;
    Ok(!reply.starts_with(['n', 'N']))
}

/// Answers a command that changes nothing, and tells whether this was one.
fn inform(command: &str, view: &View<Words>) -> io::Result<bool> {
    let game::View { table, turns, .. } = &view.game;
    match command {
        "" => {}
        "help" | "?" if table.mode == Mode::Race => {
            say(format_args!("Type a word that your tiles spell. {HELP}"))?;
        }
        "help" | "?" => say(format_args!("{BOARD_HELP}\n{}\n{HELP}", board::LEGEND))?,
        "swap" => refuse("Name the tiles to change, as in: swap QV")?,
        "board" => show_turn(view)?,
        "unseen" => say(unseen(table))?,
        "history" if turns.is_empty() => say("No turn has been played.")?,
        "history" => turns.iter().try_for_each(|turn| say(describe(turn, view)))?,
        _ => return Ok(false),
    }
    Ok(true)
}

fn show_turn(view: &View<Words>) -> io::Result<()> {
    let game::View { table, seats, .. } = &view.game;
    let total = |seat: Seat| format!("{} {}", view.players.bare_name(seat), seats[seat].total);
    let totals: Vec<_> = view.players.seats().map(total).collect();
    show_board(&view.game)?;
    say(format_args!("{}. {} in the bag.", totals.join(", "), table.in_bag))?;
    say(format_args!("Rack: {}", board::rack(table.rack)))
}

fn show_board(view: &game::View) -> io::Result<()> {
    say(if view.table.mode == Mode::Board { board::draw(view) } else { String::new() })
}

pub fn show_result(view: &View<Words>) -> io::Result<()> {
    show_board(&view.game)?;
    say(match view.game.ending {
        Some(Ending::Out(seat)) => format!("{} went out.", view.players.bare_name(Seat(seat))),
        Some(Ending::Finish(seat)) => format!("{} passed 100.", view.players.bare_name(Seat(seat))),
        Some(Ending::Resignation(seat)) => {
            format!("{} resigned.", view.players.bare_name(Seat(seat)))
        }
        Some(Ending::Scoreless) | None => "Six turns in a row scored nothing.".into(),
    })?;
    for (seat, standing) in view.players.seats().zip(&view.game.seats) {
        let tiles = Some(standing.settlement).filter(|&points| points != 0);
        let tiles = tiles.map(|points| format!(", with {points:+} for the tiles left"));
        let best = standing.best_word.as_ref();
        let best = best.map(|(word, score)| format!(" Best word: {word}, {score}."));
        let (tiles, best) = (tiles.unwrap_or_default(), best.unwrap_or_default());
        say(format_args!("{}: {}{tiles}.{best}", view.players.bare_name(seat), standing.total))?;
    }
    let winners = view.outcome.iter().flat_map(|outcome| &outcome.winners);
    let winners: Vec<_> = winners.map(|&seat| view.players.bare_name(seat)).collect();
    let verb = if winners.len() > 1 { "tied" } else { "won" };
    say(paint(BOLD, format_args!("{} {verb}.", text::list(winners, "and"))))
}

fn describe(turn: &TurnView, view: &View<Words>) -> String {
    let deed = match &turn.deed {
        Deed::Swap(tiles) => format!("swapped {}", text::count(*tiles as u64, "tile")),
        Deed::Pass => "passed".into(),
        Deed::Word(word) => format!("played {}, for {}", paint(BOLD, word), turn.score),
    };
    format!("{} {deed}.", view.players.bare_name(turn.seat))
}

fn unseen(view: &words::View) -> String {
    let counts = Tile::all().map(|tile| (tile, view.unseen.count(tile)));
    let counts: Vec<_> =
        counts.filter(|&(_, n)| n > 0).map(|(tile, n)| format!("{tile}{n}")).collect();
    format!("In the bag or on other racks: {}", counts.join(" "))
}
