//! The skull that spins in after a loss.

use minicbor::{Decode, Encode};
use openrf_data::math::{Angle, Fix};

use super::{Mode, Screen};
use crate::fields::{getters, staging};

const FIRST_ZOOM: Fix = Fix(0x28f);
const FULL_ZOOM: Fix = Fix(0x1_3333);
const ZOOM_RATE: Fix = Fix(0x666);
const SPIN_RATE: Angle = Angle(0x2_8000);
const TALLY_RATE: Fix = Fix(0x51e);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Skull {
    #[n(0)]
    zoom: Fix,
    #[n(1)]
    spin: Angle,
    /// The tally of lost vehicles shows once this is high enough.
    #[n(2)]
    icon_level: Fix,
    #[n(3)]
    was_flying_back: bool,
}

getters!(Skull { zoom: Fix, spin: Angle, icon_level: Fix });
staging!(Skull { zoom_mut -> zoom: Fix, spin_mut -> spin: Angle, icon_level_mut -> icon_level: Fix });

impl Screen {
    pub fn animate_skull(&mut self, dt: i32) {
        let flying_back = matches!(self.mode, Mode::FlyBack(_));
        let skull = &mut self.skull;
        if flying_back && !skull.was_flying_back {
            *skull = Skull { zoom: FIRST_ZOOM, ..Skull::default() };
        }
        skull.was_flying_back = flying_back;
        if !flying_back && !matches!(self.mode, Mode::Spectating(_)) {
            return;
        }
        skull.zoom = (skull.zoom + ZOOM_RATE * dt).min(FULL_ZOOM);
        if skull.zoom != FULL_ZOOM || skull.spin != Angle::ZERO {
            let spin = skull.spin + SPIN_RATE * dt;
            skull.spin = if spin >= Angle::CIRCLE && skull.zoom == FULL_ZOOM { Angle::ZERO } else { spin.wrapped() };
        }
        if flying_back && self.laugh_clock > Fix::ZERO {
            skull.icon_level = (skull.icon_level + TALLY_RATE * dt).min(Fix::ONE);
        }
    }
}
