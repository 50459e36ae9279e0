//! The logos and the opening movie. A press skips one of them.

use minicbor::{Decode, Encode};
use openrf_audio::Audio;

use crate::clock::STEP_MILLISECONDS;
use crate::content::{Content, MovieId, Still};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Still { still: Still, milliseconds: u32 },
    Movie(MovieId),
}

const ITEMS: [Item; 5] = [
    Item::Still { still: Still::Publisher, milliseconds: 3000 },
    Item::Movie(MovieId::FirstLogo),
    Item::Movie(MovieId::SecondLogo),
    Item::Still { still: Still::Developer, milliseconds: 2500 },
    Item::Movie(MovieId::Opening),
];

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Intro {
    #[n(0)]
    item: u8,
    /// Steps for which the item has been shown.
    #[n(1)]
    shown: u16,
}

impl Intro {
    pub fn item(&self) -> Option<Item> {
        ITEMS.get(usize::from(self.item)).copied()
    }

    /// Says whether there is still something to show.
    pub fn step(&mut self, mut skip: bool, content: &Content, audio: &mut Audio) -> bool {
        while let Some(item) = self.item() {
            let goes_on = match item {
                Item::Still { still, milliseconds } => {
                    content.still(still).is_some() && u32::from(self.shown) * STEP_MILLISECONDS < milliseconds
                }
                Item::Movie(movie_id) => {
                    if let Some(movie) = content.movie(movie_id).filter(|_| self.shown == 0) {
                        audio.movie.open(movie);
                    }
                    !audio.movie.has_ended()
                }
            };
            if goes_on && !skip {
                if matches!(item, Item::Still { .. }) {
                    audio.music.service(&content.data);
                }
                self.shown = self.shown.saturating_add(1);
                return true;
            }
            audio.movie.close();
            *self = Self { item: self.item + 1, shown: 0 };
            skip = false;
        }
        false
    }
}
