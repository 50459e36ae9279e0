//! The layout of a world's large arrays in a savestate, which docs/saves.md gives byte by byte.
//!
//! Every item has a fixed place, which keeps the difference between two states small. Numbers are little-endian.

use openrf_data::math::{Angle, Fix, Vec3};

use super::grid::{CELLS, FlagSites, JITTER_ENTRIES, MAX_FLAG_SITES};
use super::object::Link;
use super::{Body, Cell, CellId, Jitter, ObjectId, ObjectPose, POOL_SIZE, Team, World};

const CELL_SIZE: usize = 4;
const JITTER_SIZE: usize = 4;
const FLAG_SITES_SIZE: usize = 2 + 2 * MAX_FLAG_SITES;
const BODY_SIZE: usize = 40;
const POSE_SIZE: usize = 40;

impl World {
    pub const BULK_SIZE: usize = (CELLS + 1) * CELL_SIZE
        + JITTER_ENTRIES * JITTER_SIZE
        + 2 * FLAG_SITES_SIZE
        + POOL_SIZE * (BODY_SIZE + POSE_SIZE);

    /// # Panics
    /// If `bytes` is shorter than [`World::BULK_SIZE`].
    pub fn write_bulk(&self, mut bytes: &mut [u8]) {
        let grid = &self.grid.0;
        write(&mut bytes, &grid.cells);
        write(&mut bytes, &grid.jitter);
        write(&mut bytes, &grid.flag_sites);
        write(&mut bytes, &self.pool.bodies.0[..]);
        let poses = self.previous_poses.0.iter().zip(self.pool.bodies.0.iter());
        for ((&(id, pose), body), record) in poses.zip(bytes.as_chunks_mut().0) {
            // What moves steadily is then the same from one state to the next.
            (id, ObjectPose { position: pose.position - body.position, ..pose }).store(record);
        }
    }

    /// The result is untrusted until [`World::validate`] has passed it.
    ///
    /// # Panics
    /// If `bytes` is shorter than [`World::BULK_SIZE`].
    pub fn read_bulk(&mut self, mut bytes: &[u8]) {
        let grid = &mut self.grid.0;
        read(&mut bytes, &mut grid.cells);
        read(&mut bytes, &mut grid.jitter);
        read(&mut bytes, &mut grid.flag_sites);
        read(&mut bytes, &mut self.pool.bodies.0[..]);
        read(&mut bytes, &mut self.previous_poses.0);
        let poses = self.previous_poses.0.iter_mut().zip(self.pool.bodies.0.iter());
        poses.for_each(|((_, pose), body)| pose.position += body.position);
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
