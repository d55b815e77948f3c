//! How turns and endings are described.

use matches::{
    Reason, Seat, View,
    words::{Deed, TurnView, Words},
};
use words::{Action, Direction, Ending, Mode};

use crate::{
    play::{Called, ResultText},
    text::list,
};

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Board => t!(words_mode_board),
        Mode::Race => t!(words_mode_race),
    }
}

/// `412–377`.
pub fn totals(totals: impl Iterator<Item = i32>) -> String {
    totals.map(signed).collect::<Vec<_>>().join("–")
}

/// Tells a reader of any other language that the dictionary is English.
pub fn english_notice() -> Option<&'static str> {
    (crate::text::language().tag != "en").then(|| t!(words_setup_english))
}

/// With a true minus sign.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// `QUIZ`.
pub fn word(action: &Action) -> String {
    action.word().map(words::Word::spelling).unwrap_or_default()
}

/// `QUIZ`, `Swap 3`, `Pass`.
pub fn brief(deed: &Deed) -> String {
    match deed {
        Deed::Word(action) => word(action),
        Deed::Swap(tiles) => t!(words_turn_swap, tiles),
        Deed::Pass => t!(words_turn_pass).into(),
    }
}

/// `QUIZ at H4 across`.
pub fn located(action: &Action) -> String {
    let word = word(action);
    let Action::Place(placement) = action else { return word };
    let cell = placement.cell.to_string();
    match placement.direction {
        Direction::Across => t!(words_play_across, word, cell),
        Direction::Down => t!(words_play_down, word, cell),
    }
}

pub fn hint(advice: &Action, score: u32) -> String {
    match advice {
        Action::Swap(tiles) => {
            t!(words_news_hint_swap, tiles = list(tiles.iter().map(|tile| tile.to_string())))
        }
        Action::Pass => t!(words_news_hint_pass).into(),
        Action::Place(_) | Action::Spell(_) => {
            t!(words_news_hint_play, play = located(advice), score)
        }
    }
}

/// The last turn and whose is next, or else how the game ended.
pub fn news(view: &View<Words>) -> String {
    let (table, turns) = (&view.game.table, &view.game.turns);
    let Some(&seat) = view.to_act.first() else {
        return t!(sentences, first = verdict(view), second = cause(view));
    };
    let next = match table.mode {
        _ if !view.players.is_person(seat) => t!(words_news_thinking, name = view.called(seat)),
        _ if !view.is_you(seat) || !turns.is_empty() => t!(words_news_turn, who = view.who(seat)),
        Mode::Race => t!(words_news_begin_race).into(),
        Mode::Board => t!(words_news_begin_board).into(),
    };
    let last = turns.last().map(|turn| deed(view, turn));
    let warning = (table.scoreless == 5).then(|| t!(words_news_last_chance).into());
    let all = [last, Some(next), warning].into_iter().flatten();
    all.reduce(|first, second| t!(sentences, first, second)).unwrap_or_default()
}

/// How a finished game went.
pub fn result_text(view: &View<Words>) -> ResultText {
    let total = |seat: Seat| view.game.seats[seat].total;
    let outcome = view.outcome.as_ref().filter(|outcome| outcome.reason == Reason::Play);
    let story = outcome.and_then(matches::Outcome::winner).and_then(|winner| {
        let beaten = view.players.you().filter(|&you| you != winner);
        let runner_up = view.players.seats().filter(|&seat| seat != winner).map(total).max()?;
        let margin = total(winner) - beaten.map_or(runner_up, total);
        let score = u32::try_from(margin).ok().filter(|&margin| margin > 0)?;
        Some(if beaten.is_some() {
            t!(words_story_lost, score)
        } else {
            t!(words_story_won, score)
        })
    });
    let is_own = |turn: &&TurnView| view.players.you().is_none_or(|you| you == turn.seat);
    let best = view
        .game
        .turns
        .iter()
        .filter(is_own)
        .filter(|turn| turn.score > 0)
        .max_by_key(|turn| turn.score);
    let totals = totals(view.players.seats().map(total));
    ResultText {
        story,
        account: t!(sentences, first = cause(view), second = t!(words_ending_totals, totals)),
        figures: best
            .map(|turn| {
                vec![
                    (t!(words_figure_best_word), brief(&turn.deed)),
                    (t!(words_figure_best_score), turn.score.to_string()),
                ]
            })
            .unwrap_or_default(),
    }
}

fn deed(view: &View<Words>, turn: &TurnView) -> String {
    let who = view.who(turn.seat);
    match &turn.deed {
        Deed::Swap(tiles) => t!(words_news_swapped, who, tiles),
        Deed::Pass => t!(words_news_passed, who),
        Deed::Word(word) => t!(words_news_played, who, play = located(word), score = turn.score),
    }
}

fn verdict(view: &View<Words>) -> String {
    match view.outcome.as_ref().map_or(&[][..], |outcome| &outcome.winners) {
        &[winner] => t!(words_ending_win, who = view.who(winner)),
        winners => t!(words_ending_tie, names = list(winners.iter().map(|&seat| view.who(seat)))),
    }
}

fn cause(view: &View<Words>) -> String {
    let word = view.game.turns.last().map(|turn| brief(&turn.deed)).unwrap_or_default();
    let is_late = view.outcome.as_ref().is_some_and(|outcome| outcome.reason == Reason::Time);
    let who = |seat| view.who(Seat(seat));
    match view.game.ending {
        Some(Ending::Out(seat)) => t!(words_ending_out, who = who(seat), word),
        Some(Ending::Finish(seat)) => t!(words_ending_finish, who = who(seat), word),
        Some(Ending::Resignation(seat)) if view.was_left() => {
            t!(words_ending_left, who = who(seat))
        }
        Some(Ending::Resignation(seat)) if is_late => t!(words_ending_time, who = who(seat)),
        Some(Ending::Resignation(seat)) => t!(words_ending_resigned, who = who(seat)),
        Some(Ending::Scoreless) | None => t!(words_ending_scoreless).into(),
    }
}
