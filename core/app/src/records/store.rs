//! This machine's records, between the game and the frontend's save RAM.
//!
//! A change is saved in the frame that makes it, so that no reset or exit can lose it. It is undone if the frontend
//! steps back over that frame.

use std::collections::VecDeque;

use openrf_text::{Message, message};

use super::history::{History, Moment};
use super::save_ram::{COPY_SIZE, Condition, advice, headers};
use super::{Change, SaveData, TableFull};
use crate::envelope::HEADER_SIZE;
use crate::maps::Listing;

/// How many changes can be undone.
const UNDO_DEPTH: usize = 32;

#[derive(Default)]
pub struct RecordStore {
    /// It goes on improving even while save RAM cannot be written.
    saved: SaveData,
    /// The game that was seen to start here and has not been counted since. It counts even if the ledger has its id,
    /// which happens when a game is played again from its start with the very same input.
    new_game: Option<u32>,
    /// Oldest first.
    undo: VecDeque<Undo>,
    history: History,
    /// Of save RAM, as it was last read or written.
    headers: Option<[Option<[u8; HEADER_SIZE]>; 2]>,
    is_bound: bool,
    is_unwritten: bool,
    revision: u32,
}

/// Things as they were before a change.
struct Undo {
    /// The frame that made the change.
    frame: u32,
    saved: SaveData,
    new_game: Option<u32>,
}

impl RecordStore {
    pub fn saved(&self) -> &SaveData {
        &self.saved
    }

    /// A number that is another whenever [`Self::saved`] may be.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    fn edit(&mut self) -> &mut SaveData {
        self.revision = self.revision.wrapping_add(1);
        &mut self.saved
    }

    /// Takes up save RAM if the frontend has filled or replaced it. Gives a message for the player, if there is one.
    pub fn read(&mut self, save_ram: &[u8]) -> Option<Message> {
        let present = Some(headers(save_ram));
        if std::mem::replace(&mut self.headers, present) == present {
            return None;
        }
        let (saved, condition) = match SaveData::examine(save_ram) {
            Ok(found) => found,
            Err(error) => return Some(advice(&error)),
        };
        *self.edit() = saved;
        self.undo.clear();
        self.is_bound = false;
        self.is_unwritten = condition != Condition::Sound;
        (condition == Condition::OneCopyDamaged).then(|| message!(SaveWasMended))
    }

    /// The error is a message for the player.
    pub fn write(&mut self, save_ram: &mut [u8]) -> Result<(), Message> {
        if std::mem::take(&mut self.is_unwritten) {
            self.saved.write_to(save_ram).map_err(|error| advice(&error))?;
            self.headers = Some(headers(save_ram));
        }
        Ok(())
    }

    /// Finds the maps of times that have only a name, once for each reading of save RAM.
    pub fn bind(&mut self, on_disc: &[Listing], own: &[Listing], is_retail: bool) {
        if !std::mem::replace(&mut self.is_bound, true) {
            let before = self.saved.records.clone();
            self.edit().records.bind(&on_disc.iter().chain(own), is_retail);
            if self.saved.records.require_room().is_err() {
                self.edit().records.clone_from(&before);
            }
            self.is_unwritten |= self.saved.records != before;
        }
    }

    pub fn note_frame(&mut self, moment: Moment) {
        self.history.note(moment);
    }

    pub fn note_new_game(&mut self, id: u32) {
        self.new_game = Some(id);
    }

    pub fn change(&mut self, frame: u32, change: Change) -> Result<(), TableFull> {
        let before = Undo { frame, saved: self.saved.clone(), new_game: self.new_game };
        if let Change::Duel { id, .. } = change {
            let is_new = self.new_game.take_if(|new| *new == id).is_some();
            if !is_new && self.saved.counted.contains(&id) {
                return Ok(());
            }
        }
        if let Err(full) = self.edit().apply(change).and_then(|()| self.saved.records.require_room()) {
            *self.edit() = before.saved;
            return Err(full);
        }
        if self.saved != before.saved {
            self.undo.push_back(before);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
            self.is_unwritten = true;
        }
        Ok(())
    }

    /// A step back of up to `reach` frames undoes what happened in them. After any other loaded state, all that is
    /// saved stands for good.
    pub fn note_loaded_state(&mut self, from: Moment, to: Moment, reach: u32) {
        if self.history.is_step_back(from, to, reach) {
            let first_undone = self.undo.partition_point(|undo| undo.frame <= to.frame);
            let undone = self.undo.drain(first_undone..).next();
            if let Some(undo) = undone {
                *self.edit() = undo.saved;
                self.new_game = undo.new_game;
                self.is_unwritten = true;
            }
        } else {
            self.settle();
        }
        self.history.note(to);
    }

    /// Nothing that is saved so far will be undone.
    pub fn settle(&mut self) {
        self.undo.clear();
    }

    /// Writes the records at the start of `room` if they fit and there are any.
    pub fn lend(&self, room: &mut [u8]) {
        let length = room.len().min(COPY_SIZE);
        if self.saved != SaveData::default() && self.saved.write_copy(&mut room[..length]).is_none() {
            room.fill(0);
        }
    }

    /// Takes what [`Self::lend`] wrote, only to paint it.
    pub fn borrow(&mut self, room: &[u8]) {
        if let Ok((saved, _)) = SaveData::from_copy(room) {
            *self.edit() = saved;
            self.settle();
        }
    }
}
