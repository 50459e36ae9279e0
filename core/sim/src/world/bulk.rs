//! The layout of a world's large arrays in a savestate, which docs/saves.md gives byte by byte.
//!
//! Every item keeps its place, which keeps the difference between two states small. Numbers are little-endian.

use openrf_data::math::{Angle, Fix, Vec3};

use super::grid::{CELLS, FlagSites, JITTER_ENTRIES, MAX_FLAG_SITES};
use super::object::Link;
use super::pool::{SLOT_GROUP, untouched_body};
use super::stretches::{STRETCH, Stretches};
use super::validate::require;
use super::{Body, Cell, CellId, InvalidWorld, Jitter, ObjectId, ObjectPose, POOL_SIZE, Team, World};

const CELL_SIZE: usize = 4;
const JITTER_SIZE: usize = 4;
const FLAG_SITES_SIZE: usize = 2 + 2 * MAX_FLAG_SITES;
const BODY_SIZE: usize = 40;
const POSE_SIZE: usize = 40;

const SLOT_SIZE: usize = BODY_SIZE + POSE_SIZE;
const STRETCH_SIZE: usize = 2 + STRETCH * CELL_SIZE;
/// Two counts, the background, the cell beyond the map, the jitter and the flag sites.
const HEAD_SIZE: usize = 2 * 2 + 2 * CELL_SIZE + JITTER_ENTRIES * JITTER_SIZE + 2 * FLAG_SITES_SIZE;
/// Room for stretches comes in such groups, so that what follows them seldom moves.
const STRETCH_GROUP: usize = 32;

fn size(slots: usize, stretches: usize) -> usize {
    HEAD_SIZE + slots * SLOT_SIZE + stretches.next_multiple_of(STRETCH_GROUP) * STRETCH_SIZE
}

impl World {
    /// Slots and stretches of the map that have never been touched are left out.
    pub fn bulk_size(&self) -> usize {
        size(self.pool.occupants.used, self.grid.stretches.numbers().len())
    }

    /// # Panics
    /// If `bytes` is not [`World::bulk_size`] long.
    pub fn write_bulk(&self, mut bytes: &mut [u8]) {
        let (grid, stretches) = (&self.grid.arrays, &self.grid.stretches);
        let bodies = &self.pool.bodies.0[..self.pool.occupants.used];
        write(&mut bytes, &[bodies.len() as u16, stretches.numbers().len() as u16]);
        write(&mut bytes, &[stretches.background, grid.cells[CELLS]]);
        write(&mut bytes, &grid.jitter);
        write(&mut bytes, &grid.flag_sites);
        write(&mut bytes, bodies);
        for (&(id, pose), body) in self.previous_poses.0.iter().zip(bodies) {
            // What moves steadily is then the same from one state to the next.
            write(&mut bytes, &[(id, ObjectPose { position: pose.position - body.position, ..pose })]);
        }
        for &number in stretches.numbers() {
            let cells: [Cell; STRETCH] = grid.cells.as_chunks().0[usize::from(number)];
            write(&mut bytes, &[number]);
            write(&mut bytes, &cells);
        }
        bytes.fill(0);
    }

    /// What [`World::write_bulk`] writes.
    pub fn bulk(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.bulk_size()];
        self.write_bulk(&mut bytes);
        bytes
    }

    /// The result is untrusted until [`World::validate`] has passed it.
    pub fn read_bulk(&mut self, mut bytes: &[u8]) -> Result<(), InvalidWorld> {
        let whole_size = bytes.len();
        require(whole_size >= HEAD_SIZE, InvalidWorld::Size)?;
        let [used, listed] = take::<_, u16, _>(&mut bytes).map(usize::from);
        let fits = used <= POOL_SIZE && used.is_multiple_of(SLOT_GROUP) && whole_size == size(used, listed);
        require(fits, InvalidWorld::Size)?;

        let (grid, [background, outside]) = (&mut self.grid.arrays, take(&mut bytes));
        grid.cells.fill(background);
        grid.cells[CELLS] = outside;
        read(&mut bytes, &mut grid.jitter);
        read(&mut bytes, &mut grid.flag_sites);

        self.pool.occupants.used = used;
        let ((bodies, other_bodies), (poses, other_poses)) =
            (self.pool.bodies.0.split_at_mut(used), self.previous_poses.0.split_at_mut(used));
        read(&mut bytes, bodies);
        read(&mut bytes, poses);
        poses.iter_mut().zip(bodies).for_each(|((_, pose), body)| pose.position += body.position);
        other_bodies.iter_mut().zip(used..).for_each(|(body, slot)| *body = untouched_body(slot));
        other_poses.fill(Default::default());

        *self.grid.stretches = Stretches::none(background);
        for _ in 0..listed {
            let [number] = take::<_, u16, _>(&mut bytes).map(usize::from);
            require(self.grid.stretches.add(number), InvalidWorld::Stretches)?;
            grid.cells.as_chunks_mut::<STRETCH>().0[number] = take(&mut bytes);
        }
        Ok(())
    }
}

/// A value that is stored in `N` bytes.
trait Record<const N: usize> {
    fn store(&self, bytes: &mut [u8; N]);
    fn load(bytes: &[u8; N]) -> Self;
}

