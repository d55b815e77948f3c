//! Whether a name is a slur or an obscenity.
//!
//! Rude syllables are in thousands of real names, such as Yamashita and Hancock. So a word counts only if
//! all of it is rude, unless it holds one of the few that hardly any name does.

use std::{collections::HashSet, sync::LazyLock};

use rustrict::{Censor, Type};

use super::{SEPARATORS, key, stem};

/// Refused wherever they are in a word.
const NEVER_INNOCENT: &str = "asshole bigdick bitch blowjob cocksuck cunt dickhead eatshit faggot fuck \
    hitler killjews nigga nigger penis pornstar pussy retard shithead shitlord wetback whore";
/// People's names that are on one of the lists.
const ALSO_NAMES: &str = "adolf babitch bich bonner cumming dick dijk dikshit dogan dong dyke hebe ho \
    hori kilian kok kummer kuntz mick nance niggemann penistone phuc scunthorpe";

pub fn is_offensive(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| keys(ALSO_NAMES));
    static PARTS: LazyLock<HashSet<String>> = LazyLock::new(|| keys(NEVER_INNOCENT));
    let is_suspect = |word: &&str| !NAMES.contains(&stem(word));
    let has_part = |word: &str| PARTS.iter().any(|part| key(word).contains(part));
    name.split(|sign| SEPARATORS.contains(sign)).filter(is_suspect).any(has_part)
        || words(name).chain([name]).filter(is_suspect).any(is_rude)
}

/// Also parts `BigCat` at its capital.
fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|sign| SEPARATORS.contains(sign)).flat_map(|word| {
        let capitals =
            word.char_indices().zip(word.chars().skip(1)).filter_map(|((at, sign), next)| {
                (sign.is_lowercase() && next.is_uppercase()).then_some(at + sign.len_utf8())
            });
        let cuts: Vec<_> = [0].into_iter().chain(capitals).chain([word.len()]).collect();
        (1..cuts.len()).map(move |end| &word[cuts[end - 1]..cuts[end]])
    })
}

/// The library sees through disguises. Words' list knows more slurs.
fn is_rude(word: &str) -> bool {
    static SLURS: LazyLock<HashSet<String>> =
        LazyLock::new(|| keys(include_str!("../../../../words/lists/offensive.txt")));
    let rude = (Type::OFFENSIVE | Type::PROFANE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER;
    let word = word.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let mut censor = Censor::from_str(word);
    censor.with_censor_threshold(rude).with_censor_first_character_threshold(rude);
    // The library takes the letters of other languages for disguised English ones.
    let is_censored = word.is_ascii() && censor.censor().chars().all(|sign| sign == '*');
    !word.is_empty() && (is_censored || SLURS.contains(&key(word)))
}

fn keys(list: &str) -> HashSet<String> {
    list.split_whitespace().map(key).collect()
}
