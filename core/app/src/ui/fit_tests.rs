//! Every text in every language has its letters in the font, and fits its place at 320x240.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use openrf_data::GameData;
use openrf_data::math::Random;
use openrf_text::Language;

use super::*;
use crate::guidance::{
    Briefing,
    tests::{half_view_faults, is_guidance},
};
use crate::{App, Buttons, Pad, Place, Presentation, Resolution, Settings, Wanted};

static DATA: LazyLock<GameData> = LazyLock::new(|| GameData::load(openrf_libretro::builtin_disc()).unwrap());

#[derive(Default)]
struct Notes {
    /// Where each line of the present frame has its capitals.
    lines: Vec<(Rect, String)>,
    seen: BTreeSet<String>,
    faults: BTreeSet<String>,
}

thread_local!(static NOTES: RefCell<Notes> = RefCell::default());

/// The canvas calls it for each line that it sets.
pub(super) fn note(room: Rect, style: TextStyle, line: &str) {
    let (width, height) = (text_width(line) * style.size, 7 * style.size);
    let indent = match style.align {
        Align::Left => 0,
        Align::Centre => (room.width - width) / 2,
        Align::Right => room.width - width,
    };
    let ink = Rect::new(room.x + indent, room.y + (room.height - height) / 2, width, height);
    NOTES.with_borrow_mut(|notes| {
        if width > room.width || !line.is_empty() && ink.overlap(Rect::SCREEN.inset(1, 0)) != Some(ink) {
            notes.faults.insert(format!("{line:?} needs {width} and has {}", room.width));
        }
        // Guidance may be painted twice in a frame.
        let mut others = notes.lines.iter().filter(|(place, other)| (*place, &**other) != (ink, line));
        if let Some((_, other)) = others.find(|(place, _)| place.overlap(ink.inset(-1, 0)).is_some()) {
            notes.faults.insert(format!("{line:?} runs into {other:?}"));
        }
        notes.lines.push((ink, line.into()));
        notes.seen.insert(line.into());
    });
}

/// And this for each line of a paragraph.
pub(super) fn note_row(room: Rect, row: usize, paragraph: &str) {
    NOTES.with_borrow_mut(|notes| {
        notes.seen.insert(paragraph.into());
        if (row as i32 + 1) * LINE > room.height + 2 {
            notes.faults.insert(format!("{paragraph:?} has too many lines"));
        }
    });
}

/// Shows each screen of the tour, and wanders through the menus from there.
fn wander(language: Language, states: &[Vec<u8>]) -> Notes {
    const BUTTONS: [Buttons; 8] =
        [Buttons::UP, Buttons::DOWN, Buttons::DOWN, Buttons::LEFT, Buttons::RIGHT, Buttons::B, Buttons::A, Buttons::Y];
    let (mut app, mut random) = (App::new(DATA.clone(), Settings::default()), Random(1));
    app.set_presentation(Presentation { resolution: Resolution::R320x240, language, ..Presentation::default() });
    for state in states {
        for turn in 0..150 {
            if turn % 15 == 0 || app.is_fading_to_level() {
                app.load_state(state).unwrap();
            }
            NOTES.with_borrow_mut(|notes| notes.lines.clear());
            app.run_frame(Default::default(), Wanted { video: true, audio: false });
            if !matches!(app.place(), Place::Menu | Place::Paused) {
                break;
            }
            app.run_frame([BUTTONS[random.range(8) as usize].into(), Pad::default()], Wanted::NOTHING);
        }
    }
    NOTES.take()
}

/// What the tour does not come to, with the width of its box.
const NOT_ON_THE_TOUR: &[(Text, i32)] = &[
    (Text::AskLeave, 80),
    (Text::YesLeave, 140),
    (Text::SwapSides, 100),
    (Text::BronzeMedal, 128),
    (Text::SilverMedal, 128),
    (Text::GoldWithin, 128),
    (Text::SilverWithin, 128),
    (Text::CheatedNoRecord, 130),
    (Text::Defeat, 80),
    (Text::EpilogueAllGold, 284),
    (Text::EpilogueAllWon, 284),
    (Text::FirstPadColumn, 25),
    (Text::SecondPadColumn, 25),
    (Text::HeldBy, 40),
    (Text::NewBestTime, 95),
    (Text::NewSkirmish, 126),
    (Text::NoJeepLeft, 292),
    (Text::PlayerBroughtTheFlagHome, 240),
    (Text::PlayerCapturedYourFlag, 240),
    (Text::NoSuchMaps, 240),
    (Text::NotABestTime, 90),
    (Text::OwnMapFacts, 200),
    (Text::Unlimited, 30),
];

#[test]
fn every_text_fits_its_place() {
    let states: Vec<_> = openrf_fuzz::tour(&DATA, Default::default()).into_iter().map(|moment| moment.state).collect();
    let mut all_faults = Vec::new();
    for language in Language::ALL {
        let (Notes { seen, mut faults, .. }, texts) = (wander(language, &states), language.texts());
        faults.extend(half_view_faults(texts));
        for &key in Text::ALL.iter().filter(|key| key.is_painted() && !is_guidance(**key)) {
            let text = texts.get(key);
            let fixed_parts = || text.split(['{', '}']).step_by(2);
            match NOT_ON_THE_TOUR.iter().find(|&&(listed, _)| listed == key) {
                Some(&(_, room)) if text_width(text) > room => {
                    _ = faults.insert(format!("{text:?} is wider than {room}"))
                }
                None if !seen.iter().any(|line| fixed_parts().all(|part| line.contains(part))) => {
                    faults.insert(format!("{key:?} was never shown"));
                }
                _ => {}
            }
        }
        all_faults.extend(faults.into_iter().map(|fault| format!("{language:?}: {fault}")));
    }
    assert!(all_faults.is_empty(), "{}", all_faults.join("\n"));
}

#[test]
fn a_text_that_is_cut_short_or_runs_into_another_is_noticed() {
    let (mut pixels, mut font) = (vec![0; 320 * 240], Font::default());
    let canvas = &mut Canvas::new(&mut pixels, openrf_render::Scale::X1.into(), Rect::SCREEN, &mut font);
    canvas.text(Rect::new(9, 9, 20, ROW), PLAIN, "Too long");
    canvas.text(Rect::new(30, 9, 90, ROW), PLAIN, "Next");
    canvas.paragraph(Rect::new(9, 90, 30, LINE), PLAIN, "Two lines");
    assert_eq!(NOTES.take().faults.len(), 3);
}

#[test]
fn every_built_in_briefing_is_translated_and_fits() {
    let maps = crate::maps::MapList::of_disc(&DATA);
    for (language, listing) in Language::ALL.into_iter().flat_map(|it| maps.all().map(move |listing| (it, listing))) {
        let (map, texts) = (&*listing.map, language.texts());
        let own = texts.translate(&map.briefing).or((language == Language::English).then_some(&map.briefing));
        let made = Briefing::text(&openrf_data::Map { briefing: String::new(), ..map.clone() }, &DATA.program, texts);
        for text in [own.unwrap_or_else(|| panic!("{} in {language:?}", map.name)), &made] {
            assert!(Briefing::fits(text) && displayable(text) == text, "{text}");
        }
    }
}

#[test]
fn the_font_has_every_letter() {
    for language in Language::ALL {
        let painted = Text::ALL.iter().filter(|key| key.is_painted()).map(|&key| language.texts().get(key));
        painted.for_each(|text| assert_eq!(displayable(text), text));
    }
    assert_ne!(displayable("ł"), "ł");
}
