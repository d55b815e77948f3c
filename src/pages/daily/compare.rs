//! How a finished daily game stands among everyone's. Nothing is sent until the player asks.

use battleship::{Cell, Level};
use leptos::{context::Provider, prelude::*};
use matches::battleship::Battleship;
use protocol::{Comparison, ComputerScore, DailyEntry, DailyKind, ScoreCount};
use store::Day;

use crate::{
    games::battleship::Par,
    lazy::lazy,
    pages,
    play::{
        name_and_level,
        online::{Client, loading},
    },
    text::given_name_or_guest,
    ui::PlayerName,
};

/// The score of a puzzle that no try solved.
#[expect(clippy::cast_possible_truncation, reason = "it is 4")]
const UNSOLVED: u16 = Day::PUZZLE_TRIES as u16 + 1;
/// A battle's distribution has a bar for each five shots, with all below 30 in the first and all from 75 in the last.
const BATTLE_BARS: [u16; 11] = [0, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75];

/// A finished game, and the Admiral's score if it is a battle.
#[derive(Clone)]
struct Finished(DailyEntry, Option<Par>);

/// For a result card. A site with no server has none, and the server takes no game from before yesterday.
#[component]
pub(super) fn Compare(
    kind: DailyKind,
    day: Day,
    today: Option<Day>,
    tries: Vec<Vec<Cell>>,
    #[prop(optional)] par: Option<Par>,
) -> impl IntoView {
    let is_recent = today?.and_earlier().take(2).any(|recent| recent == day);
    let compares = Client::get().filter(|_| is_recent)?.compares_dailies();
    let (is_on, comparison) =
        (Memo::new(move |_| compares.get()), lazy!(pages::DailyComparison in online));
    let stage = move || {
        if is_on.get() {
            return comparison.show();
        }
        view! {
            <button on:click=move |_| compares.set(true)>{t!(compare_action)}</button>
            <p class="help">{t!(compare_help)}</p>
        }
        .into_any()
    };
    let finished = Finished(DailyEntry { kind, day: day.to_string(), tries }, par);
    Some(view! {
        <section class="comparison" aria-label=t!(compare_label)>
            <Provider value=finished>{stage}</Provider>
        </section>
    })
}

#[component]
pub fn DailyComparison() -> impl IntoView {
    let (client, Finished(entry, par)) = (Client::get()?, use_context()?);
    let entry = StoredValue::new(entry);
    let comparison = LocalResource::new(move || {
        let entry = entry.get_value();
        async move { client.compare_daily(&entry).await }
    });
    let (shown, compares) = (
        move || Some(standing(&entry.read_value(), comparison.get()?.ok()?, par)),
        client.compares_dailies(),
    );
    Some(view! {
        {move || loading(comparison)}
        {shown}
        <button class="quiet" on:click=move |_| compares.set(false)>
            {t!(compare_stop)}
        </button>
    })
}

