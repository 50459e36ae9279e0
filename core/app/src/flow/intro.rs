//! The logos and the opening movie.

use minicbor::{Decode, Encode};
use openrf_audio::Audio;
use openrf_data::math::Fix;
use openrf_data::program::intro::IntroTimes;
use openrf_render::{Brightness, Fade};
use openrf_sim::Rules;

use crate::clock::{STEP_MILLISECONDS, milliseconds_shown};
use crate::content::{Content, MovieId, Still};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// `hold` is the reference port's, in milliseconds.
    Still {
        still: Still,
        hold: u32,
    },
    Movie(MovieId),
}

/// In the order of the program's script.
const ITEMS: [Item; 5] = [
    Item::Still { still: Still::Publisher, hold: 3000 },
    Item::Movie(MovieId::FirstLogo),
    Item::Movie(MovieId::SecondLogo),
    Item::Still { still: Still::Developer, hold: 2500 },
    Item::Movie(MovieId::Opening),
];

/// Ours: the milliseconds of a still's fades, where the program's script does not give them.
const STILL_FADE: u32 = 500;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Intro {
    #[n(0)]
    item: u8,
    /// Steps for which the item has been shown.
    #[n(1)]
    shown: u16,
    /// Savestate 1 has neither this nor the next, and its intro goes on as it began.
    #[cbor(n(2), default)]
    rules: Rules,
    /// Steps for which the item has been fading out.
    #[cbor(n(3), default)]
    faded: u16,
}

impl Intro {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn item(&self) -> Option<Item> {
        ITEMS.get(usize::from(self.item)).copied()
    }

    fn times(&self, content: &Content) -> IntroTimes {
        let (hold, fade) = match self.item() {
            Some(Item::Still { hold, .. }) => (hold, STILL_FADE),
            _ => (0, 0),
        };
        let scripted = content.data.program.intro.get(usize::from(self.item)).copied().flatten();
        match self.rules {
            Rules::Reference => IntroTimes { hold, fade_in: 0, fade_out: 0 },
            Rules::Original => scripted.unwrap_or(IntroTimes { hold, fade_in: fade, fade_out: fade }),
        }
    }

    /// Which item a press leads to. Ours: it cuts there, with no fade.
    fn item_after_skip(&self) -> u8 {
        match self.rules {
            Rules::Reference => self.item + 1,
            Rules::Original => ITEMS.len() as u8,
        }
    }

    pub fn brightness(&self, content: &Content) -> Brightness {
        let times = self.times(content);
        let rising = Fade::from_black(times.fade_in).level(milliseconds_shown(self.shown));
        let falling = Fade::to_black(times.fade_out).level(milliseconds_shown(self.faded));
        Brightness { level: rising.min(if self.faded > 0 { falling } else { Fix::ONE }), rules: self.rules }
    }

    /// Says whether there is still something to show.
    ///
    /// Ours: a still fades in, is held, and fades out. A movie fades in as it plays, and out on its last picture.
    pub fn step(&mut self, mut skip: bool, content: &Content, audio: &mut Audio) -> bool {
        while let Some(item) = self.item() {
            let times = self.times(content);
            let is_held = match item {
                Item::Still { still, .. } => {
                    let has_time = u32::from(self.shown) * STEP_MILLISECONDS < times.fade_in + times.hold;
                    content.still(still).is_some() && (has_time || self.shown == 0)
                }
                Item::Movie(movie_id) => {
                    if let Some(movie) = content.movie(movie_id).filter(|_| self.shown == 0) {
                        audio.movie.open(movie);
                    }
                    !audio.movie.has_ended()
                }
            };
            // An item that the disc lacks was never shown, and has nothing to fade.
            let is_fading = !is_held && self.shown > 0 && u32::from(self.faded) * STEP_MILLISECONDS < times.fade_out;
            if (is_held || is_fading) && !skip {
                if matches!(item, Item::Still { .. }) {
                    audio.music.service(&content.data);
                }
                self.shown = self.shown.saturating_add(1);
                self.faded += u16::from(is_fading);
                return true;
            }
            audio.movie.close();
            *self = Self { item: if skip { self.item_after_skip() } else { self.item + 1 }, ..Self::new(self.rules) };
            skip = false;
        }
        false
    }
}
