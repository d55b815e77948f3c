//! Keeps one sheet's rules from catching another's elements by a name that both happened to choose.
//!
//! A sheet owns its animations, and each class that it selects without `@uses CLASS from "OWNER";`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

/// The names in one file.
pub struct Sheet {
    file: String,
    /// As they are written: `.card`, `@keyframes fade`.
    owned: BTreeSet<String>,
    /// Each class of another sheet, and that sheet.
    used: BTreeMap<String, String>,
}

impl Sheet {
    /// Reads a text that has no comments, and gives back what follows its `@uses` statements.
    pub fn read<'a>(file: &str, text: &'a str) -> Result<(Self, &'a str)> {
        let (mut rules, mut used) = (text, BTreeMap::new());
        while let Some(rest) = rules.strip_prefix("@uses") {
            let unreadable = || format!("{file}: expected `@uses CLASS, CLASS from \"FILE\";`");
            let (statement, rest) = rest.split_once(';').with_context(unreadable)?;
            let (classes, owner) = parse_uses(statement).with_context(unreadable)?;
            used.extend(
                classes.split(',').map(|class| (format!(".{}", class.trim()), owner.into())),
            );
            rules = rest.trim_start();
        }
        ensure!(!rules.contains("@uses"), "{file}: `@uses` must come before the rules");
        let mut owned = names(rules);
        for class in used.keys() {
            ensure!(
                owned.remove(class),
                "{file} no longer selects {class}: take it out of `@uses`"
            );
        }
        Ok((Self { file: file.into(), owned, used }, rules))
    }
}

