use battleship::{Clock, Earning, Firing, Setup};
use protocol::{GameState, RulesSchema};
use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema};

#[test]
fn every_schema_that_a_state_refers_to_comes_with_it() {
    let mut schemas = Vec::new();
    GameState::schemas(&mut schemas);
    let text = json!([GameState::schema(), schemas]).to_string();
    for reference in text.split("#/components/schemas/").skip(1) {
        let (wanted, _) = reference.split_once('"').unwrap();
        assert!(schemas.iter().any(|(name, _)| name == wanted), "{wanted}");
    }
    assert_eq!(json!(GameState::schema())["oneOf"].as_array().unwrap().len(), 3);
}

#[test]
fn the_schema_of_the_rules_has_each_field_of_an_online_battle() {
    let mut setup = Setup::default();
    (setup.apart, setup.named_hits, setup.firing) = (true, true, Firing::Salvo);
    (setup.stock, setup.clock) = ([1; 2], Clock::Split(2));
    setup.weapons = Some(Earning { misses: 1, behind: 1 });
    let keys = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&json!(RulesSchema::schema())["properties"]), keys(&json!(setup)));
}

#[test]
fn the_schema_names_every_way_of_firing() {
    let mut schemas = Vec::new();
    RulesSchema::schemas(&mut schemas);
    let (_, firing) = schemas.iter().find(|(name, _)| name == "Firing").unwrap();
    assert_eq!(json!(firing)["enum"], json!(crate::battleship::FIRINGS));
}
