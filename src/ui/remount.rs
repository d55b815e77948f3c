use leptos::{either::Either, prelude::*};

/// Like a closure in a view, but each run starts from new elements. Leptos would reuse the old
/// ones, along with their focus, open dialogs and running animations.
pub fn remount(screen: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    alternate(Box::new(screen))
}

fn alternate(screen: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut left = false;
    let branch = move || {
        left = !left;
        if left { Either::Left(screen()) } else { Either::Right(screen()) }
    };
    branch.into_any()
}
