use leptos::{html, prelude::*};

/// A screen's title. It names the tab and takes the focus, as a newly loaded page would.
#[component]
pub fn Heading(#[prop(into)] text: String) -> impl IntoView {
    document().set_title(&format!("{text} · Wardroom"));
    let node = NodeRef::<html::H1>::new();
    node.on_load(|heading| _ = heading.focus());
    view! {
        <h1 tabindex="-1" node_ref=node>
            {text}
        </h1>
    }
}
