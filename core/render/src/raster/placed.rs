use openrf_data::math::Fix;
use openrf_data::{Art, Cel};

use super::{Point, mode};

/// A private copy of a cel's record, edited before it is drawn: how everything outside the world is painted.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Placed<'a> {
    /// Its `table` may be replaced by a 16-entry remap, or by colour words.
    pub cel: Cel<'a>,
    pub(super) number: i32,
    /// Where a blit begins in the cel's data; none if the file lacks the pixels.
    pub(super) first_texel: Option<i64>,
}

impl<'a> Placed<'a> {
    /// A number outside the file gives a copy that draws nothing.
    pub fn new(art: &'a Art, number: i32) -> Self {
        let cel = usize::try_from(number).ok().and_then(|number| art.cel(number));
        let cel = cel.unwrap_or(Cel { flags: Cel::SKIP, ..Cel::default() });
        Placed { cel, number, first_texel: cel.pixels().map(|_| 0) }
    }

    pub fn at(mut self, x: Fix, y: Fix) -> Self {
        self.cel.geometry[..2].copy_from_slice(&[x.0, y.0]);
        self
    }

    pub fn on_corners(mut self, corners: [Point; 4]) -> Self {
        self.cel.geometry.copy_from_slice(corners.map(|corner| [corner.x.0, corner.y.0]).as_flattened());
        self.cel.flags |= Cel::EXPLICIT_CORNERS;
        self
    }

    pub fn in_mode(mut self, mode: u32, parameter: i32) -> Self {
        self.cel.mode = mode;
        self.cel.parameter = parameter;
        self
    }

    /// Stretches it upright. Unless the cel's sides are powers of two, the division can lose a pixel.
    pub fn sized(mut self, width: Fix, height: Fix) -> Self {
        let step = |length: i32, texels: u32, shift: u8| match shift {
            0 => length.checked_div(texels as i32).unwrap_or(0),
            _ => length >> shift,
        };
        let across = step(width.0 << 4, self.cel.width, self.cel.shifts[0]);
        let down = step(height.0, self.cel.height, self.cel.shifts[1]);
        self.cel.geometry[2..].copy_from_slice(&[across, 0, 0, down, 0, 0]);
        self
    }

    /// Makes it a blit of some of its texels. A width or height below 1 reaches to the cel's side.
    pub fn sub_rectangle(mut self, x: i32, y: i32, width: i32, height: i32) -> Self {
        let rest = |given: i32, size: u32, from: i32| if given < 1 { (size as i32).wrapping_sub(from) } else { given };
        let skipped = i64::from(y) * i64::from(self.cel.width as i32) + i64::from(x);
        self.first_texel = self.first_texel.map(|first| first + skipped);
        self.cel.height = rest(height, self.cel.height, y) as u32;
        self.in_mode(mode::BLIT, rest(width, self.cel.width, x))
    }

    /// Shows an opaque image made at run time in place of the cel's pixels.
    pub fn with_image(mut self, pixels: &'a [u8], width: u32, height: u32) -> Self {
        self.cel = Cel { flags: self.cel.flags | Cel::OPAQUE, data: pixels, width, height, ..self.cel };
        self.first_texel = Some(0);
        self
    }
}
