//! Reads the part of Fluent that the project uses: messages, terms, references and selectors.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use super::{
    Error, Locale, Message, Mistake, Plurals, Problem,
    pattern::{Part, Pattern, Select},
};

/// Each message's place and syntax, by its id.
type Sources<'a> = BTreeMap<String, (String, ast::Pattern<&'a str>)>;

impl Locale {
    /// Reads these files, each of which is a name and a text.
    pub fn parse(tag: &str, files: &[(String, String)]) -> Result<Self, Error> {
        let plurals = Plurals::of(tag).ok_or_else(|| Error::UnknownLanguage(tag.into()))?;
        let (mut sources, mut problems) = (Sources::new(), Vec::new());
        for (name, text) in files {
            // Some editors on Windows begin a file with a byte order mark.
            add_file(name, text.trim_start_matches('\u{feff}'), &mut sources, &mut problems);
        }
        let mut resolver = Resolver { sources: &sources, included: BTreeSet::new(), open: vec![] };
        let mut messages = BTreeMap::new();
        for (id, (place, _)) in &sources {
            let place = format!("{place}: {id}");
            match resolver.message(id) {
                Ok(pattern) => _ = messages.insert(id.clone(), Message { place, pattern }),
                Err(mistake) => problems.push(Problem { place, mistake }),
            }
        }
        Error::unless_empty(problems)?;
        Ok(Self { tag: tag.into(), plurals, messages, included: resolver.included })
    }
}

fn add_file<'a>(name: &str, text: &'a str, sources: &mut Sources<'a>, problems: &mut Vec<Problem>) {
    let place = |offset: usize| {
        let lines = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        format!("{name}:{}", lines + 1)
    };
    let resource = parser::parse(text).unwrap_or_else(|(resource, errors)| {
        problems.extend(errors.into_iter().map(|error| Problem {
            place: place(error.pos.start),
            mistake: Mistake::Syntax(error.kind.to_string()),
        }));
        resource
    });
    for entry in resource.body {
        let (prefix, id, value, attributes) = match entry {
            Entry::Message(message) => ("", message.id.name, message.value, message.attributes),
            Entry::Term(term) => ("-", term.id.name, Some(term.value), term.attributes),
            _ => continue,
        };
        // The syntax tree has no positions, but its names are slices of the text.
        let (place, id) = (place(id.as_ptr().addr() - text.as_ptr().addr()), [prefix, id].concat());
        let mistake = match value.filter(|_| attributes.is_empty()) {
            Some(value) => {
                let earlier = sources.insert(id.clone(), (place.clone(), value));
                earlier.map(|(earlier, _)| Mistake::Repeated(earlier))
            }
            None => Some(Mistake::Unsupported),
        };
        problems
            .extend(mistake.map(|mistake| Problem { place: format!("{place}: {id}"), mistake }));
    }
}

struct Resolver<'a> {
    sources: &'a Sources<'a>,
    included: BTreeSet<String>,
    /// The messages that are being written out, the outermost first.
    open: Vec<String>,
}

impl Resolver<'_> {
    fn message(&mut self, id: &str) -> Result<Pattern, Mistake> {
        let (_, source) = self.sources.get(id).ok_or(Mistake::UnknownReference(id.into()))?;
        if self.open.iter().any(|open| open == id) {
            return Err(Mistake::Cycle);
        }
        self.open.push(id.into());
        let pattern = self.pattern(source);
        self.open.pop();
        pattern
    }

    fn include(&mut self, id: &str) -> Result<Vec<Part>, Mistake> {
        self.included.insert(id.into());
        Ok(self.message(id)?.0)
    }

    fn pattern(&mut self, source: &ast::Pattern<&str>) -> Result<Pattern, Mistake> {
        let mut parts = Vec::new();
        for element in &source.elements {
            parts.extend(match element {
                PatternElement::TextElement { value } => vec![Part::Text((*value).into())],
                PatternElement::Placeable { expression } => self.expression(expression)?,
            });
        }
        Ok(Pattern(parts))
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<Vec<Part>, Mistake> {
        use InlineExpression::{MessageReference, StringLiteral, TermReference, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                Ok(vec![Part::Text(unescape_unicode_to_string(value).into())])
            }
            Expression::Inline(VariableReference { id }) => Ok(vec![Part::Show(id.name.into())]),
            Expression::Inline(MessageReference { id, attribute: None }) => self.include(id.name),
            Expression::Inline(TermReference { id, attribute: None, arguments: None }) => {
                self.include(&format!("-{}", id.name))
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let mut sorted: Vec<_> = variants.iter().collect();
                sorted.sort_by_key(|variant| variant.default);
                let variants = sorted.into_iter().map(|variant| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    Ok((key.into(), self.pattern(&variant.value)?))
                });
                let variants = variants.collect::<Result<_, _>>()?;
                Ok(vec![Part::Select(Select { argument: id.name.into(), variants })])
            }
            _ => Err(Mistake::Unsupported),
        }
    }
}
