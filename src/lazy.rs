//! A view whose code is fetched when it is first needed. Without the `split` feature all the code is
//! in one file.

use std::{pin::Pin, sync::OnceLock, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::SplitLoaderError;

use crate::{
    browser::time::{Alarm, uptime},
    ui::{loading, remount},
};

pub type ViewFunction = fn() -> AnyView;
pub type Fetched = Result<ViewFunction, SplitLoaderError>;
type Fetch = fn() -> Pin<Box<dyn Future<Output = Fetched>>>;

/// `lazy!(parent::Component in module)` is a [`Lazy`]. All that name one module arrive together. The
/// component has no props, so it takes what it needs from the context.
macro_rules! lazy {
    ($parent:ident :: $component:ident in $module:ident) => {{
        use $crate::lazy::{Fetched, Lazy, ViewFunction};

        static ARRIVED: std::sync::OnceLock<ViewFunction> = std::sync::OnceLock::new();

        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($module, fallible)]
        #[allow(non_snake_case, reason = "the component's name keeps this export apart")]
        fn $component() -> Fetched {
            Ok(|| $parent::$component().into_any())
        }

        #[cfg(not(feature = "split"))]
        #[allow(non_snake_case, reason = "as above")]
        async fn $component() -> Fetched {
            // The prerenderer shows none of these, and builds much faster without them.
            if $crate::browser::IS_PRESENT {
                Ok(|| $parent::$component().into_any())
            } else {
                std::future::pending().await
            }
        }

        Lazy::new(stringify!($module), || Box::pin($component()), &ARRIVED)
    }};
}
pub(crate) use lazy;

/// How long a view may take to arrive before the player is told. It is still awaited after that.
const SLOW_AFTER: Duration = Duration::from_secs(12);

const RETRY_DELAY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Lazy {
    pub module: &'static str,
    fetch: Fetch,
    arrived: &'static OnceLock<ViewFunction>,
}

#[derive(Clone, Copy)]
enum Delivery {
    Awaited,
    Stalled,
    Failed,
    Arrived(ViewFunction),
}

impl Lazy {
    pub const fn new(
        module: &'static str,
        fetch: Fetch,
        arrived: &'static OnceLock<ViewFunction>,
    ) -> Self {
        Self { module, fetch, arrived }
    }

    /// Gives it its code, so that it shows at once from now on.
    pub fn supply(self, view: ViewFunction) -> ViewFunction {
        *self.arrived.get_or_init(|| view)
    }

    pub async fn fetch(self) -> Option<ViewFunction> {
        Some(self.supply((self.fetch)().await.ok()?))
    }

    /// Fetches it ahead of its need. If that fails, showing it tries again.
    pub fn preload(self) {
        Effect::new(move || spawn_local(async move { _ = self.fetch().await }));
    }

    /// Until it has arrived, says that it is loading, or why it has not.
    pub fn show(self) -> AnyView {
        let first = self.arrived.get().copied().map_or(Delivery::Awaited, Delivery::Arrived);
        let (delivery, alarm) = (RwSignal::new(first), Alarm::new());
        let order = move || {
            delivery.set(Delivery::Awaited);
            alarm.set_at(uptime() + SLOW_AFTER, move || {
                if matches!(delivery.get_untracked(), Delivery::Awaited) {
                    delivery.set(Delivery::Stalled);
                }
            });
            spawn_local(async move {
                delivery.try_set(self.fetch().await.map_or(Delivery::Failed, Delivery::Arrived));
            });
        };
        if matches!(first, Delivery::Awaited) {
            Effect::new(order);
        }
        remount(move || match delivery.get() {
            Delivery::Arrived(view) => untrack(view),
            Delivery::Awaited => loading(t!(loading)),
            // A download that hangs cannot be started again, except with the page.
            Delivery::Stalled => undelivered(t!(part_slow), || _ = window().location().reload()),
            Delivery::Failed => undelivered(t!(part_failed), order),
        })
    }

    /// Shows nothing until it has arrived, and tries again until it has.
    pub fn show_quietly(self) -> AnyView {
        let arrived = RwSignal::new(None);
        self.keep_trying(arrived, Alarm::new());
        (move || arrived.get().map(untrack)).into_any()
    }

    fn keep_trying(self, arrived: RwSignal<Option<ViewFunction>>, alarm: Alarm) {
        spawn_local(async move {
            match self.fetch().await {
                Some(view) => _ = arrived.try_set(Some(view)),
                None if arrived.is_disposed() => {}
                None => {
                    alarm.set_at(uptime() + RETRY_DELAY, move || self.keep_trying(arrived, alarm));
                }
            }
        });
    }
}

fn undelivered(reason: &'static str, retry: impl Fn() + 'static) -> AnyView {
    let retry: Box<dyn Fn()> = Box::new(retry);
    view! {
        <div class="card undelivered" role="alert">
            <p>{reason}</p>
            <button class="primary" on:click=move |_| retry()>
                {t!(retry)}
            </button>
            <button data-reload="">{t!(reload)}</button>
        </div>
    }
    .into_any()
}
