//! The messages of the language that the page is in.

use std::cell::{Cell, RefCell};

use messages::Catalog;

use super::{LANGUAGES, Language};

thread_local! {
    static CATALOG: Cell<Option<&'static Catalog<'static>>> = const { Cell::new(None) };
    static READ: RefCell<Vec<&'static Catalog<'static>>> = const { RefCell::new(Vec::new()) };
}

/// None unless the text is a catalog of this build. It is kept for as long as the page lives, so
/// that a message can be a `&'static str`.
pub fn read(text: String) -> Option<&'static Catalog<'static>> {
    let known = already_read(Catalog::read(&text, accessors::COUNT)?.tag());
    known.or_else(|| {
        let catalog = &*Box::leak(Box::new(Catalog::read(text.leak(), accessors::COUNT)?));
        READ.with_borrow_mut(|read| read.push(catalog));
        Some(catalog)
    })
}

fn already_read(tag: &str) -> Option<&'static Catalog<'static>> {
    READ.with_borrow(|read| read.iter().copied().find(|catalog| catalog.tag() == tag))
}

/// Has every message from now on come from this catalog.
pub fn install(catalog: &'static Catalog<'static>) {
    CATALOG.set(Some(catalog));
}

pub fn language() -> &'static Language {
    Language::find(catalog().tag()).unwrap_or(&LANGUAGES[0])
}

pub fn decimal_mark() -> &'static str {
    catalog().decimal_mark()
}

fn catalog() -> &'static Catalog<'static> {
    CATALOG.get().expect("the app starts only once it has a catalog")
}

/// What `t!` expands to. `build.rs` writes it from the English messages.
#[allow(non_camel_case_types, clippy::pedantic, reason = "generated")]
pub mod accessors {
    use messages::Argument;

    fn text(message: usize) -> &'static str {
        super::catalog().text(message)
    }

    fn format(message: usize, arguments: &[&dyn Argument]) -> String {
        super::catalog().format(message, arguments)
    }

    fn format_html(message: usize, arguments: &[&dyn Argument]) -> String {
        super::catalog().format_html(message, arguments)
    }

    include!(concat!(env!("OUT_DIR"), "/accessors.rs"));
}
