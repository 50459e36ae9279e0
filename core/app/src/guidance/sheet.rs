//! The shapes that guidance is made of, drawn over a finished picture of the battle.

use arrayvec::ArrayVec;
use openrf_data::math::{Fix, Vec3};
use openrf_render::blending::paint_shape;
use openrf_scene::DrawList;
use openrf_sim::Tick;
use openrf_sim::world::Body;

use crate::ui::{Canvas, Colour, EDGE, GREEN, LINE, NIGHT, Rect, lines};

/// A place on the 320x240 layout, which may lie between its units.
pub type Place = (f32, f32);

/// The areas that no longer show the battle alone. There is room for all that two views can have at once.
#[derive(Default)]
pub struct Covered {
    pub blended: ArrayVec<Rect, 32>,
    /// These need not be wiped for as long as they stay.
    pub opaque: ArrayVec<Rect, 2>,
}

impl Covered {
    pub fn all(&self) -> impl Iterator<Item = Rect> {
        self.blended.iter().chain(&self.opaque).copied()
    }
}

/// How far from the vehicle the arrow to a goal out of sight circles.
const ORBIT: f32 = 36.0;
/// No shape reaches farther from its middle.
const SHAPE_REACH: i32 = 12;

/// One player's view, and the way from the world to the screen while it shows the world.
#[derive(Clone, Copy)]
pub struct ViewOnScreen<'a> {
    pub area: Rect,
    pub list: Option<&'a DrawList>,
}

impl ViewOnScreen<'_> {
    /// None if the point is outside the view, or so near its edge that a shape there would stick out.
    pub fn place_of(self, point: Vec3) -> Option<Place> {
        let list = self.list?;
        let (x, y) = list.project(list.perspective.transform(point))?;
        let is_inside = |at: Fix, length: i32| (SHAPE_REACH..length - SHAPE_REACH).contains(&at.int());
        (is_inside(x, self.area.width) && is_inside(y, self.area.height))
            .then(|| (self.area.x as f32 + real(x), self.area.y as f32 + real(y)))
    }

    /// Where an object is drawn, which with smoothing is between two ticks.
    pub fn position_of(self, body: &Body) -> Vec3 {
        let drawn = self.list.and_then(|list| list.actors.iter().find(|actor| actor.id == body.id.0));
        drawn.map_or(body.position, |actor| actor.position)
    }

    pub fn keep_inside(self, rect: Rect) -> Rect {
        let Rect { x, y, width, height } = self.area;
        Rect { x: rect.x.min(x + width - rect.width).max(x), y: rect.y.min(y + height - rect.height).max(y), ..rect }
    }
}

fn real(length: Fix) -> f32 {
    length.0 as f32 / Fix::ONE.0 as f32
}

/// A canvas that notes where it is painted on.
pub struct Sheet<'a, 'c> {
    pub canvas: &'a mut Canvas<'c>,
    covered: Covered,
}

impl<'a, 'c> Sheet<'a, 'c> {
    /// Beside the text of a note.
    pub const PADDING: i32 = 4;
    pub const ONE_LINE: i32 = LINE + 2;

    pub fn new(canvas: &'a mut Canvas<'c>) -> Self {
        Self { canvas, covered: Covered::default() }
    }

    pub fn covered(&mut self) -> Covered {
        std::mem::take(&mut self.covered)
    }

    pub fn cover(&mut self, area: Rect) {
        self.covered.blended.push(area);
    }

    pub fn cover_opaquely(&mut self, area: Rect) {
        self.covered.opaque.push(area);
    }

    pub fn plate(&mut self, area: Rect) {
        self.cover(area);
        self.canvas.plate(area, 2, [NIGHT; 2], 208);
        self.canvas.outline(area, 2, EDGE);
    }

    pub fn note_height(room: Rect, text: &str) -> i32 {
        lines(text, room.width - 2 * Self::PADDING).count() as i32 * LINE + 2
    }

    /// An arrow that bobs over the goal if that is in sight, and otherwise circles the vehicle.
    pub fn point_out(&mut self, view: ViewOnScreen, vehicle: Vec3, goal: Vec3, now: Tick) {
        let bob = ((now.0 & 63) - 32).abs() as f32 / 8.0;
        if let Some((x, y)) = view.place_of(goal.on_ground()).and(view.place_of(goal.with_z(Fix::from_int(28)))) {
            return self.arrow((x, y - bob), (0.0, 1.0));
        }
        let Some((x, y)) = view.place_of(vehicle) else { return };
        let way = goal - vehicle;
        // The tilted camera shortens north and south.
        let squash = view.list.map_or(1.0, |list| real(list.perspective.cos).abs());
        let (east, south) = (real(way.x), real(way.y) * squash);
        let length = (east * east + south * south).sqrt().max(1.0);
        let (east, south) = (east / length, south / length);
        let inside = view.area.inset(SHAPE_REACH, SHAPE_REACH);
        let keep = |at: f32, from: i32, length: i32| at.min((from + length) as f32).max(from as f32);
        let x = keep(x + east * (ORBIT + bob), inside.x, inside.width);
        self.arrow((x, keep(y + south * (ORBIT + bob), inside.y, inside.height)), (east, south));
    }

    fn arrow(&mut self, place: Place, (east, south): (f32, f32)) {
        self.shape(place, (9, 9), GREEN, |x, y| {
            let (along, across) = (x * east + y * south, (x * south - y * east).abs());
            let head = larger((along - 7.0 + across * 1.3) * 0.61, -along);
            let shaft = larger(larger(across, along) - 2.0, -7.0 - along);
            smaller(head, shaft)
        });
    }

    pub fn ring(&mut self, place: Place, colour: Colour) {
        self.shape(place, (11, 9), colour, |x, y| ((x * x + y * y * 2.0).sqrt() - 8.5).abs() - 0.8);
    }

    pub fn shield(&mut self, x: i32, y: i32, colour: Colour) {
        let outline = |x: f32, y: f32| larger(larger(x.abs() - 3.0, -3.5 - y), (y - 4.0 + x.abs()) * 0.7);
        self.shape((x as f32 + 0.5, y as f32 + 0.5), (5, 6), colour, outline);
    }

    /// Paints with a dark rim wherever `distance`, from the shape's edge in units of the layout, is negative. The shape
    /// reaches at most so far `across` and `down` from its middle.
    fn shape(&mut self, (x, y): Place, (across, down): (i32, i32), colour: Colour, distance: impl Fn(f32, f32) -> f32) {
        let area = Rect::new(x as i32, y as i32, 1, 1).inset(-across, -down);
        let scale = self.canvas.scale() as f32;
        let (left, top) = (area.x as f32 - x, area.y as f32 - y);
        let pixel = 1.0 / scale;
        self.cover(area);
        self.canvas.each_row(area, |first, row, pixels| {
            let middle = |number: i32| (number as f32 + 0.5) * pixel;
            let y = top + middle(row);
            paint_shape(pixels, [NIGHT, colour], 0.9 * scale, |at| distance(left + middle(first + at), y) * scale);
        });
    }
}

/// Unlike `max`, this and the next have no branch for what is not a number.
#[inline(always)]
fn larger(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}

#[inline(always)]
fn smaller(first: f32, second: f32) -> f32 {
    if first < second { first } else { second }
}
