use chess::{Color, Position};
use leptos::prelude::*;
use matches::{
    Game, Record,
    chess::{Chess, Control},
};
use rand::RngExt;
use store::Settings;

use super::{Stepped, text};
use crate::{
    browser::rng,
    play::{Matchup, NewGameForm, Opponents},
    text::{Explain, Localised},
    ui::{Choice, Pick},
};

const MATCHUPS: &[Matchup] =
    &[Matchup::new(|| t!(chess_setup_computer), 1), Matchup::new(|| t!(chess_setup_friends), 2)];
const CONTROLS: [(u8, u8); 4] = [(3, 2), (5, 3), (10, 5), (15, 10)];

/// The choices for the next game, which start as those of the game on screen.
#[component]
pub(super) fn NewGame(
    game: Stepped,
    open: RwSignal<bool>,
    /// Whether that is an online game under way, whose position is not for the computer to see.
    is_refereed: Memo<bool>,
) -> impl IntoView {
    let (play, view) = (game.play, game.play.view());
    let opponents = Opponents::like(play, view.game.imported.is_none(), MATCHUPS);
    let color = RwSignal::new(Some(Color::from(view.players.you().unwrap_or_default())));
    let (control, fen) = (RwSignal::new(view.game.control), RwSignal::new(String::new()));

    let record = Callback::new(move |settings: Settings| {
        let start = match fen.read().trim() {
            "" => Position::default(),
            fen => fen.parse::<Position>().map_err(|error| error.explain())?,
        };
        let chess = Chess::new(start, control.get());
        if chess.outcome().is_some() {
            return Err(t!(chess_setup_already_over).into());
        }
        let color = color.get().unwrap_or_else(|| Color::BOTH[usize::from(rng().random::<bool>())]);
        Ok(Record::new(chess, opponents.players(&settings, color.into())))
    });
    let colors = move || {
        let colors = Color::BOTH
            .map(|color| Pick::new(Some(color), color.localised().to_string()))
            .into_iter();
        view! {
            <Choice
                legend=t!(chess_setup_color)
                options=colors.chain([Pick::new(None, t!(chess_setup_any_color))]).collect()
                value=color
            />
        }
    };
    let controls = CONTROLS.map(|(minutes, increment)| Control { minutes, increment });
    let controls = controls.map(|control| Pick::new(Some(control), text::control(control)));
    view! {
        <NewGameForm play open record>
            {opponents.fields(t!(chess_setup_opponent), colors)}
            <Choice
                legend=t!(chess_setup_clock)
                options=[Pick::new(None, t!(chess_setup_no_clock))]
                    .into_iter()
                    .chain(controls)
                    .collect()
                value=control
            />
            <div class="fen">
                <label class="field">
                    <span class="caption">{t!(chess_setup_fen)}</span>
                    <input
                        placeholder=t!(chess_setup_fen_placeholder)
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                        prop:value=move || fen.get()
                        on:input=move |event| fen.set(event_target_value(&event))
                    />
                </label>
                <button
                    type="button"
                    hidden=move || is_refereed.get()
                    on:click=move |_| fen.set(game.position().to_string())
                >
                    {t!(chess_setup_this_position)}
                </button>
            </div>
        </NewGameForm>
    }
}