/// Stores the items at the start of `bytes`, and moves past them.
#[inline]
fn write<const N: usize, T: Record<N>>(bytes: &mut &mut [u8], items: &[T]) {
    let room = bytes.split_off_mut(..N * items.len()).expect("the caller gives room for every record");
    for (item, record) in items.iter().zip(room.as_chunks_mut().0) {
        item.store(record);
    }
}

/// Loads the items from the start of `bytes`, and moves past them.
#[inline]
fn read<const N: usize, T: Record<N>>(bytes: &mut &[u8], items: &mut [T]) {
    let records = bytes.split_off(..N * items.len()).expect("the caller gives every record");
    for (item, record) in items.iter_mut().zip(records.as_chunks().0) {
        *item = T::load(record);
    }
}

#[inline]
fn take<const N: usize, T: Record<N> + Copy + Default, const COUNT: usize>(bytes: &mut &[u8]) -> [T; COUNT] {
    let mut items = [T::default(); COUNT];
    read(bytes, &mut items);
    items
}

macro_rules! integer_records {
    ($($integer:ty: $size:literal),*) => {$(
        impl Record<$size> for $integer {
            #[inline]
            fn store(&self, bytes: &mut [u8; $size]) {
                *bytes = self.to_le_bytes();
            }

            #[inline]
            fn load(bytes: &[u8; $size]) -> Self {
                Self::from_le_bytes(*bytes)
            }
        }
    )*};
}
integer_records!(u8: 1, u16: 2, u32: 4, i32: 4);

impl Record<CELL_SIZE> for Cell {
    #[inline]
    fn store(&self, bytes: &mut [u8; CELL_SIZE]) {
        self.0.store(bytes);
    }

    #[inline]
    fn load(bytes: &[u8; CELL_SIZE]) -> Cell {
        Cell(u32::load(bytes))
    }
}

impl Record<JITTER_SIZE> for Jitter {
    #[inline]
    fn store(&self, bytes: &mut [u8; JITTER_SIZE]) {
        *bytes = [self.dx.cast_unsigned(), self.dy.cast_unsigned(), self.spare, self.variety];
    }

    #[inline]
    fn load(&[dx, dy, spare, variety]: &[u8; JITTER_SIZE]) -> Jitter {
        Jitter { dx: dx.cast_signed(), dy: dy.cast_signed(), spare, variety }
    }
}

impl Record<FLAG_SITES_SIZE> for FlagSites {
    fn store(&self, bytes: &mut [u8; FLAG_SITES_SIZE]) {
        let bytes = &mut &mut bytes[..];
        write(bytes, &[self.count]);
        write(bytes, &self.cells.map(|cell| cell.0));
    }

    fn load(bytes: &[u8; FLAG_SITES_SIZE]) -> FlagSites {
        let bytes = &mut &bytes[..];
        let [count] = take(bytes);
        FlagSites { count, cells: take(bytes).map(CellId) }
    }
}

impl Record<BODY_SIZE> for Body {
    #[inline]
    fn store(&self, bytes: &mut [u8; BODY_SIZE]) {
        let Body { id, position, heading, speed, bias, team, list, cell, next_in_cell, parent, previous, next } = *self;
        let bytes = &mut &mut bytes[..];
        write(bytes, &[id.0]);
        write(bytes, &[position.x.0, position.y.0, position.z.0, heading.0, speed.0, bias.0]);
        write(bytes, &[team.0, list]);
        write(bytes, &[cell, next_in_cell.0, parent.0, previous.0, next.0]);
    }

    #[inline]
    fn load(bytes: &[u8; BODY_SIZE]) -> Body {
        let bytes = &mut &bytes[..];
        let [id] = take(bytes);
        let [x, y, z, heading, speed, bias] = take(bytes);
        let [team, list] = take(bytes);
        let [cell, next_in_cell, parent, previous, next] = take(bytes);
        Body {
            id: ObjectId(id),
            position: Vec3::new(Fix(x), Fix(y), Fix(z)),
            heading: Angle(heading),
            speed: Fix(speed),
            bias: Fix(bias),
            team: Team(team),
            list,
            cell,
            next_in_cell: Link(next_in_cell),
            parent: Link(parent),
            previous: Link(previous),
            next: Link(next),
        }
    }
}

impl Record<POSE_SIZE> for (ObjectId, ObjectPose) {
    #[inline]
    fn store(&self, bytes: &mut [u8; POSE_SIZE]) {
        let (id, ObjectPose { position: Vec3 { x, y, z }, heading, pitch, roll, turn, elevation, extension }) = *self;
        let bytes = &mut &mut bytes[..];
        write(bytes, &[id.0]);
        write(bytes, &[x.0, y.0, z.0, heading.0, pitch.0, roll.0, turn.0, elevation.0, extension.0]);
    }

    #[inline]
    fn load(bytes: &[u8; POSE_SIZE]) -> (ObjectId, ObjectPose) {
        let bytes = &mut &bytes[..];
        let [id] = take(bytes);
        let [x, y, z, heading, pitch, roll, turn, elevation, extension] = take(bytes);
        let pose = ObjectPose {
            position: Vec3::new(Fix(x), Fix(y), Fix(z)),
            heading: Angle(heading),
            pitch: Angle(pitch),
            roll: Angle(roll),
            turn: Angle(turn),
            elevation: Angle(elevation),
            extension: Fix(extension),
        };
        (ObjectId(id), pose)
    }
}
