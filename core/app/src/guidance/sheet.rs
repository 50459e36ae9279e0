//! The shapes that guidance is made of, drawn over a finished picture of the battle.

use arrayvec::ArrayVec;
use openrf_data::math::{Fix, Vec3};
use openrf_scene::DrawList;
use openrf_sim::Tick;
use openrf_sim::world::Body;

use crate::ui::{Canvas, Colour, EDGE, FULL, GREEN, LINE, NIGHT, Rect, TextStyle, blend, lines, text_width};

/// A place on the 320x240 layout, which may lie between its units.
pub type Place = (f32, f32);

/// The areas that no longer show the battle alone. There is room for all that two views can have at once.
pub type Covered = ArrayVec<Rect, 32>;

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
        Self { canvas, covered: Covered::new() }
    }

    pub fn covered(&mut self) -> Covered {
        self.covered.take()
    }

    pub fn cover(&mut self, area: Rect) {
        self.covered.push(area);
    }

    pub fn plate(&mut self, area: Rect) {
        self.cover(area);
        self.canvas.plate(area, 2, [NIGHT; 2], 208);
        self.canvas.outline(area, 2, EDGE);
    }

    pub fn note_height(room: Rect, text: &str) -> i32 {
        lines(text, room.width - 2 * Self::PADDING).count() as i32 * LINE + 2
    }

    /// Text on a plate that is no wider than it needs, in the middle of `room`.
    pub fn note(&mut self, room: Rect, style: TextStyle, text: &str) {
        let lines = || lines(text, room.width - 2 * Self::PADDING);
        let width = lines().map(text_width).max().unwrap_or(0) + 2 * Self::PADDING;
        let plate = room.column((room.width - width) / 2, width);
        self.plate(plate);
        for (index, line) in lines().enumerate() {
            self.canvas.text(plate.below(1).row(index, LINE), style.centred(), line);
        }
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
        self.shape(place, GREEN, |x, y| {
            let (along, across) = (x * east + y * south, (x * south - y * east).abs());
            let head = ((along - 7.0 + across * 1.3) * 0.61).max(-along);
            let shaft = (across - 2.0).max(along - 2.0).max(-7.0 - along);
            head.min(shaft)
        });
    }

    pub fn ring(&mut self, place: Place, colour: Colour) {
        self.shape(place, colour, |x, y| ((x * x + y * y * 2.0).sqrt() - 8.5).abs() - 0.8);
    }

    pub fn shield(&mut self, x: i32, y: i32, colour: Colour) {
        let outline = |x: f32, y: f32| (x.abs() - 3.0).max(-3.5 - y).max((y - 4.0 + x.abs()) * 0.7);
        self.shape((x as f32 + 0.5, y as f32 + 0.5), colour, outline);
    }

    /// Paints with a dark rim wherever `distance`, from the shape's edge in units of the layout, is negative.
    fn shape(&mut self, (x, y): Place, colour: Colour, distance: impl Fn(f32, f32) -> f32) {
        let area = Rect::new(x as i32, y as i32, 0, 0).inset(-SHAPE_REACH, -SHAPE_REACH);
        let scale = self.canvas.scale() as f32;
        let (left, top) = (area.x as f32 - x, area.y as f32 - y);
        let opacity = |distance: f32| ((0.5 - distance * scale).clamp(0.0, 1.0) * FULL as f32) as u32;
        self.cover(area);
        self.canvas.shade(area, |column, row, under| {
            let distance = distance(left + (column as f32 + 0.5) / scale, top + (row as f32 + 0.5) / scale);
            blend(blend(under, NIGHT, opacity(distance - 0.9)), colour, opacity(distance))
        });
    }
}
