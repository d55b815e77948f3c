use leptos::prelude::*;

// The drawing area, inside a view box of 440 by 220.
const LEFT: usize = 40;
const WIDTH: usize = 388;
const TOP: usize = 12;
const HEIGHT: usize = 180;

/// More points than this would be a smear, so longer runs are averaged in groups.
const MAX_POINTS: usize = 60;

/// Says what a plot shows, from the number of values, the first, the last, and their range.
type Summary = fn(usize, u16, u16, [u16; 2]) -> String;

/// A figure over time.
#[component]
pub fn Plot(
    #[prop(into)] title: String,
    values: Signal<Vec<u16>>,
    summary: Summary,
    /// Says that each point is the mean of so many values.
    grouping: fn(usize) -> String,
    when_empty: &'static str,
) -> impl IntoView {
    let content = move || match draw(&values.read(), summary, grouping) {
        Some(drawing) => drawing.into_any(),
        None => view! { <p class="help">{when_empty}</p> }.into_any(),
    };
    view! {
        <section class="card plot">
            <h2 class="caption">{title}</h2>
            {content}
        </section>
    }
}

fn draw(
    values: &[u16],
    summary: Summary,
    grouping: fn(usize) -> String,
) -> Option<impl IntoView + use<>> {
    let range = [*values.iter().min()?, *values.iter().max()?];
    let summary = summary(values.len(), *values.first()?, *values.last()?, range);
    let group = values.len().div_ceil(MAX_POINTS);
    let mean = |values: &[u16]| {
        (values.iter().copied().map(usize::from).sum::<usize>() + values.len() / 2) / values.len()
    };
    let points: Vec<usize> = values.chunks(group).map(mean).collect();

    let floor = points.iter().min()? / 10 * 10;
    let ceiling = points.iter().max()?.next_multiple_of(10).max(floor + 10);
    let y = |value: usize| TOP + HEIGHT * (ceiling - value) / (ceiling - floor);
    let x =
        |index: usize| LEFT + (WIDTH * index).checked_div(points.len() - 1).unwrap_or(WIDTH / 2);
    let corners: Vec<_> = points
        .iter()
        .enumerate()
        .map(|(index, &value)| format!("{} {}", x(index), y(value)))
        .collect();

    let rule = |value: usize| {
        view! {
            <path class="rule" d=format!("M{LEFT} {}h{WIDTH}", y(value)) />
            <text x=LEFT - 10 y=y(value) + 4 text-anchor="end">
                {value}
            </text>
        }
    };
    let grouping = (group > 1).then(|| grouping(group));
    Some(view! {
        <svg viewBox="0 0 440 220" role="img" aria-label=summary>
            {[floor, floor.midpoint(ceiling), ceiling].map(rule).into_iter().collect_view()}
            <path class="trend" d=format!("M{}", corners.join("L")) />
            <path class="points" d=format!("M{}h0", corners.join("h0M")) />
            <text x=LEFT y="214">
                {t!(ui_plot_first)}
            </text>
            <text x=LEFT + WIDTH / 2 y="214" text-anchor="middle">
                {grouping}
            </text>
            <text x=LEFT + WIDTH y="214" text-anchor="end">
                {t!(ui_plot_latest)}
            </text>
        </svg>
    })
}
