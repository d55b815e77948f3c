//! A face is a character's own drawing, with the eyes and mouth of a mood.

use strum::{IntoStaticStr, VariantArray};

use crate::Character;

/// Where a drawing takes its eyes and mouth, under any glasses or moustache.
const FEATURES: &str = "<!--features-->";

/// What a face shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    /// Nothing much is happening.
    #[default]
    Calm,
    /// It is their turn.
    Aiming,
    /// They have just done harm, or won.
    Pleased,
    /// They keep missing.
    Glum,
    /// They have just been harmed.
    Hit,
    /// They have lost.
    Beaten,
}

impl Mood {
    const fn features(self) -> &'static str {
        match self {
            Self::Calm => concat!(
                r#"<path d="M16.5 21.7v.6m7-.6v.6" stroke-width="2"/>"#,
                r#"<path d="M17.5 28q2.5 1.4 5 0"/>"#,
            ),
            Self::Aiming => concat!(
                r#"<path d="M16.5 22v.4" stroke-width="2"/>"#,
                r#"<path d="m14 19.3 4.5 1.2m7.5-.7-4.3.9M21.7 22.5h3.8M18.5 28.8l4-.8"/>"#,
            ),
            Self::Pleased => concat!(
                r#"<path d="M14.7 22.6q1.8-2.6 3.6 0m3.4 0q1.8-2.6 3.6 0"/>"#,
                r##"<path d="M15.7 26.6h8.6c-.7 5.2-7.9 5.2-8.6 0z" fill="#8c2a1e" stroke-width=".6"/>"##,
                r##"<path d="M17 27.3h6" stroke="#fff"/>"##,
            ),
            Self::Glum => concat!(
                r#"<path d="M17 22.3v.4m7-.4v.4" stroke-width="1.8"/>"#,
                r#"<path d="M14.5 21.2h4m3 0h4M17.5 29.3q2.5-1.5 5 0"/>"#,
            ),
            Self::Hit => concat!(
                r##"<path d="M16.5 19.6a2.3 2.3 0 1 0 .01 0m7 0a2.3 2.3 0 1 0 .01 0" fill="#fff" stroke-width=".6"/>"##,
                r#"<path d="M16.5 21.9h0m7 0h0" stroke-width="1.7"/>"#,
                r##"<ellipse cx="20" cy="29" rx="2" ry="2.5" fill="#8c2a1e" stroke-width=".6"/>"##,
                r##"<path d="M33 17q3.5 6 0 6t0-6" fill="#d6efff" stroke="none"/>"##,
            ),
            Self::Beaten => concat!(
                r#"<path d="M14.7 22q1.8 1.8 3.6 0m3.4 0q1.8 1.8 3.6 0M14.3 20.2l3.7-1.2m7.7 1.2L22 19M17 30q3-3 6 0"/>"#,
                r##"<path d="M35 21v19" stroke="#fcf9f0"/><path d="M35 21h-7l1.5 3-1.5 3h7z" fill="#fff" stroke-width=".4"/>"##,
            ),
        }
    }
}

impl Character {
    /// Their face in this mood, as SVG.
    pub fn face(self, mood: Mood) -> String {
        let drawing = match self {
            Self::Pip => include_str!("../faces/pip.svg"),
            Self::Cook => include_str!("../faces/cook.svg"),
            Self::Plumb => include_str!("../faces/plumb.svg"),
            Self::Finch => include_str!("../faces/finch.svg"),
            Self::Vane => include_str!("../faces/vane.svg"),
            Self::Admiral => include_str!("../faces/admiral.svg"),
        };
        let pen = r##"<g fill="none" stroke="#14202c" stroke-width="1.1">"##;
        drawing.replace(FEATURES, &[pen, mood.features(), "</g>"].concat())
    }
}
