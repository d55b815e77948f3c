use messages::{Argument, Catalog, Tenths, Term};

use crate::locale;

/// The one message of a text, in a language that is its own source.
fn format(tag: &str, text: &str, arguments: &[&dyn Argument]) -> String {
    let locale = locale(tag, text).unwrap();
    let compiled = locale.compile(&locale).unwrap();
    let catalog = Catalog::read(&compiled, 1).unwrap();
    if text.contains("-html") {
        catalog.format_html(0, arguments)
    } else {
        catalog.format(0, arguments)
    }
}

#[test]
fn a_count_takes_its_languages_form() {
    let text = "a = { $n ->\n [0] nic\n [one] strzał\n [few] strzały\n [many] strzałów\n *[other] strzału\n }";
    let forms = [0_u32, 1, 2, 5, 12, 22, 101, 112, 1_000_003].map(|n| format("pl", text, &[&n]));
    let expected = "nic strzał strzały strzałów strzałów strzały strzałów strzałów strzały";
    assert_eq!(forms.join(" "), expected);
    assert_eq!(format("pl", text, &[&Tenths(25)]), "strzału");

    let text = "a = { $n ->\n [one] tir\n *[other] tirs\n }";
    assert_eq!([5, 19, 20].map(|n| format("fr", text, &[&Tenths(n)])), ["tir", "tir", "tirs"]);
}

#[test]
fn numbers_have_the_local_marks_and_a_year_has_none() {
    let shown = |number: &dyn Argument| format("de", "a = { $n }", &[number]);
    assert_eq!(shown(&2027_u16), "2027");
    assert_eq!(shown(&12_500_u16), "12.500");
    assert_eq!(shown(&123_456_789_u32), "123.456.789");
    assert_eq!(shown(&Tenths(26)), "2,6");
}

#[test]
fn a_name_is_chosen_by_its_key_and_never_by_its_text() {
    let text = "a = { $who ->\n [you] You win\n *[other] { $who } wins\n }!";
    assert_eq!(format("en", text, &[&Term::new("Du", "you")]), "You win!");
    assert_eq!(format("en", text, &[&"you"]), "you wins!");
}

#[test]
fn an_argument_stays_text() {
    let name = "<i>\"A&B\"\u{1}0{ $x }";
    assert_eq!(format("en", "a = <{ $x }>", &[&name]), format!("<{name}>"));
    assert_eq!(
        format("en", "a-html = <b>{ $x }</b>", &[&name]),
        "<b>&lt;i>&quot;A&amp;B&quot;\u{1}0{ $x }</b>"
    );
}

#[test]
fn a_file_from_windows_is_read() {
    assert_eq!(format("en", "\u{feff}a =\r\n    One\r\n    two\r\n", &[]), "One\ntwo");
}

#[test]
fn a_catalog_that_is_cut_short_or_from_another_build_is_refused() {
    let english = locale("en", "a = One\nb = Two").unwrap();
    let compiled = english.compile(&english).unwrap();
    assert_eq!(Catalog::read(&compiled, 2).unwrap().text(1), "Two");
    assert!(Catalog::read(&compiled, 3).is_none());
    assert!((0..compiled.len()).all(|end| Catalog::read(&compiled[..end], 2).is_none()));
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_keeps_its_markup() {
    let english =
        locale("en", "a-html = Sink all the <b class=\"x\">ships</b> to win a game").unwrap();
    let compiled = english.clone().pseudo().compile(&english).unwrap();
    let text = Catalog::read(&compiled, 1).unwrap().text(0);
    let bare =
        text.replace("<b class=\"x\">", "").replace("</b>", "").replace(['\u{331}', '\u{320}'], "");
    assert_eq!(bare, "SSinnk aalll thhe sshiipss too wwin aa ggamme");
    assert_eq!(bare.len() * 10 / "Sink all the ships to win a game".len(), 14);
}
