use leptos::prelude::*;

/// Each entry is a term, and the `-html` message that explains it.
pub(super) fn glossary(entries: &[[&str; 2]]) -> AnyView {
    let entry = |entry: &[&str; 2]| {
        let [term, html] = entry.map(String::from);
        view! {
            <dt>{term}</dt>
            <dd inner_html=html />
        }
    };
    entries.iter().map(entry).collect_view().into_any()
}

/// A [`glossary`] under a heading.
pub(super) fn topic(title: &'static str, entries: &[[&str; 2]]) -> AnyView {
    view! {
        <section>
            <h3>{title}</h3>
            <dl>{glossary(entries)}</dl>
        </section>
    }
    .into_any()
}
