//! Whether a name is a slur or an obscenity.
//!
//! Rude syllables are in thousands of real names, such as Yamashita and Hancock. So a word counts only if
//! all of it is rude, unless it holds one of the few that hardly any name does.

use std::sync::LazyLock;

use rustrict::{Censor, Type};

use super::{
    SEPARATORS, key,
    word_list::{WordList, plain},
};

const ENGLISH: [&str; 2] =
    [include_str!("lists/en.txt"), include_str!("../../../../words/lists/offensive.txt")];
const OTHERS: [&str; 11] = [
    include_str!("lists/de.txt"),
    include_str!("lists/es.txt"),
    include_str!("lists/fr.txt"),
    include_str!("lists/it.txt"),
    include_str!("lists/nl.txt"),
    include_str!("lists/pl.txt"),
    include_str!("lists/pt.txt"),
    include_str!("lists/ru.txt"),
    include_str!("lists/tr.txt"),
    include_str!("lists/uk.txt"),
    include_str!("lists/zh.txt"),
];

/// Every list applies to every name, since players of all languages meet.
static RUDE: LazyLock<[WordList; 2]> =
    LazyLock::new(|| [WordList::read(&ENGLISH, key), WordList::read(&OTHERS, plain)]);
static INNOCENT: LazyLock<WordList> =
    LazyLock::new(|| WordList::read(&[include_str!("lists/innocent.txt")], plain));

/// Whether the built-in lists refuse this name, which is in Unicode's form NFKC.
pub fn is_offensive(name: &str) -> bool {
    is_offensive_unless(name, |_| false)
}

/// The same, with more words that are innocent.
pub(super) fn is_offensive_unless(name: &str, is_allowed: impl Fn(&str) -> bool) -> bool {
    let is_within = |word: &str| RUDE.iter().any(|list| list.is_within(word));
    has_word(name, |word| INNOCENT.has(word) || is_allowed(word), is_within, is_rude)
}

/// Whether a word of the name that is not innocent has a listed part, or it or the name is listed whole.
pub(super) fn has_word(
    name: &str,
    is_innocent: impl Fn(&str) -> bool,
    has_listed_part: impl Fn(&str) -> bool,
    is_listed: impl Fn(&str) -> bool,
) -> bool {
    let is_suspect = |word: &&str| !is_innocent(without_number(word));
    let pieces = pieces(name);
    let pieces = || pieces.iter().map(String::as_str).filter(is_suspect);
    let words = || pieces().chain(pieces().flat_map(words).filter(is_suspect));
    is_suspect(&name)
        && (words().any(has_listed_part)
            || words().chain([name]).map(without_number).any(is_listed))
}

/// What lies between separators. Single letters are joined, as they spell a word.
fn pieces(name: &str) -> Vec<String> {
    let pieces: Vec<_> = name.split(|sign| SEPARATORS.contains(sign)).collect();
    let is_letter = |piece: &str| piece.chars().count() <= 1;
    pieces.chunk_by(|one, next| is_letter(one) && is_letter(next)).map(<[_]>::concat).collect()
}

/// Parts `BigCat` at its capital.
fn words(piece: &str) -> impl Iterator<Item = &str> {
    let capitals =
        piece.char_indices().zip(piece.chars().skip(1)).filter_map(|((at, sign), next)| {
            (sign.is_lowercase() && next.is_uppercase()).then_some(at + sign.len_utf8())
        });
    let cuts: Vec<_> = [0].into_iter().chain(capitals).chain([piece.len()]).collect();
    (1..cuts.len()).map(move |end| &piece[cuts[end - 1]..cuts[end]])
}

fn without_number(word: &str) -> &str {
    word.trim_end_matches(|sign: char| sign.is_ascii_digit())
}

