use leptos::prelude::*;

use super::href;

/// How many rows a table starts with. Thousands at once would stall the page.
pub const FIRST_ROWS: usize = 10;

#[derive(Clone)]
pub struct Row {
    /// Where its link goes.
    pub route: String,
    pub cells: Vec<String>,
    pub is_latest: bool,
}

/// A table that grows on request.
#[component]
pub fn Listing(
    title: &'static str,
    class: [&'static str; 2],
    columns: Vec<&'static str>,
    /// The places of the columns that a browser must not translate.
    #[prop(optional)]
    verbatim: Vec<usize>,
    /// What each row's link says.
    #[prop(default = t!(review))]
    action: &'static str,
    rows: Signal<Vec<Row>>,
    total: Signal<usize>,
    limit: RwSignal<usize>,
    /// An `-html` message, shown when there are no rows.
    #[prop(optional, into)]
    when_empty: Signal<String>,
) -> impl IntoView {
    let is_empty = Memo::new(move |_| total.get() == 0);
    let (columns, verbatim) = (StoredValue::new(columns), StoredValue::new(verbatim));
    let cell = move |(column, text): (usize, String)| {
        let translate = verbatim.read_value().contains(&column).then_some("no");
        view! { <td translate=translate>{text}</td> }
    };
    let row = move |Row { route, cells, is_latest }| {
        let current = is_latest.then_some("true");
        view! {
            <tr aria-current=current>
                {cells.into_iter().enumerate().map(cell).collect_view()} <td>
                    <a href=href(&route)>{action}</a>
                </td>
            </tr>
        }
    };
    let table = move || {
        view! {
            <table aria-label=title>
                <thead>
                    <tr>
                        {columns
                            .read_value()
                            .iter()
                            .map(|&name| view! { <th scope="col">{name}</th> })
                            .collect_view()} <th scope="col">
                            <span class="unseen">{t!(ui_link_column)}</span>
                        </th>
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let is_long = Memo::new(move |_| total.get() > FIRST_ROWS);
    let is_whole = move || limit.get() >= total.get();
    let more = move || {
        is_long.get().then(|| view! {
            <button
                class="quiet"
                on:click=move |_| limit.set(if is_whole() { FIRST_ROWS } else { limit.get() * 4 })
            >
                {move || {
                    if is_whole() {
                        t!(ui_show_fewer).into()
                    } else {
                        t!(ui_show_more, total = total.get())
                    }
                }}
            </button>
        })
    };
    view! {
        <section class=format!("card listing {}", class.join(" "))>
            <h2 class="caption">{title}</h2>
            {move || {
                if is_empty.get() {
                    view! { <p class="help" inner_html=when_empty.get() /> }.into_any()
                } else {
                    table().into_any()
                }
            }}
            {more}
        </section>
    }
}