fn standing(entry: &DailyEntry, comparison: Comparison, par: Option<Par>) -> AnyView {
    let Comparison { score, players, better_than, counts, people, computers } = comparison;
    let (kind, others) = (entry.kind, players - 1);
    let count_of =
        |wanted| counts.iter().find(|count| count.score == wanted).map(|count| count.players);
    let ties = count_of(score).unwrap_or(1) - 1;
    let ties = better_than
        .filter(|_| ties > 0)
        .map(|_| view! { <p class="help">{t!(compare_ties, ties)}</p> });
    let is_best = counts.first().is_some_and(|best| best.score == score);
    let (verdict, among) = match better_than {
        // A percentage would hide that, where many share the best score.
        Some(_) if is_best => (Some(t!(compare_best).into()), t!(compare_others, others)),
        Some(percent) => {
            (Some(t!(compare_better_than, percent)), t!(compare_among, count = others))
        }
        None => (None, t!(compare_few, count = others)),
    };
    let own_score = match (kind, &entry.tries[..]) {
        (DailyKind::Battle, [shots]) => shots.len(),
        _ => entry.tries.len(),
    };
    let is_other_try =
        usize::from(score) != own_score && (kind, score) != (DailyKind::Puzzle, UNSOLVED);

    let people = people.into_iter().map(|person| (person.score, given_name_or_guest(&person.name)));
    let admiral = par.filter(|_| better_than.is_none()).and_then(Par::shots);
    let admiral = admiral.map(|score| ComputerScore { level: Level::Admiral, score });
    let computers = admiral.into_iter().chain(computers.into_iter().rev());
    let computers = computers.map(|own| (own.score, name_and_level::<Battleship>(own.level)));
    let mut lines: Vec<_> =
        people.chain(computers).map(|(score, name)| (score, Some(name))).collect();
    let has_table = !lines.is_empty();
    lines.push((score, None));
    lines.sort_by_key(|(score, name)| (*score, name.is_some()));
    let line = move |(score, name): (u16, Option<String>)| {
        view! {
            <tr aria-current=name.is_none().then_some("true")>
                <th scope="row">
                    <PlayerName name=name.clone().unwrap_or(t!(you).into()) />
                </th>
                <td>{score_text(kind, score)}</td>
            </tr>
        }
    };
    let table = has_table.then(|| {
        let label = if better_than.is_some() { t!(people_title) } else { t!(compare_table) };
        view! {
            <table aria-label=label>
                <tbody>{lines.into_iter().map(line).collect_view()}</tbody>
            </table>
        }
    });
    view! {
        <p role="status">
            {verdict
                .map(|verdict| {
                    view! {
                        <b>{verdict}</b>
                        " "
                    }
                })} {among}
        </p>
        {ties}
        {is_other_try
            .then(|| {
                view! {
                    <p class="help">{t!(compare_first_try, score = score_text(kind, score))}</p>
                }
            })}
        {better_than.map(|_| distribution(kind, score, &counts))}
        {table}
    }
    .into_any()
}

fn score_text(kind: DailyKind, score: u16) -> String {
    match kind {
        DailyKind::Battle => t!(daily_shots, count = score),
        DailyKind::Puzzle if score == UNSOLVED => t!(daily_puzzle_unsolved).into(),
        DailyKind::Puzzle => t!(daily_histogram_tries, tries = score),
    }
}

fn distribution(kind: DailyKind, own: u16, counts: &[ScoreCount]) -> impl IntoView + use<> {
    let starts = match kind {
        DailyKind::Battle => BATTLE_BARS.to_vec(),
        DailyKind::Puzzle => (1..=UNSOLVED).collect(),
    };
    let ends = starts.iter().skip(1).copied().chain([u16::MAX]);
    let total = |scores: std::ops::Range<u16>| {
        let inside = counts.iter().filter(|count| scores.contains(&count.score));
        (scores.clone(), inside.map(|count| count.players).sum::<u32>())
    };
    let bars: Vec<_> = starts.iter().zip(ends).map(|(&start, end)| total(start..end)).collect();
    let most = bars.iter().map(|(_, players)| u64::from(*players)).fold(1, u64::max);
    let bar = move |(scores, count): (std::ops::Range<u16>, u32)| {
        let label = match (kind, scores.start) {
            (DailyKind::Puzzle, score) => score_text(kind, score),
            (DailyKind::Battle, 0) => format!("<{}", scores.end),
            (DailyKind::Battle, start) => format!("{start}+"),
        };
        view! {
            <li aria-current=scores.contains(&own).then_some("true")>
                <i style=format!("--share:{}", 100 * u64::from(count) / most) />
                <small>{label}</small>
                <span class="unseen">" " {t!(compare_bar, count)}</span>
            </li>
        }
    };
    view! {
        <ol class="distribution" aria-label=t!(compare_distribution)>
            {bars.into_iter().map(bar).collect_view()}
        </ol>
    }
}
