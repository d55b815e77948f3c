use leptos::prelude::*;

use super::{Choice, Pick};

/// A game's computer levels, as the screens that every game has need to know them.
pub struct Levels<L: 'static> {
    pub all: &'static [L],
    pub name: fn(L) -> &'static str,
    /// How one plays, in a sentence.
    pub manner: fn(L) -> &'static str,
}

impl<L: Copy + PartialEq + Send + Sync> Levels<L> {
    /// For a new game.
    pub fn choice(self, level: RwSignal<L>) -> impl IntoView {
        view! {
            <Choice
                legend="Level"
                class="levels"
                options=self.all.iter().map(|&one| Pick::new(one, (self.name)(one))).collect()
                chosen=move || level.get()
                choose=move |chosen| level.set(chosen)
            />
            <p class="help">{move || (self.manner)(level.get())}</p>
        }
    }

    /// For the leaderboard, where games among people have a place too.
    pub fn picks(self, people: &'static str) -> Vec<Pick<Option<L>>> {
        let levels = self.all.iter().map(|&one| Pick::new(Some(one), (self.name)(one)));
        levels.chain([Pick::new(None, people)]).collect()
    }

    /// For the rules.
    pub fn glossary(self) -> impl IntoView {
        let entry = |&one: &L| {
            view! {
                <dt>{(self.name)(one)}</dt>
                <dd>{(self.manner)(one)}</dd>
            }
        };
        view! { <dl>{self.all.iter().map(entry).collect_view()}</dl> }
    }
}
