use battleship::{Firing, Lettering, Preset, Rules};
use store::{LocalRules, Settings};

use crate::support::Browser;

const POLISH: LocalRules = LocalRules { preset: Preset::Russian, firing: Firing::Streak };
const ITALIAN: LocalRules = LocalRules { preset: Preset::Russian, firing: Firing::Single };

#[test]
fn the_rules_are_those_of_the_language_until_others_are_chosen() {
    let browser = Browser::new();
    let speaking = |local| {
        let mut tab = browser.tab();
        tab.defaults = Settings::local(local);
        tab
    };
    assert_eq!(speaking(POLISH).settings().rules, Preset::Russian.rules());
    assert!(browser.items().is_empty());

    speaking(POLISH).change_settings(|settings| settings.lettering = Some(Lettering::Pairs));
    let Settings { rules, lettering, .. } = speaking(ITALIAN).settings();
    assert_eq!((rules, lettering), (Settings::local(ITALIAN).rules, Some(Lettering::Pairs)));

    speaking(ITALIAN).change_settings(|settings| settings.choose_preset(Preset::Quick));
    assert_eq!(speaking(POLISH).settings().rules, Preset::Quick.rules());
}

#[test]
fn local_rules_leave_nothing_behind_when_others_are_chosen() {
    for local in [POLISH, ITALIAN] {
        let mut settings = Settings::local(local);
        assert_eq!((settings.rules.apart(), settings.rules.firing()), (true, local.firing));
        settings.choose_preset(Preset::Classic);
        assert_eq!(settings.rules, Rules::default());
    }
}
