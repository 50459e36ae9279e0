//! This machine's own records, between the state and the frontend's save RAM.

use super::{Change, Records, SaveData, TableFull};

#[derive(Default)]
pub struct Keeper {
    /// What power-on and reset start from. It goes on improving even while save RAM is unusable.
    pub saved: SaveData,
    unwritten: bool,
}

impl Keeper {
    /// The error is a message for the player.
    pub fn read(&mut self, save_ram: &[u8]) -> Result<(), String> {
        parse(save_ram).map(|saved| self.saved = saved)
    }

    pub fn note(&mut self, change: &Change, state: &Records) -> Result<(), TableFull> {
        let before = self.saved.clone();
        let result = self.saved.apply(change, state);
        self.unwritten |= self.saved != before;
        result
    }

    /// Save RAM is read again first, because the frontend may have replaced it.
    pub fn write(&mut self, save_ram: &mut [u8], key: [u8; 8]) -> Result<(), String> {
        if !std::mem::take(&mut self.unwritten) {
            return Ok(());
        }
        let present = parse(save_ram)?;
        self.saved.records.merge(&present.records).map_err(|full| format!("Not saved: {full}."))?;
        save_ram.copy_from_slice(&self.saved.to_bytes(key));
        Ok(())
    }
}

fn parse(save_ram: &[u8]) -> Result<SaveData, String> {
    SaveData::parse(save_ram).map_err(|cause| {
        format!(
            "The save file cannot be used: {cause}. It is left as it is, and nothing is saved until you move it away."
        )
    })
}
