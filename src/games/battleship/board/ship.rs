use battleship::{Class, Direction, Ship, Span};
use leptos::prelude::*;

/// A ship seen from above, bow to the right. Its height comes from CSS.
#[component]
pub fn Silhouette(ship: Ship) -> impl IntoView {
    let drawing = match ship.class() {
        Class::Cutter => include_str!("art/cutter.svg"),
        Class::Destroyer => include_str!("art/destroyer.svg"),
        Class::Submarine => include_str!("art/submarine.svg"),
        Class::Cruiser => include_str!("art/cruiser.svg"),
        Class::Battleship => include_str!("art/battleship.svg"),
        Class::Carrier => include_str!("art/carrier.svg"),
        Class::Dreadnought => include_str!("art/dreadnought.svg"),
    };
    let length = format!("--length:{}", ship.length());
    view! { <span class="silhouette" aria-hidden="true" style=length inner_html=drawing /> }
}

/// A ship on a board. It is in the DOM only while it has a span.
#[component]
pub fn PlacedShip(
    ship: Ship,
    span: Memo<Option<Span>>,
    class: Signal<&'static str>,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| span.read().is_some());
    let style = move || {
        span.get().map(|span| {
            let (row, column) = (span.first().row(), span.first().column());
            position_style(row.into(), column.into(), span.direction(), span.length())
        })
    };
    move || {
        is_shown.get().then(|| {
            view! {
                <div class=move || format!("lying vessel {}", class.get()) style=style>
                    <Silhouette ship />
                </div>
            }
        })
    }
}

/// The style that lays a `.lying` element on a board. It may start off the board.
pub fn position_style(row: i16, column: i16, direction: Direction, length: u8) -> String {
    format!("--row:{row};--column:{column};--length:{length};--angle:{}", angle(direction))
}

pub const fn angle(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "0deg",
        Direction::Down => "90deg",
    }
}
