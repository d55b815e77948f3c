use std::collections::BTreeSet;

/// A message's text, with the messages that it includes written out.
#[derive(Clone, Default)]
pub struct Pattern(pub Vec<Part>);

#[derive(Clone)]
pub enum Part {
    Text(String),
    Show(String),
    Select(Select),
}

#[derive(Clone)]
pub struct Select {
    pub argument: String,
    /// Each with its key. The default is last.
    pub variants: Vec<(String, Pattern)>,
}

impl Select {
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.variants.iter().map(|(key, _)| key.as_str())
    }
}

impl Pattern {
    /// Its parts, and those of all its variants.
    pub fn parts(&self) -> Vec<&Part> {
        let mut parts = Vec::new();
        for part in &self.0 {
            parts.push(part);
            if let Part::Select(select) = part {
                parts.extend(select.variants.iter().flat_map(|(_, variant)| variant.parts()));
            }
        }
        parts
    }

    pub fn selects(&self) -> impl Iterator<Item = &Select> {
        self.parts().into_iter().filter_map(|part| match part {
            Part::Select(select) => Some(select),
            Part::Text(_) | Part::Show(_) => None,
        })
    }

    /// The arguments that it shows or chooses by, in alphabetical order.
    pub fn arguments(&self) -> Vec<&str> {
        let names = self.parts().into_iter().filter_map(|part| match part {
            Part::Show(argument) | Part::Select(Select { argument, .. }) => Some(argument.as_str()),
            Part::Text(_) => None,
        });
        names.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn shows(&self, argument: &str) -> bool {
        self.parts().iter().any(|part| matches!(part, Part::Show(name) if name == argument))
    }

    /// Its HTML tags, each once, with any arguments in them.
    pub fn tags(&self) -> BTreeSet<String> {
        let text = self.parts().into_iter().map(|part| match part {
            Part::Text(text) | Part::Show(text) => text.as_str(),
            Part::Select(_) => "",
        });
        let text: String = text.collect();
        let tag = |rest: &str| format!("<{}>", rest.split('>').next().unwrap_or_default());
        text.split('<').skip(1).map(tag).collect()
    }
}
