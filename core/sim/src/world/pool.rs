//! The object pool and its four ordered lists. Slot numbers choose art and behaviour, so every order here matters.

use std::ops::{Index, IndexMut};

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use openrf_data::Bounded;

use super::object::{Body, Link};
use crate::world::{Cell, Kind, Model, ObjectId, Slot};

pub const POOL_SIZE: usize = 512;
/// The slots in use are counted in such groups, so that a savestate's parts seldom move.
pub(super) const SLOT_GROUP: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Free,
    /// Updated in every step.
    Active,
    /// Seen and touched, but not updated.
    Inactive,
    /// As inactive, and destroyed to make room, oldest first, when the pool is full.
    Recycle,
}

impl List {
    pub(super) const ALL: [List; 4] = [List::Free, List::Active, List::Inactive, List::Recycle];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Ends {
    #[n(0)]
    pub front: Option<Slot>,
    #[n(1)]
    pub back: Option<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bodies(pub Box<[Body; POOL_SIZE]>);

impl Default for Bodies {
    fn default() -> Bodies {
        Bodies(bytemuck::zeroed_box())
    }
}

/// A slot that has never been touched is on the free list, between its neighbours by number.
pub(super) fn untouched_body(slot: usize) -> Body {
    let link = |slot: usize| Link((slot % POOL_SIZE) as u16);
    let unlinked = Body { id: ObjectId(slot as u32), ..bytemuck::Zeroable::zeroed() };
    if slot == 0 { unlinked } else { Body { previous: link(slot - 1), next: link(slot + 1), ..unlinked } }
}

/// The kind and the model in each slot. Only occupied slots are encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Occupants {
    slots: Vec<(Kind, Model)>,
    /// The slots from here on have never been touched. A freed slot is the next to be taken, so that is most of them.
    pub used: usize,
}

impl Default for Occupants {
    fn default() -> Occupants {
        Occupants { slots: vec![(Kind::Free, Model::None); POOL_SIZE], used: 0 }
    }
}

impl<C> Encode<C> for Occupants {
    fn encode<W: encode::Write>(
        &self,
        encoder: &mut Encoder<W>,
        context: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        encoder.begin_map()?;
        let used = self.slots[..self.used].iter().enumerate();
        for (slot, occupant) in used.filter(|(_, (kind, _))| !matches!(kind, Kind::Free)) {
            encoder.u16(slot as u16)?.encode_with(occupant, context)?;
        }
        encoder.end()?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Occupants {
    fn decode(decoder: &mut Decoder<'b>, context: &mut C) -> Result<Occupants, decode::Error> {
        let mut occupants = Occupants { used: POOL_SIZE, ..Occupants::default() };
        for entry in decoder.map_iter_with(context)? {
            let (slot, occupant): (Slot, _) = entry?;
            occupants.slots[slot.index()] = occupant;
        }
        Ok(occupants)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Pool {
    #[cbor(skip)]
    pub(super) bodies: Bodies,
    #[n(0)]
    pub(super) occupants: Occupants,
    #[n(1)]
    pub(super) ends: [Ends; 4],
    /// Waiting to be destroyed, newest last. Until then they go on colliding.
    #[n(2)]
    pub(crate) pending_destruction: Bounded<Slot, POOL_SIZE>,
    /// The next object to update; `None` between steps.
    #[cbor(skip)]
    pub(crate) cursor: Option<Slot>,
}

impl Default for Pool {
    fn default() -> Pool {
        let mut pool = Pool {
            bodies: Bodies::default(),
            occupants: Occupants::default(),
            ends: Default::default(),
            pending_destruction: Bounded::default(),
            cursor: None,
        };
        pool.bodies.0.iter_mut().enumerate().for_each(|(slot, body)| *body = untouched_body(slot));
        pool.ends[List::Free as usize] = Ends { front: Some(Slot(1)), back: Some(Slot(POOL_SIZE as u16 - 1)) };
        pool
    }
}

impl Pool {
    #[inline]
    pub fn kind(&self, slot: Slot) -> &Kind {
        &self.occupants.slots[slot.index()].0
    }

    #[inline]
    pub fn kind_mut(&mut self, slot: Slot) -> &mut Kind {
        &mut self.occupants.slots[slot.index()].0
    }

    #[inline]
    pub(crate) fn parts_mut(&mut self, slot: Slot) -> (&mut Body, &mut Kind) {
        (&mut self.bodies.0[slot.index()], &mut self.occupants.slots[slot.index()].0)
    }

    #[inline]
    pub fn model(&self, slot: Slot) -> Model {
        self.occupants.slots[slot.index()].1
    }

    #[inline]
    pub fn set_model(&mut self, slot: Slot, model: Model) {
        self.occupants.slots[slot.index()].1 = model;
    }

    #[inline]
    pub fn is_live(&self, slot: Slot) -> bool {
        !matches!(self.kind(slot), Kind::Free)
    }

    #[inline]
    pub fn is_on(&self, slot: Slot, list: List) -> bool {
        self[slot].list == list as u8
    }

    pub fn is_pending_destruction(&self, slot: Slot) -> bool {
        self.pending_destruction.contains(&slot)
    }

    /// The slot of a remembered object, if it still exists.
    #[inline]
    pub fn find(&self, id: Option<ObjectId>) -> Option<Slot> {
        id.map(ObjectId::slot).filter(|&slot| Some(self[slot].id) == id && self.is_live(slot))
    }

    #[inline]
    pub fn front(&self, list: List) -> Option<Slot> {
        self.ends[list as usize].front
    }

    #[inline]
    pub fn list(&self, list: List) -> impl Iterator<Item = Slot> {
        std::iter::successors(self.front(list), |&slot| self[slot].next.get())
    }

    /// Every object: the active list, then the inactive one, then the recycle one.
    #[inline]
    pub fn live(&self) -> impl Iterator<Item = Slot> {
        self.list(List::Active).chain(self.list(List::Inactive)).chain(self.list(List::Recycle))
    }

    /// Every slot that has held an object, and some more.
    #[inline]
    pub(crate) fn used_slots(&self) -> impl Iterator<Item = Slot> + use<> {
        (1..self.occupants.used as u16).map(Slot)
    }

    /// The objects of a cell, latest arrival first.
    #[inline]
    pub fn in_cell(&self, cell: Cell) -> impl Iterator<Item = Slot> {
        std::iter::successors(cell.first_object(), |&slot| self[slot].next_in_cell())
    }

    /// Queues an object to be destroyed once the present update is over.
    pub fn destroy_later(&mut self, slot: Slot) {
        if self.is_live(slot) && !self.is_pending_destruction(slot) {
            self.pending_destruction.push(slot);
        }
    }

    /// Stops updating an object, for good.
    pub fn park(&mut self, slot: Slot) {
        if self.is_on(slot, List::Active) {
            self.move_to_front(slot, List::Inactive);
        }
    }

    /// Makes remains the last to be destroyed to make room.
    pub fn refresh(&mut self, slot: Slot) {
        self.move_to_back(slot, List::Recycle);
    }

    /// Has an object updated straight after another.
    pub fn place_after(&mut self, slot: Slot, leader: Slot) {
        if slot != leader && self.is_on(leader, List::Active) && self.is_on(slot, List::Active) {
            self.remove(slot);
            self.insert(slot, List::Active, Some(leader));
        }
    }

    /// A shadow that loses its parent is destroyed.
    pub fn set_parent(&mut self, slot: Slot, parent: Option<Slot>) {
        let former = self[slot].parent();
        if parent == Some(slot) || parent == former {
            return;
        }
        self[slot].parent = parent.into();
        if former.is_some() && matches!(self.kind(slot), Kind::Shadow) {
            self.destroy_later(slot);
        }
    }

    pub(crate) fn move_to_front(&mut self, slot: Slot, list: List) {
        self.step_past(slot);
        self.remove(slot);
        self.insert(slot, list, None);
    }

    pub(crate) fn move_to_back(&mut self, slot: Slot, list: List) {
        self.step_past(slot);
        self.remove(slot);
        self.insert(slot, list, self.ends[list as usize].back);
    }

    pub(crate) fn step_past(&mut self, slot: Slot) {
        if self.cursor == Some(slot) {
            self.cursor = self[slot].next.get();
        }
    }

    fn remove(&mut self, slot: Slot) {
        let Body { list, previous, next, .. } = self[slot];
        self.join(list, previous.get(), next.get());
    }

    fn insert(&mut self, slot: Slot, list: List, after: Option<Slot>) {
        let next = after.map_or(self.front(list), |after| self[after].next.get());
        self[slot].list = list as u8;
        self.join(list as u8, after, Some(slot));
        self.join(list as u8, Some(slot), next);
    }

    /// Makes two slots neighbours, where `None` is the list's end.
    fn join(&mut self, list: u8, first: Option<Slot>, second: Option<Slot>) {
        let last = [first, second].map(|slot| slot.map_or(0, Slot::index)).into_iter().fold(0, usize::max);
        self.occupants.used = self.occupants.used.max((last + 1).next_multiple_of(SLOT_GROUP));
        match first {
            Some(first) => self[first].next = Link::from(second),
            None => self.ends[usize::from(list)].front = second,
        }
        match second {
            Some(second) => self[second].previous = Link::from(first),
            None => self.ends[usize::from(list)].back = first,
        }
    }
}

impl Index<Slot> for Pool {
    type Output = Body;
    #[inline]
    fn index(&self, slot: Slot) -> &Body {
        &self.bodies.0[slot.index()]
    }
}

impl IndexMut<Slot> for Pool {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.bodies.0[slot.index()]
    }
}
