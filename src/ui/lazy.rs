//! Components whose code is fetched when they are first shown, so that the first shot need not wait
//! for it. Without the `split` feature it is all in one file, and they appear at once.

use std::{pin::Pin, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::SplitLoaderError;

pub type Loaded = Result<Arc<dyn Fn() -> AnyView + Send + Sync>, SplitLoaderError>;

/// `lazy!(pub Name(prop: Type) in chunk = path::to::Component)` defines `Name`, a stand-in for a
/// component whose props are `Copy`. Whatever code only that component uses goes into the chunk.
/// So do the style sheets named after it, as in `, styled "table" "chess"`.
macro_rules! lazy {
    ($visibility:vis $name:ident($($prop:ident: $kind:ty),*) in $chunk:ident = $component:path $(, styled $($sheet:literal)+)?) => {
        #[leptos::component]
        $visibility fn $name($($prop: $kind),*) -> impl leptos::IntoView {
            use leptos::{component::{component_props_builder, component_view}, prelude::IntoAny};
            use $crate::ui::lazy::{Loaded, show};

            fn bind($($prop: $kind),*) -> std::sync::Arc<dyn Fn() -> leptos::prelude::AnyView + Send + Sync> {
                std::sync::Arc::new(move || {
                    let props = component_props_builder(&$component)$(.$prop($prop))*.build();
                    let component = component_view(&$component, props);
                    $(let component = $crate::ui::lazy::styled(component.into_any(), &[$(
                        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/style/", $sheet, ".css"))
                    ),+]);)?
                    component.into_any()
                })
            }

            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($chunk, fallible)]
            fn $chunk($($prop: $kind),*) -> Loaded {
                Ok(bind($($prop),*))
            }

            #[cfg(not(feature = "split"))]
            async fn $chunk($($prop: $kind),*) -> Loaded {
                Ok(bind($($prop),*))
            }

            show(Box::pin($chunk($($prop),*)))
        }
    };
}
pub(crate) use lazy;

/// `later!(name(argument: Type) -> Output, in chunk = path::to::function)` defines `name`, which
/// fetches the function and calls it. It gives nothing if the fetch fails.
macro_rules! later {
    ($name:ident($($argument:ident: $kind:ty),*) -> $output:ty, in $chunk:ident = $function:path) => {
        async fn $name($($argument: $kind),*) -> Option<$output> {
            type Fetched = Result<$output, wasm_split_helpers::SplitLoaderError>;

            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($chunk, fallible)]
            fn $chunk($($argument: $kind),*) -> Fetched {
                Ok($function($($argument),*))
            }

            #[cfg(not(feature = "split"))]
            async fn $chunk($($argument: $kind),*) -> Fetched {
                Ok($function($($argument),*))
            }

            $chunk($($argument),*).await.ok()
        }
    };
}
pub(crate) use later;

pub const NOT_LOADED: &str =
    "This part of Wardroom could not be loaded. Check your connection, then reload.";

pub fn show(loading: Pin<Box<dyn Future<Output = Loaded>>>) -> AnyView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = loaded.try_set(Some(loading.await.ok())) });
    let content = move || match loaded.get() {
        None => ().into_any(),
        Some(Some(component)) => component(),
        Some(None) => view! {
            <div class="notice" role="alert">
                <p>{NOT_LOADED}</p>
                <button onclick="location.reload()">"Reload"</button>
            </div>
        }
        .into_any(),
    };
    content.into_any()
}

pub fn styled(component: AnyView, sheets: &[&str]) -> AnyView {
    (component, view! { <style inner_html=sheets.concat() /> }).into_any()
}
