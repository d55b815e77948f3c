use leptos::{html, prelude::*};

/// A modal dialog. The browser traps the focus in it, closes it on Escape and restores the focus.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    // The content must be there before the dialog opens, for the browser to focus it.
    let content = move || {
        let shown = open.get();
        if shown {
            queue_microtask(move || {
                if let Some(dialog) = node.try_get_untracked().flatten() {
                    _ = dialog.show_modal();
                }
            });
        } else if let Some(dialog) = node.get_untracked() {
            dialog.close();
        }
        shown.then(|| {
            view! {
                <h2>{title}</h2>
                {children()}
            }
        })
    };
    view! {
        <dialog node_ref=node aria-label=title on:close=move |_| _ = open.try_set(false)>
            {content}
        </dialog>
    }
}

/// Keeps a dialog open while a question is `pending`, and withdraws the question if it is closed.
pub fn open_while(pending: Memo<bool>, withdraw: impl Fn() + 'static) -> RwSignal<bool> {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(pending.get()));
    let on_change = move |&open: &bool, _: Option<&bool>, _| {
        if !open && pending.get_untracked() {
            withdraw();
        }
    };
    Effect::watch(move || open.get(), on_change, false);
    open
}

/// Asks before something that cannot be undone. The focus starts on the safe answer.
#[component]
pub fn Confirm(
    title: &'static str,
    /// What will happen.
    #[prop(into)]
    detail: Signal<String>,
    /// Names the button that goes ahead.
    action: &'static str,
    /// Names the button that does not.
    #[prop(default = t!(cancel))]
    back: &'static str,
    /// The first button's style.
    #[prop(default = "danger")]
    class: &'static str,
    open: RwSignal<bool>,
    #[prop(into)] confirmed: Callback<()>,
    /// Any choice that goes with it.
    #[prop(optional, into)]
    fields: ViewFn,
) -> impl IntoView {
    let go_ahead = move |_| {
        open.set(false);
        confirmed.run(());
    };
    view! {
        <Dialog title open>
            {fields.run()}
            <p>{move || detail.get()}</p>
            <div class="buttons">
                <button autofocus on:click=move |_| open.set(false)>
                    {back}
                </button>
                <button class=class on:click=go_ahead>
                    {action}
                </button>
            </div>
        </Dialog>
    }
}
