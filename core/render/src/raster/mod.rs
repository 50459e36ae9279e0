//! Turns cels into pixels.

mod block;
mod brush;
mod fine;
mod ground;
mod ink;
pub mod mode;
mod placed;
mod quad;
mod shuffles;
mod span;
mod stretching;
#[cfg(test)]
mod tests;
mod trapezoid;

use std::ops::Range;

use openrf_data::math::Fix;
pub use openrf_data::program::hud::Point;
use openrf_data::{Art, Cel, ColourTables};

use crate::frame::{IndexedFrame, Rect, Scale};
use crate::vectors::Vectors;
use block::{Blit, rectangle};
use brush::Brush;
use fine::FinePoint;
use ground::Strip;
use ink::{HARD_SHADOW, Ink, darken};
pub use placed::Placed;
use quad::quad;
use span::Texture;
use trapezoid::{span_mask, trapezoid};

/// A cel of the floor or of a model, stretched over four corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldCommand {
    pub cel: i32,
    /// Where the cel's top left, top right, bottom right and bottom left go.
    pub corners: [Point; 4],
    /// Chooses the shape in place of the cel's mode. A quad's pixel operation is still the cel's own.
    pub forced_mode: Option<u32>,
    pub sampling: Sampling,
}

/// How a cel's corners and texels are matched to pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    /// The corners move to whole pixels, as in the reference port.
    Snapped,
    /// The corners stay where they are, between pixels.
    FineFace,
    /// The same for a tile of the ground, which is shown in true perspective.
    FineGround,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pixel {
    x: i64,
    y: i64,
}

type Corners = [Pixel; 4];

/// In pixels, all inclusive.
#[derive(Clone, Copy, Debug)]
struct Clip {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Clip {
    /// What it leaves of columns `first..=last`, and how many it cut off the left.
    #[inline(always)]
    fn columns(self, first: i64, last: i64) -> Option<(Range<usize>, usize)> {
        let (left, right) = (first.max(self.left), last.min(self.right));
        (left <= right).then(|| (left as usize..right as usize + 1, (left - first) as usize))
    }
}

struct Target<'a> {
    pixels: &'a mut [u8],
    stride: usize,
    clip: Clip,
    vectors: Option<Vectors>,
    /// The rows from here down are yet to be cleared, which those that the ground covers are spared.
    uncleared_from: i64,
}

impl Target<'_> {
    fn clear_down_to(&mut self, end: i64) {
        for y in self.uncleared_from..end {
            if let Some((row, _)) = self.span(y, self.clip.left, self.clip.right) {
                row.fill(0);
            }
        }
        self.uncleared_from = self.uncleared_from.max(end);
    }

    /// The pixels of [`Clip::columns`] in one of the clip rectangle's rows.
    #[inline(always)]
    fn span(&mut self, y: i64, first: i64, last: i64) -> Option<(&mut [u8], usize)> {
        let ((columns, skipped), row) = (self.clip.columns(first, last)?, y as usize * self.stride);
        Some((&mut self.pixels[row + columns.start..row + columns.end], skipped))
    }
}

