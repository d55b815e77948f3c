use battleship::{Firing, Lettering, Preset, Rules};
use store::{LocalRules, Settings};

use crate::support::Browser;

const POLISH: LocalRules = LocalRules { preset: Preset::Russian, firing: Firing::Streak };
const ITALIAN: LocalRules = LocalRules { preset: Preset::Russian, firing: Firing::Single };

#[test]
fn a_newcomer_has_the_local_rules_and_keeps_them_in_any_language() {
    let browser = Browser::new();
    let mut tab = browser.tab();
    tab.defaults = Settings::local(POLISH);
    assert_eq!(tab.settings().rules, Preset::Russian.rules());
    assert!(browser.items().is_empty());

    tab.change_settings(|settings| {
        (settings.language, settings.lettering) = (Some("pl".into()), Some(Lettering::Pairs));
    });
    let Settings { rules, language, lettering, .. } = browser.tab().settings();
    assert_eq!(rules, Preset::Russian.rules());
    assert_eq!((language.as_deref(), lettering), (Some("pl"), Some(Lettering::Pairs)));
}

#[test]
fn local_rules_leave_nothing_behind_when_others_are_chosen() {
    for local in [POLISH, ITALIAN] {
        let mut settings = Settings::local(local);
        assert_eq!((settings.rules.apart(), settings.rules.firing()), (true, local.firing));
        settings.choose_preset(Preset::Classic);
        assert_eq!(settings.rules, Rules::default());
        settings.adopt(local);
        assert_eq!(settings, Settings::local(local));
    }
}
