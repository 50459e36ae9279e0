//! Something to tell the player, before it is put into any language.

use std::fmt::{self, Display};

use crate::{Language, Text, Texts, display_with};

/// It displays in English, which is also what logs and the tool use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A text, and what fills each of its placeholders.
    Keyed(Text, Vec<(&'static str, Message)>),
    /// A name, a number, or a technical cause that is the same in every language.
    Untranslated(String),
}

/// `message!(Key, name = value, other)` fills placeholders with values that need no translation.
#[macro_export]
macro_rules! message {
    ($key:ident $(, $name:ident $(= $value:expr)?)*) => {
        $crate::Message::Keyed(
            $crate::Text::$key,
            vec![$((stringify!($name), $crate::Message::untranslated(&$crate::message!(@value $name $($value)?)))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Message {
    pub fn untranslated(value: impl Display) -> Self {
        Self::Untranslated(value.to_string())
    }

    /// Fills a placeholder with another message.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Message>) -> Self {
        if let Self::Keyed(_, values) = &mut self {
            values.push((name, value.into()));
        }
        self
    }

    pub fn in_language(&self, language: Language) -> impl Display {
        display_with(move |f| self.write(f, language.texts()))
    }

    fn write(&self, f: &mut fmt::Formatter, texts: &Texts) -> fmt::Result {
        match self {
            Self::Untranslated(text) => f.write_str(text),
            Self::Keyed(key, values) => texts.write(f, *key, |f, name| {
                values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.write(f, texts))
            }),
        }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, Texts::english())
    }
}
