//! Teams and time.

use std::ops::{Add, AddAssign, Sub};

use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};

/// Whose something is. Scenery and what comes out of it can be neutral (2) or beyond, and the original also
/// uses an object's team to choose its picture: a mine's lamp, a fallen soldier's pose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Encode, Decode)]
#[cbor(transparent)]
#[repr(transparent)]
pub struct Team(#[n(0)] pub u8);

impl Team {
    pub const FIRST: Team = Team(0);
    pub const SECOND: Team = Team(1);
    pub const NEUTRAL: Team = Team(2);
    pub const BOTH: [Team; 2] = [Team::FIRST, Team::SECOND];

    /// For arrays with an entry for each of the two teams.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 & 1)
    }

    #[inline]
    #[must_use]
    pub fn other(self) -> Team {
        Team(self.0 ^ 1)
    }
}

/// A count of 16 ms ticks: the time since the level began, or the age of something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct Tick(#[cbor(n(0), encode_with = "openrf_data::math::fixed_width")] pub i32);

impl Add<i32> for Tick {
    type Output = Tick;
    #[inline]
    fn add(self, ticks: i32) -> Tick {
        Tick(self.0.wrapping_add(ticks))
    }
}

impl AddAssign<i32> for Tick {
    #[inline]
    fn add_assign(&mut self, ticks: i32) {
        *self = *self + ticks;
    }
}

impl Sub for Tick {
    type Output = i32;
    #[inline]
    fn sub(self, earlier: Tick) -> i32 {
        self.0.wrapping_sub(earlier.0)
    }
}
