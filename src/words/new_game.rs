use leptos::prelude::*;
use logbook::words::{Computer, Table};
use web_sys::SubmitEvent;
use words::Mode;

use super::{Desk, LEVELS, phrases, seat};
use crate::{
    browser::Book,
    ui::{Billing, Choice, Dialog, FriendNames, NameField, Pick, Waiting},
};

/// A button, and the dialog that it opens.
#[component]
pub(super) fn NewGame(desk: Desk, show: Callback<Table>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button on:click=move |_| open.set(true)>"New game"</button>
        <Dialog title="New game" open>
            <Choices desk show open />
        </Dialog>
    }
}

/// The choices for the next game, which start as those of the game on screen.
#[component]
fn Choices(desk: Desk, show: Callback<Table>, open: RwSignal<bool>) -> impl IntoView {
    let (book, table) = (Book::get(), untrack(|| desk.table().clone()));
    let (mode, level) =
        (RwSignal::new(table.game.mode()), RwSignal::new(table.level().unwrap_or_default()));
    let people = RwSignal::new(table.computer.map_or(table.game.players().len(), |_| 1));
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        show.run(match people.get() {
            1 => seat::against(book, mode.get(), Computer { level: level.get(), seat: 1 }),
            people => seat::among(book, mode.get(), people),
        });
    };
    let about = move || match mode.get() {
        Mode::Race => "No board: spell words from your rack. The first past 100 wins.",
        _ => "Build a crossword until the tiles run out. The highest total wins.",
    };
    let company = move || match people.get() {
        1 => LEVELS.choice(level).into_any(),
        people => view! { <Names people /> }.into_any(),
    };
    let billing = move |other: &Table| {
        (other.id != table.id && !other.is_untouched()).then(|| Billing {
            title: phrases::billing(other),
            progress: format!("{} · {}", other.game.mode().name(), phrases::totals(other)),
            action: "Resume",
        })
    };
    view! {
        <form class="new-game" on:submit=start>
            <Choice
                legend="Mode"
                options=Mode::ALL.iter().map(|&mode| Pick::new(mode, mode.name())).collect()
                chosen=move || mode.get()
                choose=move |chosen| mode.set(chosen)
            />
            <p class="help">{about}</p>
            <Choice
                legend="Players"
                options=(1..)
                    .zip(["Computer", "Two", "Three", "Four"])
                    .map(|(people, name)| Pick::new(people, name))
                    .collect()
                chosen=move || people.get()
                choose=move |chosen| people.set(chosen)
            />
            {company}
            <div class="buttons">
                <button type="button" on:click=move |_| open.set(false)>
                    "Cancel"
                </button>
                <button class="primary">"Start"</button>
            </div>
        </form>
        <Waiting billing show />
    }
}

#[component]
fn Names(people: usize) -> impl IntoView {
    let [first, second, third, fourth] = seat::PLACES;
    let guests = [
        view! {
            <NameField
                label=third
                placeholder=third
                read=|settings| &settings.guests[0]
                write=|settings| &mut settings.guests[0]
            />
        }
        .into_any(),
        view! {
            <NameField
                label=fourth
                placeholder=fourth
                read=|settings| &settings.guests[1]
                write=|settings| &mut settings.guests[1]
            />
        }
        .into_any(),
    ];
    view! {
        <FriendNames labels=[first, second] />
        {(people > 2)
            .then(|| {
                view! {
                    <div class="friends">{guests.into_iter().take(people - 2).collect_view()}</div>
                }
            })}
    }
}
