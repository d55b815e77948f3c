//! What people type: their names, and codes.

use serde_json::json;

use crate::support::{TestServer, login, named};

/// The names that do not get this answer, each of which is tried as a new account.
async fn exceptions(server: &TestServer, names: &str, expected: Option<&str>) -> Vec<String> {
    let mut exceptions = Vec::new();
    for name in names.split(';') {
        let signed_up = named(server.node.accounts.sign_up(None, login(name)).await);
        if let Ok(account) = &signed_up {
            // Or the same name and password again would be taken for a retry.
            server.node.accounts.identify(&account.token).await.unwrap();
        }
        let refusal = signed_up.err();
        exceptions.extend((refusal != expected).then(|| format!("{name}: {refusal:?}")));
    }
    exceptions
}

#[tokio::test]
async fn peoples_own_names_are_accepted_in_any_script() {
    let names = "Hoàng;Anaïs;Hoffmann;Kumar;Yamashita;Давыдов;D‘Arcy;O`Neill;Hancock;Phúc;Majewski;\
                 Dick van Dijk;Assunção;Matsushita;Ishita;Siriporn;Scunthorpe;Dickens;Cassandra;Nigel;Mick;\
                 Spicy;Essex;Torpedo Killer;Seaman Jones;Nigeria;Raccoon;Japan;sea_dog 42;Anne–Marie;\
                 海戦;林;ジョン・スミス;민준;محمد;علی\u{200c}رضا;प्रिया;कृष्\u{200d}ण;თამარ;สุพนธ์;ᏣᎳᎩ;\
                 Maria del Carmen Ruiz;Margaret Arden;Marc Unterberg;Mohit Lerner;Nazish;Van Dyke";
    assert_eq!(exceptions(&TestServer::new().await, names, None).await, [""; 0]);
}

#[tokio::test]
async fn a_name_can_neither_offend_nor_pass_for_another() {
    let server = TestServer::new().await;
    let taken = "Bill;Eva;Tom;Coco;Zoë;O’Brien;Ярослав";
    let alike = "BILL;Ενα;BiII;b1ll;B i.l_l;Ｂｉｌｌ;Bi\u{200d}ll;Torn;T0M;ТОМ;сосо;Zoe;ZOE\u{308};o'brien;ярослав";
    let invalid = "A;a name of twenty-five signs;<b>Ada</b>;Ad\u{200b}a;\u{3164}\u{3164};Аda;__;Guest;guest 2;Gość 12;Były gracz;\
                 Adm1n;🚢🚢;nigger;N1gg3r;xXfaggotXx;f.u.c.k;ｆｕｃｋ;kike;Retard99;tranny;wetback;spic;chink;\
                 cunt;BigCunt;sh1t;Shit Head;fuuuck;nazi88;Hitler";
    for (names, expected) in
        [(taken, None), (alike, Some("name_taken")), (invalid, Some("bad_name"))]
    {
        assert_eq!(exceptions(&server, names, expected).await, [""; 0]);
    }
}

#[tokio::test]
async fn a_code_is_found_whatever_keyboard_typed_it() {
    let server = TestServer::new().await;
    let (game, code) = server.offer(json!({"game": "chess"})).await;
    let wide = |sign| char::from_u32(u32::from(sign) + 0xfee0).unwrap();
    let cyrillic =
        |sign| "BCHKMPTX".find(sign).map_or(sign, |at| "вснкмртх".chars().nth(at).unwrap());
    for typed in [
        code.to_lowercase(),
        code.chars().map(wide).collect(),
        code.chars().map(cyrillic).collect(),
    ] {
        assert_eq!(
            named(server.node.games.find_invitation(&typed).await).map(|found| found.id),
            Ok(game.id),
            "{typed}"
        );
    }
}
