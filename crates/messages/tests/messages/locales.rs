//! The project's own languages.

use std::{fs, path::PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use messages::{
    Argument, Catalog, Term,
    compiler::{Locale, SOURCE},
};

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../locales")
}

fn reference(tag: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.set_use_isolating(false);
    for file in fs::read_dir(folder().join(tag)).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|extension| extension == "ftl") {
            let text = fs::read_to_string(file).unwrap();
            bundle.add_resource(FluentResource::try_new(text).unwrap()).unwrap();
        }
    }
    bundle
}

#[test]
fn every_language_is_complete_and_reads_as_fluents_own_formatter_has_it() {
    let english = Locale::read(&folder(), SOURCE).unwrap();
    let numbers = [0_u16, 1, 2, 3, 5, 11, 12, 21, 22, 101, 111, 1002];
    let keys = ["you", "submarine", "nuke", "gain", "lost", "queen", "black", "vane", "Ada"];
    for tag in Locale::tags(&folder()).unwrap() {
        let compiled = Locale::read(&folder(), &tag).and_then(|own| own.compile(&english));
        let (compiled, bundle) =
            (compiled.unwrap_or_else(|error| panic!("{error}")), reference(&tag));
        let catalog = Catalog::read(&compiled, english.ids().count()).unwrap();
        for (index, id) in english.ids().enumerate() {
            let (names, pattern) = (english.arguments(id), bundle.get_message(id).unwrap().value());
            let compare = |own: &dyn Argument, theirs: fluent_bundle::FluentValue| {
                let given: FluentArgs = names.iter().map(|&name| (name, theirs.clone())).collect();
                let expected = bundle.format_pattern(pattern.unwrap(), Some(&given), &mut vec![]);
                assert_eq!(catalog.format(index, &vec![own; names.len()]), expected, "{tag}: {id}");
            };
            for number in numbers {
                compare(&number, number.into());
            }
            for key in keys {
                compare(&Term::new(key, key), key.into());
            }
        }
    }
}
