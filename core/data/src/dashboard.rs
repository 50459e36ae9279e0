//! The pace of a disc's dashboards, and how the game's units become lengths on them.
//!
//! The disc gives speeds in pixels a tick. A state holds ticks and amounts, so that it outlives a change of layout.

use minicbor::{Decode, Encode};

use crate::math::Fix;
use crate::program::hud::{Gauge, GaugeKind};
use crate::{Art, cels};

pub const RISING_SPEED: Fix = Fix(0xcccc);
pub const SINKING_SPEED: Fix = Fix(0x1_1999);
/// Nine tenths of a pixel.
const ROUNDING_UP: Fix = Fix(0xe666);
const PIP_SPEED: Fix = Fix(0x9999);
const MAX_PIPS: i32 = 16;

/// How far a dashboard slides: it is then just out of sight.
pub fn travel(art: &Art) -> Fix {
    Fix::from_int(art.cel(cels::DASHBOARDS as usize).map_or(0, |cel| cel.height as i32)) - Fix::ONE
}

/// How many ticks it takes to slide a distance.
pub fn ticks_to_slide(distance: Fix, speed: Fix) -> u16 {
    distance.0.unsigned_abs().div_ceil(speed.0.unsigned_abs()).try_into().unwrap_or(u16::MAX)
}

/// A number of rounds or of units of fuel, with 32 bits of fraction. That is enough to name any length of any bar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct Amount(i64);

impl Gauge {
    /// The length that stands for one round or one unit of fuel. It is never 0.
    fn unit(&self) -> Fix {
        let is_bar = self.kind != Some(GaugeKind::Pips);
        let unit = (self.right - self.left + Fix::ONE).0.checked_div(self.capacity);
        unit.filter(|&unit| is_bar && unit != 0).map_or(Fix::ONE, Fix)
    }

    /// In pixels, or in pips.
    fn level(&self, amount: Amount) -> Fix {
        Fix((amount.0.wrapping_mul(self.unit().0.into()).wrapping_add(1 << 31) >> 32) as i32)
    }

    /// What a level in pixels or in pips stands for.
    pub fn amount_at(&self, level: Fix) -> Amount {
        Amount((i64::from(level.0) << 32).wrapping_div(self.unit().0.into()))
    }

    /// Where the gauge comes to rest for a whole amount. The original rounds ammunition up here and again in
    /// [`Gauge::length`], so an empty bar is a pixel long and a full one a pixel too long.
    pub fn resting_at(&self, amount: i32) -> Amount {
        let extra = if self.kind == Some(GaugeKind::Ammunition) { ROUNDING_UP } else { Fix::ZERO };
        self.amount_at(self.unit() * amount + extra)
    }

    /// Moves what the gauge shows towards `goal`, at the gauge's pace.
    pub fn ease(&self, shown: Amount, goal: Amount, ticks: i32) -> Amount {
        if shown == goal {
            return goal;
        }
        let speed = if self.kind == Some(GaugeKind::Pips) { PIP_SPEED } else { self.speed };
        self.amount_at(self.level(shown).approach(self.level(goal), speed * ticks))
    }

    /// Whether two amounts fall in different graduations of the gauge.
    pub fn tells_apart(&self, one: Amount, other: Amount) -> bool {
        self.level(one).int() != self.level(other).int()
    }

    /// Of the filled part of a bar, in whole pixels.
    pub fn length(&self, amount: Amount) -> Fix {
        (self.level(amount) + ROUNDING_UP).floor()
    }

    /// 0 for a gauge that has no pips.
    pub fn pips(&self, amount: Amount) -> u8 {
        if self.kind == Some(GaugeKind::Pips) { self.level(amount).int().clamp(0, MAX_PIPS) as u8 } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_gives_back_its_level_to_the_bit() {
        for capacity in [-3, 0, 1, 10, 150, 400, i32::MAX] {
            let gauge = Gauge { capacity, right: Fix::from_int(44), ..Gauge::default() };
            for level in (-0x1_0000..0x30_0000).step_by(0x999).map(Fix) {
                assert_eq!(gauge.level(gauge.amount_at(level)), level, "capacity {capacity}");
            }
        }
    }
}
