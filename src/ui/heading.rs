use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use crate::browser::page;

/// A screen's title. It names the tab and takes the focus, as a newly loaded page would.
#[component]
pub fn Heading(#[prop(into)] text: String) -> impl IntoView {
    page::set_title(&text);
    let node = NodeRef::<html::H1>::new();
    node.on_load(|heading| _ = heading.focus());
    view! {
        <h1 tabindex="-1" node_ref=node>
            {text}
        </h1>
    }
}

/// Puts the focus back at the start of the screen.
pub fn focus_heading() {
    if let Ok(Some(heading)) = document().query_selector("main h1") {
        _ = heading.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}
