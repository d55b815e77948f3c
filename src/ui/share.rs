use leptos::{html, prelude::*, task::spawn_local};

use super::Dialog;
use crate::browser::page;

/// Text for the player to pass on.
#[derive(Clone, Copy)]
pub struct CopiedText {
    open: RwSignal<bool>,
    text: RwSignal<String>,
    was_copied: RwSignal<Option<bool>>,
}

impl CopiedText {
    pub fn new() -> Self {
        Self {
            open: RwSignal::new(false),
            text: RwSignal::default(),
            was_copied: RwSignal::new(None),
        }
    }

    /// Copies the text and shows it, since a browser may refuse the clipboard.
    pub fn give(self, text: String) {
        self.text.set(text.clone());
        self.was_copied.set(None);
        self.open.set(true);
        spawn_local(async move { _ = self.was_copied.try_set(Some(page::copy(&text).await)) });
    }
}

#[component]
pub fn CopiedTextDialog(
    copied: CopiedText,
    title: &'static str,
    /// What the player should know before passing it on.
    note: &'static str,
) -> impl IntoView {
    let news = move || match copied.was_copied.get() {
        None => "",
        Some(true) => "Copied. Paste it wherever you like.",
        Some(false) => "This browser would not copy it. Select it, and copy it yourself.",
    };
    view! {
        <Dialog title open=copied.open>
            <p class="help">{note}</p>
            <Selectable label=title text=copied.text />
            <p role="status">{news}</p>
            <div class="buttons">
                <button on:click=move |_| copied.open.set(false)>"Close"</button>
            </div>
        </Dialog>
    }
}

#[component]
fn Selectable(label: &'static str, text: RwSignal<String>) -> impl IntoView {
    let node = NodeRef::<html::Textarea>::new();
    view! {
        <textarea
            readonly
            rows="5"
            aria-label=label
            node_ref=node
            prop:value=move || text.get()
            on:focus=move |_| node.get().map_or((), |field| field.select())
        />
    }
}

/// A button that hands out some text.
#[component]
pub fn Share(
    action: &'static str,
    title: &'static str,
    note: &'static str,
    #[prop(into)] text: Callback<(), String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let copied = CopiedText::new();
    view! {
        <button class=class on:click=move |_| copied.give(text.run(()))>
            {action}
        </button>
        <CopiedTextDialog copied title note />
    }
}
