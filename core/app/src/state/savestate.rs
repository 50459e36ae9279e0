//! The layout of a savestate, which docs/saves.md describes.

use std::fmt::Display;

use miniz_oxide::{deflate, inflate};
use openrf_data::GameData;
use openrf_data::edition::Build;
use openrf_sim::World;

use super::{Cached, Library, Session, State};
use crate::envelope::{Envelope, EnvelopeError, cbor, copy};

const ENVELOPE: Envelope = Envelope { magic: *b"OpenRFst", version: 1 };

/// The size of every savestate.
pub const STATE_SIZE: usize = 256 << 10;

/// Room for a state with every list at its cap and every number at its widest, before it is deflated.
const UNPACKED_SIZE: usize = 2 * STATE_SIZE;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("The savestate cannot be loaded: {0}.")]
    Envelope(#[from] EnvelopeError),
    #[error("The savestate cannot be loaded: it is from {saved}, and this is {loaded}.")]
    OtherEdition { saved: Build, loaded: Build },
    #[error("The savestate cannot be loaded: its contents make no sense ({0}).")]
    Nonsense(String),
    #[error("The game cannot be saved in {0} bytes.")]
    NoRoom(usize),
}

fn nonsense(cause: impl Display) -> StateError {
    StateError::Nonsense(cause.to_string())
}

impl State {
    pub fn save(&self, data: &GameData, buffer: &mut [u8]) -> Result<(), StateError> {
        let no_room = StateError::NoRoom(buffer.len());
        let saved = buffer.split_at_mut_checked(STATE_SIZE).and_then(|(buffer, surplus)| {
            surplus.fill(0);
            self.seal(data, buffer).or_else(|| self.seal_packed(data, buffer))
        });
        saved.ok_or(no_room)
    }

    fn seal(&self, data: &GameData, buffer: &mut [u8]) -> Option<()> {
        let bulk = |room: &mut [u8]| {
            self.world.write_bulk(room.get_mut(..World::BULK_SIZE)?);
            Some(World::BULK_SIZE)
        };
        let live = cbor((data.edition.build.number(), &self.session, &self.world));
        ENVELOPE.seal(buffer, [&bulk, &copy(self.library.bytes()), &live])
    }

    /// Slow, and bad for rewind's deltas, but needed only when nearly everything is full at once.
    fn seal_packed(&self, data: &GameData, buffer: &mut [u8]) -> Option<()> {
        let mut plain = vec![0; UNPACKED_SIZE];
        self.seal(data, &mut plain)?;
        ENVELOPE.seal(buffer, [&copy(&[]), &copy(&[]), &copy(&deflate::compress_to_vec(&plain, 6))])
    }

    /// Changes nothing unless all is well.
    pub fn load(&mut self, data: &GameData, bytes: &[u8]) -> Result<(), StateError> {
        match ENVELOPE.open(bytes)? {
            _ if bytes.len() < STATE_SIZE => Err(EnvelopeError::Truncated.into()),
            [[], [], packed] => {
                let plain = inflate::decompress_to_vec_with_limit(packed, UNPACKED_SIZE).map_err(nonsense)?;
                self.load_parts(data, ENVELOPE.open(&plain)?)
            }
            parts => self.load_parts(data, parts),
        }
    }

    fn load_parts(&mut self, data: &GameData, [bulk, library, live]: [&[u8]; 3]) -> Result<(), StateError> {
        let mut live = minicbor::Decoder::new(live);
        let saved = Build::from_number(live.array().and_then(|_| live.u32()).map_err(nonsense)?);
        if saved != data.edition.build {
            return Err(StateError::OtherEdition { saved, loaded: data.edition.build });
        }
        let session: Session = live.decode().map_err(nonsense)?;
        session.audio.validate().map_err(nonsense)?;

        if bulk.len() != World::BULK_SIZE {
            return Err(nonsense("the battlefield has the wrong size"));
        }
        let mut world: World = live.decode().map_err(nonsense)?;
        world.read_bulk(bulk);
        world.validate().map_err(nonsense)?;

        if library != self.library.bytes() {
            let library: Library = minicbor::decode(library).map_err(nonsense)?;
            if !(library.records.fits() && library.shelf.fits()) {
                return Err(nonsense("it has too many records or maps"));
            }
            self.library = Cached::new(library);
        }
        (self.session, self.world) = (session, world);
        Ok(())
    }
}
