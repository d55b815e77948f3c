use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::Binding;

/// One of a [`Choice`]'s options.
pub struct Pick<T> {
    value: T,
    label: AnyView,
}

impl<T> Pick<T> {
    pub fn new(value: T, label: impl IntoView + 'static) -> Self {
        Self { value, label: label.into_any() }
    }
}

/// A row of radio buttons.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: Vec<Pick<T>>,
    #[prop(into)] value: Binding<T>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let (values, labels): (Vec<_>, _) =
        options.into_iter().map(|pick| (pick.value, pick.label)).unzip();
    let offered = values.clone();
    let index = Signal::derive(move || {
        let chosen = value.get();
        offered.iter().position(|&value| value == chosen)
    });
    radios(legend, class, labels, index, Callback::new(move |index| value.set(values[index])))
}

/// Not generic, so that the download holds one copy of it.
fn radios(
    legend: &'static str,
    class: &'static str,
    labels: Vec<AnyView>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    // Radios that share a name are one group, and two legends may read alike.
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let name = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let radio = |(index, label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name.clone()
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class=format!("choice {class}")>
            <legend>{legend}</legend>
            <div>{labels.into_iter().enumerate().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}
