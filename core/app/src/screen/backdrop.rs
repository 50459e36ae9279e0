//! The still that stands behind a menu, kept at the present resolution.

use super::pictures;
use crate::Resolution;
use crate::content::{Content, Still};

#[derive(Default)]
pub struct Backdrop {
    /// The still, whether the disc gave it, and whether it is hazy.
    holds: Option<(Still, bool, bool)>,
    pixels: Vec<u32>,
}

impl Backdrop {
    /// Takes its memory now, which is slow enough to be felt in a frame.
    pub fn new(resolution: Resolution) -> Self {
        Self { holds: None, pixels: vec![1; resolution.width() * resolution.height()] }
    }

    pub fn pixels(&mut self, content: &Content, still: Still, is_hazy: bool, resolution: Resolution) -> &[u32] {
        let picture = content.still(still);
        let wanted = (still, picture.is_some(), is_hazy);
        let held = self.holds.replace(wanted);
        if held != Some(wanted) {
            if held != Some((still, picture.is_some(), false)) {
                let drawn_for = if still == Still::SmallPause { Resolution::R320x240 } else { Resolution::R640x480 };
                pictures::still(picture, drawn_for, &mut self.pixels, resolution);
            }
            if is_hazy {
                pictures::haze(&mut self.pixels, resolution);
            }
        }
        &self.pixels
    }
}
