//! Every text that a player sees, looked up by key. The words are in `info/text`, as whole sentences with
//! `{placeholders}`.

mod keys;
mod message;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

pub use keys::Text;
pub use message::Message;

/// One language.
pub struct Texts(BTreeMap<Text, String>);

impl Texts {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Texts> = LazyLock::new(|| {
            Texts(serde_json::from_str(include_str!("../../../info/text/en.json")).expect("the texts are well formed"))
        });
        &ENGLISH
    }

    pub fn get(&self, key: Text) -> &str {
        &self.0[&key]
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
    fn english_has_every_key() {
        let missing: Vec<_> = Text::ALL.iter().filter(|key| !Texts::english().0.contains_key(key)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn placeholders_are_filled_by_name_and_only_once() {
        let line = Texts::english().fill(Text::TimeOnMap, &[("map", &"{time}"), ("time", &7)]).to_string();
        assert_eq!(line, "7 on {time}");
        let nested = message!(MapLeftOut, name = "{cause}").with("cause", message!(TooManyMaps, count = 3));
        assert_eq!(nested.to_string(), "The map {cause} is left out: there is room for 3 maps.");
    }
}
