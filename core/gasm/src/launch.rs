//! The launch parameters, which but for `language` have the reference port's names.

use openrf_app::{App, Boot, Choice, Language, Presentation, Settings, StartError};
use openrf_data::{GameData, MapCatalogue, Players};
use openrf_sim::Demo;

/// The reference port has these. Here the menus have the names and the viewer, and the rules set the camera.
const IGNORED: [&str; 4] = ["p1", "p2", "viewer", "cam_h"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    boot: Boot,
    /// The number of the map to start in. A demo always has one.
    map: Option<u8>,
    pub demo: Option<Demo>,
    language: Language,
}

impl Launch {
    pub fn read(parameter: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let is_on = |name| parameter(name).is_some_and(|value| !["0", "false", "no", "off"].contains(&&*value));
        let text = |name| parameter(name).filter(|value| !value.is_empty());
        for name in IGNORED.into_iter().filter(|name| text(name).is_some()) {
            log::warn!("The parameter {name} has no effect");
        }

        let switches = [("play2", Boot::TwoPlayers), ("play", Boot::OnePlayer), ("skip_intro", Boot::Title)];
        let boot = switches.into_iter().find(|(name, _)| is_on(name)).map_or(Boot::Intro, |(_, boot)| boot);
        let demo = text("demo").map(|name| demo_named(&name));
        let level = text("level")
            .map(|level| level.parse().map_err(|_| format!("level must be a map's number, and is \"{level}\"")))
            .transpose()?;
        // `play2` asks for two players, so it passes over a map for one.
        let level = level.filter(|&number| boot != Boot::TwoPlayers || number >= MapCatalogue::FIRST_FOR_TWO);
        let first_map = |demo: Demo| match (boot, demo.players()) {
            (Boot::TwoPlayers, _) | (Boot::Intro | Boot::Title, Players::Two) => MapCatalogue::FIRST_FOR_TWO,
            _ => 1,
        };
        let language = text("language").map_or(Ok(Language::English), |code| language_named(&code))?;
        Ok(Self { boot, map: level.or(demo.map(first_map)), demo, language })
    }

    /// A demo runs under the conditions of the reference port's hashes, and all else as the core does by default.
    pub fn start(self, data: GameData) -> Result<App, StartError> {
        let settings = Settings { boot: self.boot, ..Settings::default() };
        let mut app = match self.map {
            Some(map) if self.demo.is_some() => return Ok(App::headless(data, map, self.demo)?.painting_over()),
            Some(map) => App::in_level(data, map, None, settings)?,
            None => App::new(data, settings),
        };
        app.set_presentation(Presentation { language: self.language, ..Presentation::default() });
        Ok(app)
    }
}

fn language_named(code: &str) -> Result<Language, String> {
    Language::named(code).ok_or_else(|| {
        let codes: Vec<_> = Language::NAMED.iter().map(|&(code, _)| code).collect();
        format!("language must be one of {}, and is \"{code}\"", codes.join(", "))
    })
}

/// Any other name means `drive`, as in the reference port, whose users write `demo=1` for it.
fn demo_named(name: &str) -> Demo {
    Demo::ALL.into_iter().find(|demo| demo.name() == name).unwrap_or_else(|| {
        log::warn!("Playing drive, as \"{name}\" is none of the demos {}", Demo::ALL.map(Demo::name).join(", "));
        Demo::Drive
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<Launch, String> {
        let pairs = || line.split(' ').filter_map(|pair| pair.split_once('='));
        Launch::read(|name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
    }

    #[test]
    fn parameters_choose_where_to_start() {
        let cases = [
            ("", Boot::Intro, None, None),
            ("skip_intro= play=off demo= level=", Boot::Title, None, None),
            ("play=1 play2=1 level=7", Boot::TwoPlayers, None, None),
            ("play2=1 level=103", Boot::TwoPlayers, Some(103), None),
            ("demo=2p", Boot::Intro, Some(101), Some(Demo::Duel)),
            ("demo=2p play=1", Boot::OnePlayer, Some(1), Some(Demo::Duel)),
            ("demo=fire play2=1", Boot::TwoPlayers, Some(101), Some(Demo::Fire)),
            ("demo=1 level=7", Boot::Intro, Some(7), Some(Demo::Drive)),
        ];
        for (line, boot, map, demo) in cases {
            assert_eq!(read(line), Ok(Launch { boot, map, demo, language: Language::English }), "{line}");
        }
    }

    #[test]
    fn a_level_that_is_no_number_is_refused() {
        assert!(read("level=first").unwrap_err().contains("\"first\""));
    }
}