/// Fails unless each name has one owner, and each sheet uses only what it may.
pub fn check(sheets: &[Sheet]) -> Result<()> {
    let (mut owners, mut faults) = (BTreeMap::new(), Vec::new());
    for Sheet { file, owned, .. } in sheets {
        for name in owned {
            let owner = *owners.entry(name).or_insert(file);
            if owner != file {
                faults.push(format!(
                    "{name} is in both {owner} and {file}: rename one, or if they are the same \
                     class, have one sheet name the other in `@uses`"
                ));
            }
        }
    }
    for Sheet { file, used, .. } in sheets {
        for (class, owner) in used {
            if !sheets.iter().any(|sheet| sheet.file == *owner && sheet.owned.contains(class)) {
                faults.push(format!("{file} uses {class} from {owner}, which does not own it"));
            } else if screen(owner).is_some_and(|own| screen(file) != Some(own)) {
                faults.push(format!(
                    "{file} uses {class} from {owner}, which is another screen's: move what they \
                     have in common to widgets/ or screens/shared/"
                ));
            }
        }
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}

/// The classes and the file of `a, b from "file"`.
fn parse_uses(statement: &str) -> Option<(&str, &str)> {
    let (classes, file) = statement.strip_suffix('"')?.split_once('"')?;
    Some((classes.trim_end().strip_suffix("from")?, file))
}

/// The screen that a sheet is private to, if any.
fn screen(file: &str) -> Option<&str> {
    file.strip_prefix("screens/")?.split('/').next().filter(|&screen| screen != "shared")
}

/// The classes that these rules select, and the animations that they define.
fn names(rules: &str) -> BTreeSet<String> {
    let unquoted: String = rules.split('"').step_by(2).collect();
    let preludes =
        unquoted.split_inclusive(['{', '}', ';']).filter_map(|part| part.strip_suffix('{'));
    let mut names = BTreeSet::new();
    for prelude in preludes.map(str::trim) {
        if prelude.starts_with("@keyframes") {
            names.insert(prelude.into());
        }
        let classes = prelude.split('.').skip(1).filter_map(leading_identifier);
        names.extend(classes.map(|class| format!(".{class}")));
    }
    names
}

/// Nothing for the end of a number, such as a keyframe's `12.5%`.
fn leading_identifier(text: &str) -> Option<&str> {
    let word =
        text.split(|symbol: char| !symbol.is_alphanumeric() && !"-_".contains(symbol)).next();
    word.filter(|word| word.starts_with(|first: char| !first.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::files::Files;

    const TILES: (&str, &str) = ("widgets/tiles.css", ".tile { &.blank { top: 0; } }");

    /// What stops the build, or nothing.
    fn fault(files: &[(&str, &str)]) -> String {
        let sheets = files.iter().map(|(file, text)| Ok(Sheet::read(file, text)?.0));
        let checked = sheets.collect::<Result<Vec<_>>>().and_then(|sheets| check(&sheets));
        checked.err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_collision_names_the_class_and_both_sheets() {
        let fault = fault(&[TILES, ("screens/table.css", ".table { top: 0; :not(.blank) {} }")]);
        assert!(fault.starts_with(".blank is in both widgets/tiles.css and screens/table.css"));
    }

    #[test]
    fn animations_collide_too() {
        let fault = fault(&[("a.css", "@keyframes fade {}"), ("b.css", "@keyframes fade {}")]);
        assert!(fault.starts_with("@keyframes fade is in both a.css and b.css"));
    }

    #[test]
    fn a_used_class_may_be_selected_and_the_statement_is_dropped() -> Result<()> {
        let text = "@uses tile,\nblank from \"widgets/tiles.css\";\n.tile.blank {}";
        assert_eq!(fault(&[TILES, ("screens/rules.css", text)]), "");
        assert_eq!(Sheet::read("screens/rules.css", text)?.1, ".tile.blank {}");
        Ok(())
    }

    #[test]
    fn a_screen_keeps_its_classes_to_itself() {
        let using = |file, owner| {
            let text = format!("@uses side from \"{owner}\"; .side {{}}");
            fault(&[(owner, ".side {}"), (file, &text)])
        };
        assert_eq!(using("screens/chess/layout.css", "screens/chess/panels.css"), "");
        assert_eq!(using("screens/chess/layout.css", "screens/shared/table.css"), "");
        for file in ["screens/words/layout.css", "screens/shared/table.css", "widgets/tiles.css"] {
            let expected =
                format!("{file} uses .side from screens/chess/panels.css, which is another");
            assert!(using(file, "screens/chess/panels.css").starts_with(&expected));
        }
        assert!(using("screens/lobby.css", "screens/online.css").contains("another screen's"));
    }

    #[test]
    fn a_statement_must_be_true_and_needed() {
        let with = |text| fault(&[TILES, ("a.css", text)]);
        assert!(with("@uses tile from \"tiles.css\"; .tile {}").contains("does not own it"));
        assert!(with("@uses tile from \"widgets/tiles.css\";").contains("no longer selects .tile"));
        assert!(with("@uses tile; .tile {}").contains("expected `@uses"));
        assert!(with("a {} @uses tile from \"widgets/tiles.css\";").contains("before the rules"));
    }

    #[test]
    fn the_page_names_every_class_that_a_sheet_selects() -> Result<()> {
        let text_of = |folder| {
            let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))?;
            anyhow::Ok(String::from_utf8(files.0.into_values().flatten().collect())?)
        };
        let page = text_of("../src")? + include_str!("../../../index.html");
        let words: BTreeSet<_> =
            page.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '-').collect();
        let mut classes = names(&super::super::compact(&text_of("../style")?));
        classes.retain(|name| name.strip_prefix('.').is_some_and(|class| !words.contains(class)));
        assert_eq!(classes, BTreeSet::new());
        Ok(())
    }

    #[test]
    fn only_selectors_hold_classes() {
        let rules = r#"a[href=".pdf"] { top: 0.5em; mask: url(a.svg); content: ".no {"; > .w1, .to-fire {} }
            @media (width < 40.5rem) { :is(.odd) { 12.5% {} } }"#;
        assert_eq!(Vec::from_iter(names(rules)), [".odd", ".to-fire", ".w1"]);
    }
}
