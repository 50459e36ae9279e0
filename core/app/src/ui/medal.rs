//! Medals. Each bears its rank, so that colour is not all that tells them apart.

use super::{Canvas, Colour, FULL, INK, NIGHT, Rect, STEEL, Text, blend};
use crate::maps::Medal;

const RIBBON: [Colour; 2] = [0xb8_3028, 0xe9_eef0];

impl Medal {
    pub fn name(self) -> Text {
        match self {
            Self::Gold => Text::GoldMedal,
            Self::Silver => Text::SilverMedal,
            Self::Bronze => Text::BronzeMedal,
        }
    }

    fn colour(self) -> Colour {
        match self {
            Self::Gold => 0xff_d23c,
            Self::Silver => 0xd0_dae2,
            Self::Bronze => 0xcd_8248,
        }
    }
}

impl Canvas<'_> {
    /// A medal that fits a row of a list, or the empty place of one. Its square is 11 a side.
    pub fn small_medal(&mut self, x: i32, y: i32, medal: Option<Medal>) {
        let rect = Rect::new(x, y, 11, 11);
        self.pill(rect.inset(-1, -1), NIGHT);
        self.pill(rect, medal.map_or(STEEL, Medal::colour));
        if let Some(medal) = medal {
            self.text(rect, INK.centred(), medal as u8 + 1);
        }
    }

    /// A medal on its ribbon, 56 high, or the empty place of one.
    pub fn large_medal(&mut self, middle: i32, top: i32, medal: Option<Medal>) {
        let colour = medal.map_or(STEEL, Medal::colour);
        for (colour, width) in RIBBON.into_iter().zip([20, 6]) {
            let colour = if medal.is_some() { colour } else { blend(STEEL, NIGHT, 90) };
            self.plate(Rect::new(middle - width / 2, top, width, 22), 0, [colour, blend(colour, NIGHT, 110)], FULL);
        }
        let disc = Rect::new(middle - 20, top + 16, 40, 40);
        self.pill(disc, blend(colour, NIGHT, 70));
        self.pill(disc.inset(1, 1), colour);
        self.pill(disc.inset(5, 5), blend(colour, NIGHT, 80));
        self.pill(disc.inset(6, 6), if medal.is_some() { blend(colour, 0xff_ffff, 60) } else { NIGHT });
        if let Some(medal) = medal {
            self.text(disc, INK.large().centred(), medal as u8 + 1);
        }
    }
}
