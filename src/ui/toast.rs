use leptos::{portal::Portal, prelude::*};

use super::focus_heading;

/// A notice at the foot of the page, where its coming moves nothing.
#[component]
pub fn Toast(#[prop(into)] when: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let (when, children) = (Memo::new(move |_| when.get()), StoredValue::new(children));
    move || {
        let mount = when.get().then(|| document().get_element_by_id("notices"))??;
        Some(view! {
            <Portal mount>
                // Its buttons go away with it, and the focus must not be lost.
                <div class="notice" role="alert" on:click:capture=|_| focus_heading()>
                    {children.read_value()()}
                </div>
            </Portal>
        })
    }
}
