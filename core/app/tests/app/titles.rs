//! The title picture of each language.

use openrf_app::{Boot, Language, Presentation};
use openrf_data::{GameData, paths};

use crate::console::*;

/// The rows above the menu.
fn title(data: &GameData, language: Language) -> Vec<u32> {
    let mut console = Console::with_disc(data.clone(), Boot::Title);
    console.app.set_presentation(Presentation { language, ..Presentation::default() });
    console.look()[..640 * 200].to_vec()
}

#[test]
fn a_language_has_its_own_title_if_the_disc_does_and_otherwise_the_english_one() {
    let [first, second] = paths::LOGOS.map(|path| builtin().disc.file(path).unwrap().read_all().unwrap());
    let added = vec![("ART/HIBCKGER.RFA", first), ("ART/TITRE.RFA", second), ("ART/HIBCKITL.RFA", vec![1, 2, 3])];
    let mut data = altered("none", added);
    data.program.titles[Language::French as usize] = "ART/TITRE.RFA".into();
    let [english, french, german, italian, spanish] = Language::ALL.map(|language| title(&data, language));
    assert!(french != english && german != english && french != german);
    assert!(italian == english && spanish == english);
}
