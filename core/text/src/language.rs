//! The languages of the European disc.

use std::sync::OnceLock;

use crate::Texts;

/// In the order of the original's tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    French,
    German,
    Italian,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::English, Self::French, Self::German, Self::Italian, Self::Spanish];

    pub fn texts(self) -> &'static Texts {
        const FILES: [&str; Language::ALL.len()] = [
            include_str!("../../../info/text/en.json"),
            include_str!("../../../info/text/fr.json"),
            include_str!("../../../info/text/de.json"),
            include_str!("../../../info/text/it.json"),
            include_str!("../../../info/text/es.json"),
        ];
        static PARSED: [OnceLock<Texts>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let parse = || serde_json::from_str(FILES[self as usize]).expect("the texts are well formed");
        PARSED[self as usize].get_or_init(parse)
    }
}
