//! Sinking a fleet that does not fire back.

use battleship::{Cell, Hunt, PlayError, Report, Shot};
use gestures::ends;
use leptos::prelude::*;

use super::{
    Par,
    board::{Board, BoardView},
    chart_frame::{cell_of, grid_for, square_of},
    roster::Roster,
    sights::sights,
    spectacle::{Flight, Volley},
};
use crate::{
    browser::{Cue, Speaker},
    ui::{Figure, Heading, MoveField, remount, text::count},
};

#[component]
pub fn HuntBoard(
    title: String,
    detail: String,
    hunt: Memo<Hunt>,
    fire: Callback<Cell, Result<(), PlayError>>,
    par: Par,
    /// The days in a row that the player has finished, where that is kept.
    #[prop(optional)]
    streak: Option<Memo<usize>>,
    /// The result card, once the fleet is sunk.
    #[prop(into)]
    afterwards: ViewFn,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let size = hunt.read_untracked().fleet().rules().size();
    let live = hunt;
    let Flight { shown: hunt, flying } =
        Flight::new(live.into(), |it: &Hunt| Volley::last_bomb(it.reports()));
    let (grid, speaker) = (grid_for(size), Speaker::get());
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let is_over = Memo::new(move |_| hunt.read().is_over());
    let board = Memo::new(move |_| {
        let hunt = hunt.read();
        BoardView::new(hunt.chart().clone(), None, Volley::last_bomb(hunt.reports()))
    });

    let shoot = move |target: Result<Cell, String>| {
        let fired = target.and_then(|cell| fire.run(cell).map_err(|error| error.to_string()));
        let hunt = live.get();
        if let (Ok(()), Some(volley)) = (&fired, Volley::last_bomb(hunt.reports())) {
            grid.move_cursor(square_of(volley.reports[0].0));
            let cues = volley.cues(hunt.chart(), false).into_iter();
            speaker.play(cues.chain(hunt.is_over().then_some(Cue::Victory)).collect());
        }
        refusal.set(fired.clone().err());
        fired.is_ok()
    };
    let submit = Callback::new(move |text: String| {
        shoot(text.parse::<Cell>().map_err(|error| error.to_string()))
    });
    let aim = move || {
        let pointed = typed.read().parse().ok().or_else(|| cell_of(grid.pointed()?));
        let pointed = pointed
            .filter(|&cell| !is_over.get() && hunt.read().chart().check_target(cell).is_ok());
        sights(pointed.map(Shot::Bomb).as_slice(), size, "lying sights")
    };
    let commands = remount(move || {
        if is_over.get() {
            return afterwards.run();
        }
        view! {
            <div class="buttons">
                <MoveField
                    label="Cell to fire at"
                    example="B7"
                    action="Fire"
                    text=typed
                    begins=|key| key.is_ascii_alphanumeric()
                    submit
                    board=grid
                />
            </div>
        }
        .into_any()
    });
    // The field that had the focus goes with the last shot.
    Effect::watch(move || is_over.get(), move |_, _, _| grid.focus(), false);
    // Another tab may fire too.
    Effect::watch(move || live.read().reports().len(), move |_, _, _| refusal.set(None), false);
    let news =
        move || refusal.get().filter(|_| !is_over.get()).unwrap_or_else(|| news(&hunt.read(), par));
    view! {
        <div class="study hunt">
            <div class="intro">
                <Heading text=title />
                <p class="help">{detail}</p>
            </div>
            <div class="board">
                <div class="chart">
                    <Board
                        board
                        grid
                        label="Enemy waters"
                        activate=Callback::new(move |cell| _ = shoot(Ok(cell)))
                    >
                        {aim}
                        {move || flying.read().as_ref().map(Volley::aloft)}
                    </Board>
                </div>
                <Roster board label="Enemy ships" />
            </div>
            <div class="panel">
                <p
                    class="card remark news"
                    class:won=move || is_over.get()
                    class:refused=move || refusal.read().is_some()
                    role="status"
                >
                    {news}
                </p>
                <dl class="figures">
                    <Figure name="Shots">{move || hunt.read().reports().len()}</Figure>
                    {par.figure()}
                    {streak
                        .map(|streak| {
                            view! { <Figure name="Streak">{move || streak.get()}</Figure> }
                        })}
                </dl>
                {commands}
                {children.map(|children| children())}
            </div>
        </div>
    }
}

fn news(hunt: &Hunt, par: Par) -> String {
    let shots = hunt.reports().len();
    match hunt.reports().last() {
        None => "Choose a cell. Nobody fires back, so take your time.".into(),
        Some(_) if hunt.is_over() => {
            let margin = par.margin(shots);
            format!("Fleet sunk in {}{margin}.", count(shots, "shot"))
        }
        Some((cell, Report::Miss)) => format!("{cell}: miss."),
        Some((cell, Report::Hit(None))) => format!("{cell}: hit."),
        Some((cell, Report::Hit(Some(ship)))) => format!("{cell}: hit on the {ship}."),
        Some((cell, Report::Sunk(ship, span))) => {
            format!("{cell}: sunk the {ship}, {} long, {}.", ship.length(), ends(*span))
        }
    }
}
