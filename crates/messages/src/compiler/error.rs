use std::{io, path::PathBuf};

use thiserror::Error;

/// Why a language cannot be compiled.
#[derive(Debug, Error)]
pub enum Error {
    /// A file or folder cannot be read.
    #[error("{} cannot be read: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// Unicode has no plural rules for this tag.
    #[error("{0} is not the tag of a known language, such as pl or zh")]
    UnknownLanguage(String),
    /// All that is wrong in its files.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Problems(Vec<Problem>),
}

impl Error {
    pub(super) fn unless_empty(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self::Problems(problems)) }
    }
}

/// A mistake, and where it is.
#[derive(Debug, PartialEq, Eq, Error)]
#[error("{place}: {mistake}")]
pub struct Problem {
    /// The file and line, and then the message's id if it is known.
    pub place: String,
    /// What is wrong.
    pub mistake: Mistake,
}

/// What is wrong with a message.
#[derive(Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "its sentence says it")]
pub enum Mistake {
    #[error("this is not Fluent: {0}")]
    Syntax(String),
    #[error("it is also at {0}")]
    Repeated(String),
    #[error("attributes, functions and arguments to terms are not supported")]
    Unsupported,
    #[error("it includes {0}, which does not exist")]
    UnknownReference(String),
    #[error("it includes itself")]
    Cycle,
    #[error("it has not been translated into {0}")]
    Missing(String),
    #[error("English has no such message, and no other message includes it")]
    Unused,
    #[error("English does not have ${0}")]
    UnknownArgument(String),
    #[error("it leaves out ${0}")]
    MissingArgument(String),
    #[error("its choice by ${0} has no [{1}]")]
    MissingVariant(String, String),
    #[error("${0} is never [{1}]")]
    UnknownVariant(String, String),
    #[error("its HTML tags are not those of the English, which has {0:?}")]
    Markup(String),
}
