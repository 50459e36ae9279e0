//! Moving objects, and finding what they touch.

use openrf_data::math::{Fix, Vec3};
use openrf_data::program::shape::Form;

use super::Context;
use crate::collision::{Hit, Placed, Shape, Sweep, are_plainly_apart};
use crate::enemy::soldier::Bumps;
use crate::world::{CellId, MAP_SIZE, Slot};

const CELL: Fix = Fix::from_int(32);
const HALF_CELL: Fix = Fix::from_int(16);

/// What all collision checks share. A check made by a reaction overwrites it for the rest of the outer check,
/// as in the original.
#[derive(Default)]
pub(super) struct Contacts<'a> {
    /// The check has come to the edge of the map, so the outside cell needs a look.
    reached_edge: bool,
    outside_allowed: bool,
    mover_is_outside: bool,
    /// The latest pair of parts that overlapped.
    latest: Option<Hit<'a>>,
    pub soldier: Bumps,
}

/// A cell to test, and the centre that its scenery is taken to stand on.
#[derive(Clone, Copy)]
struct Square {
    cell: Option<CellId>,
    centre: Vec3,
}

impl<'a> Context<'a> {
    /// Moves an object unless something blocks it, and says whether it moved. Whatever it touches reacts either way.
    pub fn move_by(&mut self, slot: Slot, displacement: Vec3) -> bool {
        let from = self.position(slot);
        let to = from + displacement;
        self.world.carry_over.saved_position = from;
        self.world.moving = true;
        self.body_mut(slot).position = to;
        let changes_cell = CellId::at(to).is_outside() || CellId::coordinates(to) != CellId::coordinates(from);
        if changes_cell {
            self.world.link(slot);
        }
        if !self.is_blocked(slot) {
            return true;
        }
        // If a reaction moved something else, this is where that came from: the original keeps only one saved position.
        self.body_mut(slot).position = self.world.carry_over.saved_position;
        if changes_cell {
            self.world.link(slot);
        }
        self.world.moving = false;
        false
    }

    pub fn move_to(&mut self, slot: Slot, point: Vec3) -> bool {
        self.move_by(slot, point - self.position(slot))
    }

    pub(crate) fn undo_move(&mut self, slot: Slot) {
        if std::mem::take(&mut self.world.moving) {
            self.body_mut(slot).position = self.world.carry_over.saved_position;
            self.world.link(slot);
        }
    }

    /// Lets an object touch all that it overlaps in the nine cells around it, up to the first thing that blocks it.
    pub fn is_blocked(&mut self, slot: Slot) -> bool {
        let cell = self.world.pool[slot].cell();
        let position = self.position(slot);
        self.contacts.reached_edge = false;
        self.contacts.outside_allowed = false;
        self.contacts.mover_is_outside = cell.is_some_and(CellId::is_outside);
        let Some(first) = self.world.shape(self.program(), slot).part(0, None) else { return false };
        if self.world.moving && matches!(first.form, Form::Swept { .. }) {
            self.world.carry_over.sweep = Some(Sweep::back_to(self.world.carry_over.saved_position - position));
        }
        let radius =
            self.world.pool.model(slot).part(self.program()).map_or(HALF_CELL, |id| self.program().part(id).radius);
        let own = Square { cell, centre: CellId::centre_near(position) };
        if self.test_row(slot, own, position.x, radius) {
            return true;
        }
        let within = Fix(position.y.0 & 0x1f_0000);
        // The northern test is off by one: at exactly 32 pixels the first row is missed.
        let sides = [
            (-1, within - radius < HALF_CELL, position.y <= CELL),
            (1, within + radius >= HALF_CELL, position.y >= MAP_SIZE - CELL),
        ];
        for (rows, reaches, at_edge) in sides {
            if radius > Fix::ZERO || reaches {
                self.contacts.reached_edge |= at_edge;
                if !at_edge && self.test_row(slot, self.neighbour(own, 0, rows), position.x, radius) {
                    return true;
                }
            }
        }
        self.contacts.outside_allowed = true;
        self.contacts.reached_edge && self.test_square(slot, Square { cell: Some(CellId::OUTSIDE), ..own })
    }

    fn test_row(&mut self, slot: Slot, middle: Square, x: Fix, radius: Fix) -> bool {
        if self.test_square(slot, middle) {
            return true;
        }
        let within = Fix(x.0 & 0x1f_0000);
        let sides =
            [(-1, within - radius < HALF_CELL, x < CELL), (1, within + radius >= HALF_CELL, x >= MAP_SIZE - CELL)];
        for (columns, reaches, at_edge) in sides {
            if radius >= Fix::ZERO || reaches {
                self.contacts.reached_edge |= at_edge;
                if !at_edge && self.test_square(slot, self.neighbour(middle, columns, 0)) {
                    return true;
                }
            }
        }
        false
    }

    #[inline]
    fn neighbour(&self, square: Square, columns: i32, rows: i32) -> Square {
        let centre = square.centre + Vec3::pixels(32 * columns, 32 * rows, 0);
        let by_number = || square.cell?.offset(columns, rows);
        Square { cell: if self.contacts.mover_is_outside { Some(CellId::at(centre)) } else { by_number() }, centre }
    }

    #[inline]
    fn test_square(&mut self, slot: Slot, square: Square) -> bool {
        let Some(cell) = square.cell.filter(|cell| !cell.is_outside() || self.contacts.outside_allowed) else {
            return false;
        };
        if self.world.grid[cell].scenery() != 0 && !cell.is_outside() && self.test_scenery(slot, cell, square.centre) {
            return true;
        }
        // The mover is looked up once, since only a reaction changes it.
        let mut kept = None;
        self.any_in_cell(cell, |cx, other| {
            let own = *kept.get_or_insert_with(|| cx.world.placed(cx.program(), slot));
            let target = cx.world.placed(cx.program(), other);
            let can_touch = own.shape.sensitivity().mask & target.shape.sensitivity().layer != 0;
            if other == slot || !can_touch || are_plainly_apart(own, target) {
                return false;
            }
            kept = None;
            cx.hits(own, target) && cx.touch_object(slot, other)
        })
    }

    fn test_scenery(&mut self, slot: Slot, cell: CellId, centre: Vec3) -> bool {
        let number = self.world.grid[cell].scenery();
        let scenery = self.world.placed_scenery(self.program(), number, centre);
        self.hits(self.world.placed(self.program(), slot), scenery) && self.touch_scenery(slot, cell)
    }

    /// Tests one shape against another, and leaves the pair of parts that overlap for the reactions to look at.
    pub(crate) fn hits(&mut self, asker: Placed<Shape<'a>>, other: Placed<Shape<'a>>) -> bool {
        let hit = self.world.first_hit(asker, other);
        if hit.is_some() {
            self.contacts.latest = hit;
        }
        hit.is_some()
    }

    /// The latest pair of parts that overlapped.
    pub(crate) fn latest_hit(&self) -> Option<Hit<'a>> {
        self.contacts.latest
    }
}
