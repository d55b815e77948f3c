//! Which words are valid, as an automaton that can be walked a letter at a time.

use std::{collections::BTreeSet, fmt, sync::LazyLock};

use fst::raw::{CompiledAddr, Fst};

use crate::{Letter, NotALetter, PlayError, letter::Letters};

/// The words that may be played.
///
/// ```
/// let dictionary = words::Dictionary::family();
/// assert!(dictionary.contains("Lizard") && !dictionary.contains("lizzard"));
/// ```
#[derive(Clone)]
pub struct Dictionary {
    /// Lower-case words, and again after a `!` the rude ones and after a `+` the everyday ones.
    words: Fst<Vec<u8>>,
    /// The same words unpacked, which is several times quicker to walk. A state's successors lie
    /// side by side in the order of their letters.
    states: Vec<State>,
    root: State,
}

/// Where some letters have led.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// The letters that go on towards a word.
    pub next: Letters,
    /// Twice the place of its first successor, and one more if it ends a word.
    link: u32,
}

impl State {
    pub const fn is_word(self) -> bool {
        self.link & 1 == 1
    }
}

impl Dictionary {
    /// The words that Wardroom plays with: Wordnik's list, with SCOWL's newer words and British
    /// spellings, and without names, abbreviations, slurs or obscenities.
    pub fn family() -> &'static Self {
        static FAMILY: LazyLock<Dictionary> = LazyLock::new(|| {
            Dictionary::compiled(include_bytes!(concat!(env!("OUT_DIR"), "/family.fst")))
        });
        &FAMILY
    }

    /// Wordnik's list as it stands: 194,152 English words of 2 to 15 letters.
    pub fn wordnik() -> &'static Self {
        static WORDNIK: LazyLock<Dictionary> = LazyLock::new(|| {
            Dictionary::compiled(include_bytes!(concat!(env!("OUT_DIR"), "/wordnik.fst")))
        });
        &WORDNIK
    }

    /// A dictionary of these words, in any order and either case. It takes each for an everyday word, and
    /// none for rude.
    #[expect(clippy::missing_panics_doc, reason = "the keys are sorted and distinct")]
    pub fn new(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, NotALetter> {
        let key = |word: &str| crate::score(word).map(|_| word.to_lowercase());
        let keys: BTreeSet<_> =
            words.into_iter().map(|word| key(word.as_ref())).collect::<Result<_, _>>()?;
        let marked = keys.iter().flat_map(|word| [format!("+{word}"), word.clone()]);
        Ok(Self::unpack(
            Fst::from_iter_set(marked.collect::<BTreeSet<_>>()).expect("they are in order"),
        ))
    }

    /// Whether this is a word, in either case.
    pub fn contains(&self, word: &str) -> bool {
        let step = |state, character| self.step(state, Letter::try_from(character).ok()?);
        word.chars().try_fold(self.root, step).is_some_and(State::is_word)
    }

    /// Refuses these words if any is not in the dictionary, and names each that is not.
    pub fn check(&self, words: &[impl AsRef<str>]) -> Result<(), PlayError> {
        let words = words.iter().map(AsRef::as_ref);
        let unknown: Vec<_> = words.filter(|word| !self.contains(word)).map(Into::into).collect();
        if unknown.is_empty() { Ok(()) } else { Err(PlayError::Unknown(unknown)) }
    }

    /// Whether the computer shuns this word, as one that may well offend.
    pub fn is_rude(&self, word: &str) -> bool {
        self.words.contains_key(format!("!{}", word.to_ascii_lowercase()))
    }

    /// Whether a beginner would know this word.
    pub fn is_everyday(&self, word: &str) -> bool {
        self.words.contains_key(format!("+{}", word.to_ascii_lowercase()))
    }

    pub(crate) const fn root(&self) -> State {
        self.root
    }

    pub(crate) fn step(&self, state: State, letter: Letter) -> Option<State> {
        let place = state.link / 2 + state.next.rank(letter);
        state.next.has(letter).then(|| self.states[place as usize])
    }

    fn compiled(bytes: &[u8]) -> Self {
        Self::unpack(Fst::new(bytes.to_vec()).expect("it is an automaton"))
    }

    fn unpack(words: Fst<Vec<u8>>) -> Self {
        let (mut states, mut known) = (Vec::new(), vec![None; words.size()]);
        let root = unpack(&words, words.root().addr(), &mut known, &mut states);
        Self { words, states, root }
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").finish_non_exhaustive()
    }
}

fn unpack(
    words: &Fst<Vec<u8>>,
    address: CompiledAddr,
    known: &mut [Option<State>],
    states: &mut Vec<State>,
) -> State {
    if let Some(state) = known[address] {
        return state;
    }
    let node = words.node(address);
    let edges = || {
        let edges = node.transitions();
        edges.filter_map(|edge| Some((Letter::try_from(char::from(edge.inp)).ok()?, edge.addr)))
    };
    let first = states.len();
    states.resize(first + edges().count(), State::default());
    for (place, (_, address)) in (first..).zip(edges()) {
        states[place] = unpack(words, address, known, states);
    }
    let link = u32::try_from(2 * first).unwrap_or(u32::MAX) | u32::from(node.is_final());
    *known[address].insert(State { next: edges().map(|(letter, _)| letter).collect(), link })
}