/// The library sees through disguises, but only of English.
fn is_rude(word: &str) -> bool {
    let rude = (Type::OFFENSIVE | Type::PROFANE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER;
    let mut censor = Censor::from_str(word);
    censor.with_censor_threshold(rude).with_censor_first_character_threshold(rude);
    // The library takes the letters of other languages for disguised English ones.
    let is_censored = word.is_ascii() && censor.censor().chars().all(|sign| sign == '*');
    !word.is_empty() && (is_censored || RUDE.iter().any(|list| list.has(word)))
}

#[cfg(test)]
mod tests {
    use super::is_offensive;

    /// Those of the names that get the other verdict.
    fn exceptions(names: &str, is_refused: bool) -> Vec<&str> {
        names.split(';').filter(|name| is_offensive(name) != is_refused).collect()
    }

    #[test]
    fn real_names_with_a_rude_word_inside_pass() {
        for names in [
            "Scunthorpe;Hancock;Dickens;Got Milk;Pic Man;Reputation;Computadora;Pedal Power",
            "Concha;Marica;Vergara;Cono;Zorrilla;Diputado;Maricarmen;Pollard;Putnam;Chingachgook",
            "Porras;Vlado;Pinto;Cunha;Carvalho;Fodor;Bichara;Viadana",
            "Хачатурян;Жидков;Хохлов;Глеб;Глебов;Сукачев;Мандарин;Педро;Чуркин;Небаба;Рублёв;Ахуба",
            "Hui;Xu Hui;Thu Nga;Mộng Lan;Huy;Suki;Sukarno;Lebanon;Esteban;Yeboah;Pedro;Pushkin;Zhidkov;Nahuel",
            "Москаль;Москаленко;Жидко;Іван;Іваненко;Підгорний;Підопригора;Сухий;Кацапов",
            "Fick;Fickert;Hurek;Marschall;Schwarzenegger;Moser;Mose;Wichmann;Nuttall;Spastov",
            "Conard;Salopek;Dominique;Monique;Véronique Tardy;Salomé;Député;Negre;Pede;Couillard",
            "Cazzola;Cazzaniga;Finocchio;Figaro;Troiano;Negri;Montenegro;Ficarra;Merdan",
            "Kurowski;Cipriano;Żydek;Jebaraj;Hujer;Sukiennik;Pedałek;Chujo",
            "Kok;Kuttner;Hoereth;Lulu;Neukirch;Sletten;Mongolia;Kankkunen",
            "Amina;AMINA;Işık;Sıkı;Sikander;Götz;Gotthard;Picasso;Kutlu;Ufuk;Yarar;Kim Sik",
            "曹操;王干;毕福剑;李日新;马俊;沙宝亮;Cao Ni;Shabir;Wang Ba",
        ] {
            assert_eq!(exceptions(names, false), [""; 0]);
        }
    }

    #[test]
    fn the_worst_words_of_each_language_are_refused() {
        for names in [
            "xXfaggotXx;kike;BigCunt;sh1t",
            "puta;PUTAS;hijo de puta;HijoDePuta;hijodeputa;maricón;Maricones;Coño;sudaca7;p3ndejo",
            "caralho;filhodaputa;Cuzão;cuzao;viadinhos;foda-se;bucetas",
            "хуй;ХУЙЛО;Пиздец;распиздяй;ёбаный;ебаный;Долбоёб;пидорасы;СукаБлять;жиды;х у й н я",
            "pizdec;Blyat;cyka blyat;suka;idinahui;Pidoras;khuy;dolboeb99;p.i.z.d.e.c",
            "підарас;Їбаний;йобаний;курва;довбойоб;москалі;пізда",
            "Hurensohn;HURENSÖHNE;hurensoehne;Fotze;Scheiße;scheisskerl;Neger;Schwuchteln;Sieg Heil",
            "pute;Enculé;encules;salopes;fils de pute;NiqueTaMere;pédé;bougnoule;sale nègre",
            "cazzo;Vaffanculo;puttane;testadicazzo;FROCIO;porco dio;ricchioni",
            "kurwa;xXkurwaXx;Skurwysyn;spierdalaj;jebać;jebac;chuju;pedał;PEDAŁ;czarnuch",
            "kankerhoer;Kutwijf;klootzakken;flikker;geitenneuker;nikker",
            "orospu çocuğu;OROSPU;siktir git;amcık;amcik;amına koyayım;İBNE;piç;PİÇ;Göt",
            "傻逼;大傻逼123;操你妈;操 你 妈;草泥马;支那猪;黑鬼;caonima;nmsl",
        ] {
            assert_eq!(exceptions(names, true), [""; 0]);
        }
    }
}
