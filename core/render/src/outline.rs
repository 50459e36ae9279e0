//! The outline of a vehicle, where trees or buildings hide it.

use openrf_data::GameData;
use openrf_data::math::Fix;
use openrf_scene::{DrawList, Item, Owner};

use crate::world::item_commands;
use crate::{Canvas, IndexedFrame, Point, Rect, Scale, WorldCommand, mode};

/// The vehicle is painted alone into the first, and what stands in front of it into the second.
const STENCILS: [Rect; 2] = [Rect::SCREEN.column(0, 160), Rect::SCREEN.column(160, 160)];
/// Scenery that stands farther to the side cannot reach in front of a vehicle.
const REACH: Fix = Fix::from_int(80);

/// Keeps its scratch frame from one picture to the next.
#[derive(Debug)]
pub(crate) struct Outliner {
    stencils: IndexedFrame,
}

impl Outliner {
    pub fn new(scale: Scale) -> Self {
        Self { stencils: IndexedFrame::new(scale) }
    }

    /// `list` has been painted into `view`. `vehicle` is an object's id.
    pub fn paint(&mut self, frame: &mut IndexedFrame, view: Rect, data: &GameData, list: &DrawList, vehicle: u32) {
        let is_own =
            |item: &&Item| matches!(item.owner, Owner::Actor(at) if list.actors[usize::from(at)].id == vehicle);
        let Some(first) = list.items.iter().position(|item| is_own(&item)) else { return };
        let own = || list.items[first..].iter().filter(is_own);
        let in_front = list.items[first..].iter().filter(|item| {
            matches!(item.owner, Owner::Cell(_)) && (item.position.x - list.items[first].position.x).abs() < REACH
        });

        let mut bounds: Option<Rect> = None;
        solid_faces(data, list, own(), |face| bounds = Some(bounds.map_or(around(face), |it| it.union(around(face)))));
        let Some(bounds) = bounds.and_then(|bounds| bounds.inset(-1, -1).overlap(Rect { x: 0, y: 0, ..view })) else {
            return;
        };
        let [body, cover] = STENCILS.map(|half| half.row(0, bounds.height).column(0, bounds.width.min(half.width)));
        let mut is_covered = false;
        solid_faces(data, list, in_front, |face| {
            if around(face).overlap(bounds).is_some() {
                if !std::mem::replace(&mut is_covered, true) {
                    [body, cover].into_iter().for_each(|stencil| self.stencils.fill(stencil, 0));
                }
                self.stencil(cover, bounds, data, face);
            }
        });
        if is_covered {
            solid_faces(data, list, own(), |face| self.stencil(body, bounds, data, face));
            self.trace(frame, Rect { x: view.x + bounds.x, y: view.y + bounds.y, ..body }, data);
        }
    }

    fn stencil(&mut self, stencil: Rect, bounds: Rect, data: &GameData, face: &WorldCommand) {
        let moved = |at: Point| Point { x: at.x - Fix::from_int(bounds.x), y: at.y - Fix::from_int(bounds.y) };
        let face = WorldCommand { corners: face.corners.map(moved), ..*face };
        Canvas::new(&mut self.stencils, stencil, &data.art, &data.colour_tables).world(&face);
    }

    /// Draws the covered part of the stencil's edge: white outside and black inside, to show on any colour.
    fn trace(&self, frame: &mut IndexedFrame, area: Rect, data: &GameData) {
        let (size, [white, black]) = (frame.size(), [255, 0].map(|level| data.art.palette.nearest([level; 3])));
        let (stride, line) = (self.stencils.width(), size.scale.get());
        let (width, height) = (area.width as usize * size.scale.get(), area.height as usize * size.scale.get());
        let is_set = |x: usize, y: usize| self.stencils.pixels()[y * stride + x] != 0;
        let (columns, rows) = area.pixels(size);
        // A wide view overhangs the frame by a few columns.
        let cut_off = (columns.start as i64 - size.column(area.x)) as usize;
        let is_edge = |x: usize, y: usize, reach: usize| {
            let neighbours = [(x.wrapping_sub(reach), y), (x + reach, y), (x, y.wrapping_sub(reach)), (x, y + reach)];
            !neighbours.into_iter().all(|(x, y)| x < width && y < height && is_set(x, y))
        };
        for y in 0..height.min(rows.len()) {
            let row = &mut frame.pixels_mut()[(rows.start + y) * size.width()..][columns.clone()];
            for (x, pixel) in (cut_off..width).zip(row).filter(|&(x, _)| is_set(x, y) && is_set(x + stride / 2, y)) {
                if is_edge(x, y, line + line.div_ceil(2)) {
                    *pixel = if is_edge(x, y, line) { white } else { black };
                }
            }
        }
    }
}

/// Shadows and glass hide nothing, and are no part of a shape.
fn solid_faces<'a>(
    data: &GameData,
    list: &DrawList,
    items: impl Iterator<Item = &'a Item>,
    mut visit: impl FnMut(&WorldCommand),
) {
    item_commands(&data.program, list, items, &mut |face| {
        let cel = usize::try_from(face.cel).ok().and_then(|number| data.art.cel(number));
        if cel.is_some_and(|cel| matches!(cel.mode, mode::QUAD | mode::TRAPEZOID | mode::MIX..=mode::KEYED)) {
            visit(face);
        }
    });
}

/// In whole units.
fn around(face: &WorldCommand) -> Rect {
    let [first, others @ ..] = face.corners.map(|corner| Rect::new(corner.x.int(), corner.y.int(), 1, 1));
    others.into_iter().fold(first, Rect::union)
}
