use std::time::Duration;

use battleship::{Chart, Report, Ship, Weapon};
use leptos::prelude::*;

use super::{Volley, class_of, put};
use crate::{
    browser::{
        StoreSignals,
        time::{Alarm, uptime},
    },
    text::Localised,
};

const JOLT: Duration = Duration::from_millis(450);
/// Long enough to read a ship's name.
const SCENE: Duration = Duration::from_millis(1700);
/// Fires then stand still, so that a game left on the table costs no battery.
const BURNING: Duration = Duration::from_secs(30);

/// What the last few volleys are doing to a board.
#[derive(Clone, Copy)]
pub struct Impacts {
    /// They take turns, so that a quick shot does not cut the last one's sinking short.
    scenes: [(RwSignal<Scene>, Alarm); 3],
    /// The name of what was last sunk, which the next volley takes away.
    sunk_label: (RwSignal<String>, Alarm),
    board_classes: RwSignal<&'static str>,
    calming: Alarm,
    store: StoreSignals,
}

#[derive(Default)]
struct Scene {
    html: String,
    sinking: Vec<Ship>,
}

impl Impacts {
    pub fn new() -> Self {
        let impacts = Self {
            scenes: [(); 3].map(|()| (RwSignal::default(), Alarm::new())),
            sunk_label: (RwSignal::default(), Alarm::new()),
            board_classes: RwSignal::new(""),
            calming: Alarm::new(),
            store: StoreSignals::get(),
        };
        impacts.burn();
        impacts
    }

    /// Shows a volley landing, with the chart as it leaves it.
    pub fn land(self, volley: &Volley, chart: &Chart) {
        let (name, alarm) = self.sunk_label;
        name.set(sunk_label(volley, chart));
        alarm.set_at(uptime() + SCENE, move || name.set(String::new()));
        if self.store.is_motion_reduced() {
            return;
        }
        let (scene, alarm) = self.scenes[volley.number % self.scenes.len()];
        let sinking = volley.wrecks().map(|(ship, _)| ship).collect();
        scene.set(Scene { html: explosions(volley), sinking });
        alarm.set_at(uptime() + SCENE, move || scene.set(Scene::default()));
        if volley.has_hit() {
            self.board_classes.set("burning struck");
            self.calming.set_at(uptime() + JOLT, move || self.burn());
        } else {
            self.burn();
        }
    }

    /// The ships that are going down now.
    pub fn sinking(self) -> Vec<Ship> {
        self.scenes.iter().flat_map(|(scene, _)| scene.read().sinking.clone()).collect()
    }

    /// The classes of the whole board.
    pub fn board_classes(self) -> Signal<&'static str> {
        self.board_classes.into()
    }

    pub fn view(self) -> impl IntoView {
        let scenes = self.scenes.map(|(scene, _)| {
            view! { <div class="effects" inner_html=move || scene.read().html.clone() /> }
        });
        view! {
            {scenes}
            <div class="effects" inner_html=move || self.sunk_label.0.get() />
        }
    }

    fn burn(self) {
        if !self.store.is_motion_reduced() {
            self.board_classes.set("burning");
            self.calming.set_at(uptime() + BURNING, move || self.board_classes.set(""));
        }
    }
}

fn explosions(volley: &Volley) -> String {
    let mut html = String::new();
    for &shot in volley.shots.iter().filter(|shot| shot.weapon() != Weapon::Bomb) {
        let class = format!("shock {}", class_of(shot));
        shot.target().into_iter().for_each(|cell| put(&mut html, &class, cell, 0));
    }
    for (place, &(cell, report)) in volley.reports.iter().enumerate() {
        let class = if report == Report::Miss { "splash" } else { "burst" };
        put(&mut html, class, cell, place * 160 / volley.reports.len());
    }
    for (_, span) in volley.wrecks() {
        let length = usize::from(span.length());
        for (place, cell) in span.cells().enumerate() {
            let class = if place == length / 2 { "burst great" } else { "burst small" };
            put(
                &mut html,
                class,
                cell,
                if place == length / 2 { 400 } else { 100 + place * 330 / length },
            );
            put(&mut html, "foam", cell, 850 + place * 30);
        }
    }
    html
}

/// The name of what was sunk, beside it.
fn sunk_label(volley: &Volley, chart: &Chart) -> String {
    let wrecks: Vec<_> = volley.wrecks().collect();
    let (news, span) = match wrecks[..] {
        [] => return String::new(),
        [(ship, span)] => (t!(board_sinking_html, ship = ship.localised()), span),
        [(_, span), ..] => (t!(board_sinking_many_html, count = wrecks.len()), span),
    };
    let row = span.first().row().checked_sub(2).unwrap_or(span.last().row() + 1);
    let warning = if volley.leaves_last_ship(chart) { t!(board_sinking_last_html) } else { "" };
    format!(r#"<b class="knell" style="--row:{row}">{news}{warning}</b>"#)
}
