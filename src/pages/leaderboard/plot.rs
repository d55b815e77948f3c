use leptos::prelude::*;
use logbook::Standings;

use crate::ui::text::count;

// The drawing area, inside a view box of 440 by 220.
const LEFT: usize = 40;
const WIDTH: usize = 388;
const TOP: usize = 12;
const HEIGHT: usize = 180;

/// More points than this would be a smear, so longer runs are averaged in groups.
const MOST_POINTS: usize = 60;

/// Shots per win, from the first win to the latest.
#[component]
pub(super) fn Plot(standings: Memo<Standings>) -> impl IntoView {
    let content = move || {
        draw(&standings.read().shots_per_win).map_or_else(
            || {
                view! { <p class="help">"Your wins are plotted here. Lower is better."</p> }
                    .into_any()
            },
            IntoAny::into_any,
        )
    };
    view! {
        <section class="card plot">
            <h2 class="caption">"Shots per win, over time"</h2>
            {content}
        </section>
    }
}

fn draw(wins: &[u16]) -> Option<impl IntoView + use<>> {
    let (first, last, best) = (wins.first()?, wins.last()?, wins.iter().min()?);
    let group = wins.len().div_ceil(MOST_POINTS);
    let mean = |wins: &[u16]| {
        (wins.iter().copied().map(usize::from).sum::<usize>() + wins.len() / 2) / wins.len()
    };
    let points: Vec<usize> = wins.chunks(group).map(mean).collect();

    let floor = points.iter().min()? / 10 * 10;
    let ceiling = (points.iter().max()? / 10 + 1) * 10;
    let y = |shots: usize| TOP + HEIGHT * (ceiling - shots) / (ceiling - floor);
    let x =
        |index: usize| LEFT + (WIDTH * index).checked_div(points.len() - 1).unwrap_or(WIDTH / 2);
    let corners: Vec<_> = points
        .iter()
        .enumerate()
        .map(|(index, &shots)| format!("{} {}", x(index), y(shots)))
        .collect();

    let rule = |shots: usize| {
        view! {
            <path class="rule" d=format!("M{LEFT} {}h{WIDTH}", y(shots)) />
            <text x=LEFT - 10 y=y(shots) + 4 text-anchor="end">
                {shots}
            </text>
        }
    };
    let summary = format!(
        "{}: the first took {first} shots, the latest {last} and the best {best}",
        count(wins.len(), "win")
    );
    let grouping = (group > 1).then(|| format!("each point is the mean of {group} wins"));
    Some(view! {
        <svg viewBox="0 0 440 220" role="img" aria-label=summary>
            {[floor, floor.midpoint(ceiling), ceiling].map(rule).into_iter().collect_view()}
            <path class="course" d=format!("M{}", corners.join("L")) />
            <path class="points" d=format!("M{}h0", corners.join("h0M")) />
            <text x=LEFT y="214">
                "first"
            </text>
            <text x=LEFT + WIDTH / 2 y="214" text-anchor="middle">
                {grouping}
            </text>
            <text x=LEFT + WIDTH y="214" text-anchor="end">
                "latest"
            </text>
        </svg>
    })
}