/// A rectangle of a frame, which is both the origin and the limit of what is drawn through it.
pub struct Canvas<'a> {
    target: Target<'a>,
    /// The rectangle's corner, which is left of the clip rectangle's if it overhangs the frame.
    origin: Pixel,
    scale: Scale,
    art: &'a Art,
    tables: &'a ColourTables,
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut IndexedFrame, area: Rect, art: &'a Art, tables: &'a ColourTables) -> Self {
        let (scale, stride) = (frame.scale(), frame.width());
        let (columns, rows) = area.pixels(frame.size());
        let origin = Pixel { x: frame.size().column(area.x), y: rows.start as i64 };
        let clip = Clip {
            left: columns.start as i64,
            top: rows.start as i64,
            right: if rows.is_empty() { -1 } else { columns.end as i64 - 1 },
            bottom: rows.end as i64 - 1,
        };
        Canvas {
            target: Target {
                pixels: frame.pixels_mut(),
                stride,
                clip,
                vectors: Vectors::widest(),
                uncleared_from: i64::MAX,
            },
            origin,
            scale,
            art,
            tables,
        }
    }

    /// Leaves the rows above this one of the screen alone.
    pub(crate) fn below(mut self, row: i32) -> Self {
        self.target.clip.top = self.target.clip.top.max(i64::from(row) * self.scale.get() as i64);
        self
    }

    /// A copy of a cel's record, to be edited and handed to [`Canvas::place`].
    pub fn cel(&self, number: i32) -> Placed<'a> {
        Placed::new(self.art, number)
    }

    /// Clears the rectangle, and draws the commands that `commands` hands to its argument.
    pub fn world_view(&mut self, commands: impl FnOnce(&mut dyn FnMut(&WorldCommand))) {
        let mut strip = Strip::default();
        self.target.uncleared_from = self.target.clip.top;
        commands(&mut |command| {
            if command.sampling == Sampling::FineGround {
                return self.add_tile(&mut strip, command);
            }
            if !strip.is_empty() || self.target.uncleared_from <= self.target.clip.bottom {
                self.finish_ground(&mut strip);
            }
            self.face(command);
        });
        self.finish_ground(&mut strip);
    }

    /// Draws one command over what is there.
    pub fn world(&mut self, command: &WorldCommand) {
        if command.sampling != Sampling::FineGround {
            return self.face(command);
        }
        let mut strip = Strip::default();
        self.add_tile(&mut strip, command);
        self.finish_ground(&mut strip);
    }

    fn add_tile(&mut self, strip: &mut Strip<'a>, command: &WorldCommand) {
        let corners = self.fine_corners(command);
        // A wide walk takes in much that turns out to be beside the picture.
        if !fine::is_far_outside(corners, self.target.clip)
            && let Some((cel, shape)) = self.cel_and_shape(command)
            && let Some((texture, ink)) = Texture::of(&cel).zip(self.ink(command.cel, &cel, shape))
        {
            if !strip.goes_on_to(corners) {
                strip.draw(&mut self.target);
            }
            strip.add(corners, texture, ink);
        }
    }

    fn finish_ground(&mut self, strip: &mut Strip) {
        strip.draw(&mut self.target);
        self.target.clear_down_to(self.target.clip.bottom + 1);
    }

    fn face(&mut self, command: &WorldCommand) {
        let (corners, is_fine) = (self.fine_corners(command), command.sampling != Sampling::Snapped);
        if is_fine && fine::is_far_outside(corners, self.target.clip) {
            return;
        }
        let Some((cel, shape)) = self.cel_and_shape(command) else { return };
        // Span masks and the flattest faces need whole pixels.
        if is_fine
            && shape != mode::TRAPEZOID
            && !fine::misses_every_row(corners)
            && let Some((texture, ink)) = Texture::of(&cel).zip(self.ink(command.cel, &cel, shape))
        {
            return Brush::draw(&mut self.target, texture, ink, |brush| fine::face(brush, corners));
        }
        self.stretch(command.cel, &cel, shape, &command.corners.map(|corner| self.pixel(corner)));
    }

    #[inline(always)]
    fn cel_and_shape(&self, command: &WorldCommand) -> Option<(Cel<'a>, u32)> {
        let cel = self.art.cel(usize::try_from(command.cel).ok()?)?;
        Some((cel, command.forced_mode.unwrap_or(cel.mode)))
    }

    #[inline(always)]
    fn fine_corners(&self, command: &WorldCommand) -> [FinePoint; 4] {
        let place = |length: Fix, origin: i64| i64::from(length.0) * self.scale.get() as i64 + (origin << 16);
        let point = |at: Point| FinePoint { x: place(at.x, self.origin.x), y: place(at.y, self.origin.y) };
        command.corners.map(point)
    }

    /// None for a shape that is not a stretched texture.
    #[inline]
    fn ink<'c>(&self, number: i32, cel: &Cel<'c>, shape: u32) -> Option<Ink<'c>>
    where
        'a: 'c,
    {
        match shape {
            mode::TRAPEZOID => Some(Ink::copy(cel)),
            mode::QUAD..=mode::GLOW | mode::MIX..=mode::KEYED => Some(Ink::of_quad(number, cel, self.tables)),
            _ => None,
        }
    }

    pub fn place(&mut self, placed: &Placed) {
        let (cel, tables) = (&placed.cel, self.tables);
        if cel.flags & Cel::SKIP != 0 {
            return;
        }
        let corners = &self.corners(cel);
        let target = &mut self.target;
        let mut fill = |colour: u8| rectangle(target, corners, |row| row.fill(colour));
        let blit_width = if cel.parameter == 0 { cel.width.into() } else { cel.parameter.into() };
        match cel.mode {
            mode::CLEAR => fill(0),
            mode::FILL => fill(cel.parameter as u8),
            mode::FILL_COLOUR => fill(match *cel.table {
                [_, _, low, high, ..] => self.art.palette.nearest_to_word(u16::from_le_bytes([low, high])),
                _ => 0,
            }),
            mode::SHADE => {
                let dark = tables.dark((cel.parameter.clamp(0, 0xffff) >> 11) as u8);
                rectangle(target, corners, |row| darken(row, dark));
            }
            mode::BLIT => self.blit(placed, corners[0], blit_width, Ink::copy(cel)),
            mode::GLASS | mode::GLASS_ALIAS => self.blit(placed, corners[0], blit_width, Ink::Blend(tables)),
            mode::STAMP => self.blit(placed, corners[0], cel.width.into(), Ink::Keyed),
            other => self.stretch(placed.number, cel, other, corners),
        }
    }

    fn stretch(&mut self, number: i32, cel: &Cel, shape: u32, corners: &Corners) {
        let ink = self.ink(number, cel, shape);
        let target = &mut self.target;
        match (shape, Texture::of(cel).zip(ink)) {
            (mode::SPAN_MASK, _) => span_mask(target, corners, cel, self.tables.dark(HARD_SHADOW)),
            (mode::TRAPEZOID, Some((texture, ink))) => {
                Brush::draw(target, texture, ink, |brush| trapezoid(brush, corners))
            }
            (_, Some((texture, ink))) => Brush::draw(target, texture, ink, |brush| quad(brush, corners)),
            _ => {}
        }
    }

    fn blit(&mut self, placed: &Placed, origin: Pixel, width: i64, ink: Ink) {
        if let Some(start) = placed.first_texel {
            let (target, zoom) = (&mut self.target, self.scale.get() as i64);
            let (bytes, stride, height) = (placed.cel.data, placed.cel.width.into(), (placed.cel.height as i32).into());
            ink.draw(Blit { target, origin, zoom, bytes, start, stride, width, height });
        }
    }

    #[inline]
    fn pixel(&self, point: Point) -> Pixel {
        Pixel { x: self.scale.pixels(point.x) + self.origin.x, y: self.scale.pixels(point.y) + self.origin.y }
    }

    /// The origin and the extent are rounded separately.
    fn corners(&self, cel: &Cel) -> Corners {
        let words = cel.geometry.map(Fix);
        if cel.flags & Cel::EXPLICIT_CORNERS != 0 {
            return [0, 2, 4, 6].map(|at| self.pixel(Point { x: words[at], y: words[at + 1] }));
        }
        let (width, height) = (cel.width as i32, cel.height as i32);
        let extents = |axis: usize| {
            let (across, down, change) = (words[2 + axis], words[4 + axis] * height, words[6 + axis] * height);
            [Fix::ZERO, (across >> 4) * width, ((across + change) >> 4) * width + down, down]
                .map(|extent| self.scale.pixels(extent))
        };
        let (origin, x, y) = (self.pixel(Point { x: words[0], y: words[1] }), extents(0), extents(1));
        std::array::from_fn(|corner| Pixel { x: origin.x + x[corner], y: origin.y + y[corner] })
    }
}
