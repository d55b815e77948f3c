//! The page's text, in any language.
//!
//! People write Fluent files. The build checks each language against English and compiles it to a
//! [`Catalog`], so that a visitor downloads no parser, no plural rules and no other language.
//!
//! This crate is a part of the app, and its interface is not stable.

mod argument;
mod catalog;
#[cfg(feature = "compiler")]
pub mod compiler;

pub use argument::{Argument, Count, Tenths, Term, Value};
pub use catalog::Catalog;
