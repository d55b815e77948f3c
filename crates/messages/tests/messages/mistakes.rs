use crate::locale;

const ENGLISH: &str = "\
sunk = { $who } sank { $count ->
    [one] a ship
   *[other] { $count } ships
}
name = { $ship ->
    [cruiser] Cruiser
   *[carrier] Carrier
}
tip-html = Press <kbd>R</kbd>.
";

const POLISH: &str = "\
sunk = { $who }: { $count } { ships }
ships = { $count ->
    [one] statek
    [few] statki
   *[many] statków
}
name = { $ship ->
    [cruiser] Krążownik
   *[carrier] Lotniskowiec
}
tip-html = Naciśnij <kbd>R</kbd>.
";

fn compile(polish: &str) -> Result<String, String> {
    let english = locale("en", ENGLISH).unwrap();
    locale("pl", polish).and_then(|own| own.compile(&english)).map_err(|error| error.to_string())
}

#[test]
fn each_mistake_is_refused_with_its_place_and_cause() {
    assert!(compile(POLISH).is_ok());
    for (right, wrong, report) in [
        ("tip-html", "# tip-html", "a.ftl:9: tip-html: it has not been translated into pl"),
        ("{ $who }: ", "", "a.ftl:1: sunk: it leaves out $who"),
        ("{ $who }", "{ $who }{ $kto }", "a.ftl:1: sunk: English does not have $kto"),
        ("    [few] statki\n", "", "a.ftl:1: sunk: its choice by $count has no [few]"),
        ("[few]", "[two] x\n[few]", "a.ftl:1: sunk: $count is never [two]"),
        ("    [cruiser] Krążownik\n", "", "a.ftl:7: name: its choice by $ship has no [cruiser]"),
        ("[cruiser]", "[kuter] x\n[cruiser]", "a.ftl:7: name: $ship is never [kuter]"),
        (
            " { ships }",
            "",
            "a.ftl:2: ships: English has no such message, and no other message includes it",
        ),
        ("{ ships }", "{ boats }", "a.ftl:1: sunk: it includes boats, which does not exist"),
        ("Naciśnij", "{ tip-html }", "a.ftl:11: tip-html: it includes itself"),
        (
            "Naciśnij",
            "{ NUMBER($n) }",
            "a.ftl:11: tip-html: attributes, functions and arguments to terms are not supported",
        ),
        ("tip-html", "tip-html = x\ntip-html", "a.ftl:12: tip-html: it is also at a.ftl:11"),
        (
            "</kbd>",
            "</kbd><img>",
            "a.ftl:11: tip-html: its HTML tags are not those of the English, which has \"</kbd><kbd>\"",
        ),
    ] {
        assert_eq!(compile(&POLISH.replace(right, wrong)), Err(report.into()));
    }
    let unclosed = compile(&POLISH.replace("Naciśnij", "{ $")).unwrap_err();
    assert!(unclosed.starts_with("a.ftl:11: this is not Fluent"), "{unclosed}");
}

#[test]
fn an_accessor_has_a_field_for_each_argument_and_a_count_takes_only_numbers() {
    let accessors = locale("en", ENGLISH).unwrap().accessors();
    let sunk =
        "sunk<'a> { pub count: &'a dyn messages::Count, pub who: &'a dyn messages::Argument }";
    assert!(accessors.contains(sunk), "{accessors}");
    assert!(accessors.contains("format(1, &[self.count, self.who])"), "{accessors}");
}
