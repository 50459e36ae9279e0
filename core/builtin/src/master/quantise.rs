//! Vector quantisation for Cinepak's codebooks.
//!
//! The group with the most error is cut in two along its widest axis, again and again. A vector keeps the group that it
//! lands in, which saves the search for a nearest entry that makes other encoders slow.

use std::collections::BinaryHeap;

/// Four luma values, then blue and red less luma. At that scale an error in any of them is about equally visible.
pub(super) type Vector = [i32; AXES];

const AXES: usize = 6;
const CODEBOOK_SIZE: usize = 256;

pub(super) struct Codebook {
    pub entries: Vec<Vector>,
    /// The entry that stands for each of the vectors given.
    pub indices: Vec<u8>,
}

/// Stops early once no entry would remove more squared error than `worth`.
pub(super) fn quantise(vectors: &[Vector], worth: i64) -> Codebook {
    let (mut members, member_of) = distinct(vectors);
    let mut groups = BinaryHeap::new();
    if !members.is_empty() {
        groups.push(Group::new(0, members.len(), Moments::of(&members)));
    }
    while groups.len() < CODEBOOK_SIZE && groups.peek().is_some_and(|group| group.spread > worth) {
        let halves = groups.pop().map(|group| group.split(&mut members));
        groups.extend(halves.into_iter().flatten());
    }

    let groups = groups.into_sorted_vec();
    let mut index_of = vec![0; members.len()];
    for (index, group) in groups.iter().enumerate() {
        members[group.start..group.end].iter().for_each(|member| index_of[member.id] = index as u8);
    }
    Codebook {
        entries: groups.iter().map(|group| group.moments.mean()).collect(),
        indices: member_of.iter().map(|&id| index_of[id]).collect(),
    }
}

#[derive(Clone, Copy)]
struct Member {
    vector: Vector,
    count: i64,
    id: usize,
}

/// Drawn pictures repeat themselves, so merging equal vectors saves most of the work.
fn distinct(vectors: &[Vector]) -> (Vec<Member>, Vec<usize>) {
    const SLOT_BITS: u32 = 13;
    let mut members: Vec<Member> = Vec::new();
    let mut recent = vec![u32::MAX; 1 << SLOT_BITS];
    let mut member_of = Vec::with_capacity(vectors.len());
    for &vector in vectors {
        let [a, b, c, d, u, v] = vector;
        let key = (a ^ b << 8 ^ c << 16 ^ d << 24 ^ u << 4 ^ v << 19) as u32;
        let slot = &mut recent[(key.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize];
        match members.get_mut(*slot as usize) {
            Some(member) if member.vector == vector => member.count += 1,
            _ => {
                *slot = members.len() as u32;
                members.push(Member { vector, count: 1, id: members.len() });
            }
        }
        member_of.push(*slot as usize);
    }
    (members, member_of)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Moments {
    count: i64,
    sums: [i64; AXES],
    squares: [i64; AXES],
}

impl Moments {
    fn of(members: &[Member]) -> Self {
        let mut moments = Self::default();
        for member in members {
            moments.count += member.count;
            let mut add = |axis: usize| {
                let value = i64::from(member.vector[axis]);
                moments.sums[axis] += value * member.count;
                moments.squares[axis] += value * value * member.count;
            };
            // Build scripts are compiled without loop unrolling, and this is where the time goes.
            (_, _, _, _, _, _) = (add(0), add(1), add(2), add(3), add(4), add(5));
        }
        moments
    }

    fn without(mut self, part: &Self) -> Self {
        self.count -= part.count;
        for axis in 0..AXES {
            self.sums[axis] -= part.sums[axis];
            self.squares[axis] -= part.squares[axis];
        }
        self
    }

    fn mean(&self) -> Vector {
        self.sums.map(|sum| (2 * sum + self.count).div_euclid(2 * self.count) as i32)
    }

    /// The squared error along one axis, which is 0 only if all members agree on it.
    fn spread(&self, axis: usize) -> i64 {
        self.squares[axis] - self.sums[axis] * self.sums[axis] / self.count
    }
}

/// A stretch of the members. Groups are ordered by their spread along the widest axis.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    spread: i64,
    start: usize,
    end: usize,
    axis: usize,
    moments: Moments,
}

impl Group {
    fn new(start: usize, end: usize, moments: Moments) -> Self {
        let (spread, axis) = (0..AXES).map(|axis| (moments.spread(axis), axis)).fold((0, 0), Ord::max);
        Self { spread, start, end, axis, moments }
    }

    fn split(self, members: &mut [Member]) -> [Self; 2] {
        let mean = self.moments.sums[self.axis].div_euclid(self.moments.count) as i32;
        let mut middle = self.start;
        for at in self.start..self.end {
            if members[at].vector[self.axis] <= mean {
                members.swap(at, middle);
                middle += 1;
            }
        }
        let low = Moments::of(&members[self.start..middle]);
        [Self::new(self.start, middle, low), Self::new(middle, self.end, self.moments.without(&low))]
    }
}
