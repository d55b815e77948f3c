use leptos::prelude::*;
use matches::{Input, chess::Chess};
use store::Store;

use super::{Stepped, move_field::MoveField, new_game::NewGame, pgn::Pgn, text};
use crate::{
    browser::StoreSignals,
    play::{AidButton, Called, MatchHandle, Resign, TableEnding, ThinkingError, review_link},
    ui::{Confirm, Dialog, GridHandle, More, focus_heading, remount},
};

/// What a player can do besides moving on the board.
#[component]
pub(super) fn Controls(
    game: Stepped,
    grid: GridHandle,
    is_flipped: RwSignal<bool>,
) -> impl IntoView {
    let (play, is_imported) = (game.play, game.play.view().game.imported.is_some());
    let is_over = play.fact(matches::View::is_over);
    // The button that had the focus goes with the end of the game.
    Effect::watch(move || is_over.get(), move |_, _, _| focus_heading(), false);
    let (starting, filing) = (RwSignal::new(false), RwSignal::new(false));
    let is_fresh =
        play.fact(|view| view.is_untouched && !view.is_over() && !view.players.has_remote());
    // Either way out would put the position before the computer.
    let is_refereed = play.fact(|view| view.players.has_remote() && !view.is_over());
    let others = move || {
        view! {
            <button hidden=move || is_fresh.get() on:click=move |_| starting.set(true)>
                {t!(chess_new_game)}
            </button>
            <button on:click=move |_| is_flipped.set(!is_flipped.get())>{t!(chess_flip)}</button>
            <button hidden=move || is_refereed.get() on:click=move |_| filing.set(true)>
                {t!(chess_files)}
            </button>
        }
    };
    let review = move || {
        let view = play.view();
        let is_kept = is_imported || !view.is_watching();
        (is_kept && !view.game.game.moves().is_empty()).then(|| review_link::<Chess>(play.id))
    };
    let main = remount(move || match is_over.get() {
        true if !is_imported => view! {
            <TableEnding
                play
                result_text=untrack(|| text::result_text(&play.view()))
                review=untrack(review).into_any()
            >
                <PlayOn play />
                {others()}
            </TableEnding>
        }
        .into_any(),
        _ if is_imported || untrack(|| play.view().is_watching()) => view! {
            <div class="commands buttons">
                {is_imported.then(|| view! { <BackToGame play /> })} {untrack(review)}
                <More>{others()}</More>
            </div>
        }
        .into_any(),
        _ => view! {
            <InPlay game grid is_fresh starting>
                {others()}
            </InPlay>
        }
        .into_any(),
    });
    view! {
        <ThinkingError play />
        {main}
        <Dialog title=t!(chess_new_game) open=starting>
            <NewGame game open=starting is_refereed />
        </Dialog>
        <Dialog title=t!(chess_files) open=filing>
            <Pgn game open=filing />
        </Dialog>
    }
}

#[component]
fn InPlay(
    game: Stepped,
    grid: GridHandle,
    /// Whether the player has yet to move, and may well want other terms.
    is_fresh: Memo<bool>,
    starting: RwSignal<bool>,
    /// What else is under More.
    children: Children,
) -> impl IntoView {
    let (play, offering) = (game.play, RwSignal::new(false));
    let (is_solo, is_unranked) =
        (play.view().players.computer().is_some(), !play.view().game.is_standard());
    let seat = play.fact(|view| view.seat);
    let hint = move || match game.obstacle() {
        Some(obstacle) => play.refuse(obstacle),
        None => _ = play.send(Input::Hint(seat.get())),
    };
    // Both people are here, so one press makes the offer and accepts it.
    let agree = move || {
        let offerer = seat.get();
        _ = play.send(Input::OfferDraw(offerer))
            && play.send(Input::AnswerDraw(offerer.other(), true));
    };
    let warning = [t!(chess_help_title), t!(chess_help_detail), t!(chess_help_action)];
    let is_online = play.view().players.has_remote();
    let offer = move |_| {
        if is_online {
            _ = play.send(Input::OfferDraw(seat.get()));
        } else {
            offering.set(true);
        }
    };
    view! {
        <div class="commands buttons">
            <MoveField
                label=t!(chess_field_label)
                action=t!(chess_field_action)
                submit=move |text: &str| game.order(text)
                board=grid
            />
            {move || {
                if is_fresh.get() {
                    view! {
                        <button class="primary" on:click=move |_| starting.set(true)>
                            {t!(chess_new_game)}
                        </button>
                    }
                        .into_any()
                } else {
                    view! {
                        <AidButton
                            play
                            name=t!(chess_undo)
                            warning
                            is_unranked
                            give=move || _ = play.send(Input::Undo)
                        />
                    }
                        .into_any()
                }
            }}
            <AidButton play name=t!(chess_hint) warning is_unranked give=hint />
            <More>
                <button hidden=is_solo on:click=offer>
                    {if is_online { t!(chess_offer_draw) } else { t!(chess_draw) }}
                </button>
                <Resign play />
                {children()}
            </More>
        </div>
        <Confirm
            title=t!(chess_draw_title)
            detail=Signal::derive(move || {
                t!(chess_draw_detail, name = play.view().called(seat.get().other()))
            })
            action=t!(chess_draw_action)
            class="primary"
            open=offering
            confirmed=agree
        />
    }
}

/// From an imported game, the way back to the one that was being played.
#[component]
fn BackToGame(play: MatchHandle<Chess>) -> impl IntoView {
    let mut others = StoreSignals::get().with(Store::unfinished::<Chess>).into_iter();
    let own = others.find(|saved| saved.record.game.imported.is_none() && !saved.is_blank())?;
    Some(view! {
        <button class="primary" on:click=move |_| play.open.run(own.clone())>
            {t!(chess_back_to_game)}
        </button>
    })
}

/// The result stands, and the game goes on as another.
#[component]
fn PlayOn(play: MatchHandle<Chess>) -> impl IntoView {
    let (store, view) = (StoreSignals::get(), play.view());
    let sequel = view
        .game
        .play_on(view.players.clone())
        .filter(|_| !view.is_untouched && !view.players.has_remote())?;
    Some(
        view! { <button on:click=move |_| play.begin(store, sequel.clone())>{t!(chess_play_on)}</button> },
    )
}
