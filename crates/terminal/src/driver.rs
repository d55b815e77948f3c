//! The one loop that plays a match of any game at the terminal.

use std::time::{Duration, Instant};

use matches::{
    Effect, Event, Game, Input, Match, Record, Reply, Screen, Seat, Task, View, Waiting,
};

use crate::{
    console::{Console, Stop, refuse, say},
    seed::Rng,
};

/// What one game says and asks, and how its computer thinks.
pub trait Dialogue<G: Game> {
    /// Works a task out.
    fn think(&mut self, task: Task<G>, console: &mut Console) -> Result<Reply<G>, Stop>;
    /// Tells what a seat has just done.
    fn tell(&mut self, seat: Seat, view: &View<G>, console: &mut Console) -> Result<(), Stop>;
    /// The hint, in words.
    fn hint(hint: &G::Hint, view: &View<G>) -> String;
    /// Shows a person how things stand, before the first question of their turn.
    fn show(&mut self, view: &View<G>) -> Result<(), Stop>;
    /// Asks until the person does something that the match must hear of.
    fn ask(&mut self, view: &View<G>, console: &mut Console) -> Result<Input<G>, Stop>;

    /// What the next person missed behind the cover, unless nobody has played yet.
    fn recap(_view: &View<G>) -> Option<String> {
        None
    }
}

/// Plays a match to its end, and returns how it looks then.
pub fn play<G: Game, D: Dialogue<G>>(
    record: Record<G>,
    dialogue: &mut D,
    console: &mut Console,
    rng: &mut Rng,
) -> Result<View<G>, Stop> {
    let (mut running, start) = (Match::new(record, Duration::ZERO), Instant::now());
    let (mut input, mut is_shown) = (Input::Attend(true), false);
    loop {
        let effects = running.handle(input, start.elapsed(), rng);
        let (view, mut answer) = (running.screen(), None);
        for effect in effects {
            match effect {
                Effect::Think(ticket, task) => {
                    answer = Some(Input::Answer(ticket, dialogue.think(*task, console)?));
                }
                Effect::Announce(Event::Acted(seat)) => {
                    is_shown = false;
                    dialogue.tell(seat, &view, console)?;
                }
                Effect::Announce(Event::Undone) => is_shown = false,
                Effect::Announce(Event::Hinted) => {
                    view.hint().into_iter().try_for_each(|hint| say(D::hint(hint, &view)))?;
                }
                Effect::Announce(Event::DrawDeclined) => refuse("The draw is declined.")?,
                Effect::Refuse(refusal) => refuse(refusal)?,
                // Nothing is stored, no clock here can run out, and every answer comes at once.
                Effect::Announce(Event::Ended)
                | Effect::Save
                | Effect::WakeAt(_)
                | Effect::StopThinking => {}
            }
        }
        input = if view.is_over() {
            return Ok(view);
        } else if let Some(answer) = answer {
            answer
        } else if view.waiting == Waiting::Stalled {
            return Err(anyhow::anyhow!("The computer could not find a move.").into());
        } else if let Some(offerer) = view.draw_offer {
            answer_draw(offerer.other(), &view, console)?
        } else if view.screen() == Screen::Covered {
            hand_over(view.players.bare_name(view.seat), D::recap(&view), console)?;
            Input::Uncover
        } else {
            if !std::mem::replace(&mut is_shown, true) {
                dialogue.show(&view)?;
            }
            dialogue.ask(&view, console)?
        };
    }
}

fn answer_draw<G: Game>(
    seat: Seat,
    view: &View<G>,
    console: &mut Console,
) -> Result<Input<G>, Stop> {
    let prompt =
        format!("{}, do you agree to a draw? (y)es or (n)o: ", view.players.bare_name(seat));
    let answer = console.ask(&prompt)?.to_lowercase();
    Ok(Input::AnswerDraw(seat, matches!(answer.as_str(), "y" | "yes")))
}

/// Keeps one player's rack from the next. A pipe has no screen to wipe.
fn hand_over(name: &str, recap: Option<String>, console: &mut Console) -> Result<(), Stop> {
    if console.window().is_none() {
        return Ok(());
    }
    if let Some(recap) = recap {
        console.pause("Press Enter to cover your rack. ")?;
        console.clear()?;
        say(recap)?;
    }
    console.pause(&format!("{name}, press Enter to see your rack. "))
}
