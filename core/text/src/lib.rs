//! Every text that a player sees, looked up by key. The words are in `info/text`, as whole sentences with
//! `{placeholders}`.

mod keys;
mod language;
mod message;

use std::collections::BTreeMap;
use std::fmt::{self, Display};

pub use keys::Text;
pub use language::Language;
pub use message::Message;

/// One language.
#[derive(serde::Deserialize)]
pub struct Texts {
    /// For what is written in English elsewhere: the core's options, and the briefings in maps.
    #[serde(default)]
    from_english: BTreeMap<String, String>,
    #[serde(flatten)]
    keyed: BTreeMap<Text, String>,
}

impl Texts {
    pub fn english() -> &'static Self {
        Language::English.texts()
    }

    pub fn get(&self, key: Text) -> &str {
        &self.keyed[&key]
    }

    /// `None` for a sentence that this language's file does not have.
    pub fn translate(&self, english: &str) -> Option<&str> {
        self.from_english.get(english).map(String::as_str)
    }

    /// The text with its placeholders filled in. It allocates nothing, so a menu can do it in every frame.
    pub fn fill(&self, key: Text, values: &[(&str, &dyn Display)]) -> impl Display {
        display_with(move |f| {
            self.write(f, key, |f, name| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.fmt(f)))
        })
    }

    /// A value is never searched for placeholders, so a file's name can hold braces.
    fn write(
        &self,
        f: &mut fmt::Formatter,
        key: Text,
        write_value: impl Fn(&mut fmt::Formatter, &str) -> Option<fmt::Result>,
    ) -> fmt::Result {
        let mut rest = self.get(key);
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            f.write_str(before)?;
            write_value(f, name).unwrap_or_else(|| write!(f, "{{{name}}}"))?;
            rest = after;
        }
        f.write_str(rest)
    }
}

/// Something that is shown by calling `write`.
pub fn display_with(write: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Display {
    struct Shown<F>(F);
    impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Shown<F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.0(f)
        }
    }
    Shown(write)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_key_with_the_same_placeholders() {
        fn placeholders(text: &str) -> Vec<&str> {
            let mut names: Vec<_> = text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect();
            names.sort_unstable();
            names
        }
        for language in Language::ALL {
            for &key in Text::ALL {
                let text = language.texts().keyed.get(&key).filter(|text| !text.is_empty());
                let expected = placeholders(Texts::english().get(key));
                assert_eq!(text.map(|text| placeholders(text)), Some(expected), "{key:?} in {language:?}");
            }
        }
    }

    #[test]
    fn a_message_is_translated_with_all_that_is_in_it() {
        let nested = message!(MapLeftOut, name = "a.rfm").with("cause", message!(TooManyMaps, count = 3));
        let german = nested.in_language(Language::German).to_string();
        assert_eq!(german, "Die Karte a.rfm wird ausgelassen: es ist Platz für 3 Karten.");
    }

    #[test]
    fn placeholders_are_filled_by_name_and_only_once() {
        let line = Texts::english().fill(Text::TimeOnMap, &[("map", &"{time}"), ("time", &7)]).to_string();
        assert_eq!(line, "7 on {time}");
        let nested = message!(MapLeftOut, name = "{cause}").with("cause", message!(TooManyMaps, count = 3));
        assert_eq!(nested.to_string(), "The map {cause} is left out: there is room for 3 maps.");
    }
}
