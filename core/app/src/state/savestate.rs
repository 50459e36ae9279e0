//! The layout of a savestate, which docs/saves.md describes.

use std::fmt::Display;

use miniz_oxide::{deflate, inflate};
use openrf_data::GameData;
use openrf_data::edition::Build;
use openrf_sim::World;
use openrf_text::{Message, message};

use super::{Cached, Origin, Session, State, format_1};
use crate::envelope::{Envelope, EnvelopeError, HEADER_SIZE, cbor, copy};
use crate::maps::{CarriedMaps, Listing, MapList};

const ENVELOPE: Envelope = Envelope { magic: *b"OpenRFst", version: 2 };

/// The size of every savestate.
pub const STATE_SIZE: usize = 256 << 10;

/// Room for a state with every list at its cap and every number at its widest, before it is deflated.
const UNPACKED_SIZE: usize = 2 * STATE_SIZE;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self))]
pub enum StateError {
    Envelope(#[from] EnvelopeError),
    OtherEdition { saved: Build, loaded: Build },
    Nonsense(String),
    NoRoom(usize),
}

impl From<&StateError> for Message {
    fn from(error: &StateError) -> Self {
        match error {
            StateError::Envelope(cause) => message!(StateNotLoaded).with("cause", cause),
            StateError::OtherEdition { saved, loaded } => {
                message!(StateFromOtherEdition).with("saved", saved).with("loaded", loaded)
            }
            StateError::Nonsense(cause) => message!(StateMakesNoSense, cause),
            StateError::NoRoom(size) => message!(NoRoomForState, size),
        }
    }
}

pub(super) fn nonsense(cause: impl Display) -> StateError {
    StateError::Nonsense(cause.to_string())
}

/// What a state is loaded into.
pub struct LoadTarget<'a> {
    pub data: &'a GameData,
    pub origin: Origin,
    pub maps: &'a MapList,
    pub own_maps: &'a [Listing],
}

pub struct Loaded<'a> {
    pub origin: Origin,
    /// What follows the state in its buffer.
    pub rest: &'a [u8],
}

impl State {
    /// Gives the end of `buffer`, which the state leaves as zeros.
    pub fn save<'a>(&self, origin: Origin, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StateError> {
        let no_room = StateError::NoRoom(buffer.len());
        let saved = buffer.split_at_mut_checked(STATE_SIZE).and_then(|(buffer, surplus)| {
            surplus.fill(0);
            let length = self.seal(origin, buffer).or_else(|| self.seal_packed(origin, buffer))?;
            Some(&mut buffer[length..])
        });
        saved.ok_or(no_room)
    }

    fn seal(&self, origin: Origin, buffer: &mut [u8]) -> Option<usize> {
        let bulk = |room: &mut [u8]| {
            self.world.write_bulk(room.get_mut(..self.world.bulk_size())?);
            Some(self.world.bulk_size())
        };
        ENVELOPE.seal(buffer, [&bulk, &copy(self.own_maps.bytes()), &cbor((origin, &self.session, &self.world))])
    }

    /// Slow, and bad for rewind's deltas, but needed only when nearly everything is full at once.
    fn seal_packed(&self, origin: Origin, buffer: &mut [u8]) -> Option<usize> {
        let mut plain = vec![0; UNPACKED_SIZE];
        self.seal(origin, &mut plain)?;
        ENVELOPE.seal(buffer, [&copy(&[]), &copy(&[]), &copy(&deflate::compress_to_vec(&plain, 6))])
    }

    /// Changes nothing unless all is well.
    pub fn load<'a>(&mut self, target: &LoadTarget, bytes: &'a [u8]) -> Result<Loaded<'a>, StateError> {
        let (version, parts) = ENVELOPE.open(bytes)?;
        let origin = match parts {
            _ if bytes.len() < STATE_SIZE => Err(EnvelopeError::Truncated.into()),
            [[], [], packed] => {
                let plain = inflate::decompress_to_vec_with_limit(packed, UNPACKED_SIZE).map_err(nonsense)?;
                let (version, parts) = ENVELOPE.open(&plain)?;
                self.load_parts(target, version, parts)
            }
            _ => self.load_parts(target, version, parts),
        }?;
        Ok(Loaded { origin, rest: &bytes[HEADER_SIZE + parts.iter().map(|part| part.len()).sum::<usize>()..] })
    }

    fn load_parts(&mut self, target: &LoadTarget, version: u32, parts: [&[u8]; 3]) -> Result<Origin, StateError> {
        let (origin, session, world, own_maps): (Origin, Session, World, Option<CarriedMaps>) = if version == 1 {
            let (origin, session, world, own_maps) = format_1::convert(parts, target)?;
            (origin, session, world, Some(own_maps))
        } else {
            let [bulk, own_maps, live] = parts;
            let (origin, session, mut world): (_, _, World) = minicbor::decode(live).map_err(nonsense)?;
            world.read_bulk(bulk).map_err(nonsense)?;
            // A rollback loads the same maps again and again.
            let own_maps = (own_maps != self.own_maps.bytes()).then(|| minicbor::decode(own_maps).map_err(nonsense));
            (origin, session, world, own_maps.transpose()?)
        };
        if origin.edition != target.origin.edition {
            return Err(StateError::OtherEdition { saved: origin.build(), loaded: target.origin.build() });
        }
        session.audio.validate().map_err(nonsense)?;
        world.validate().map_err(nonsense)?;
        if let Some(own_maps) = own_maps {
            own_maps.unpack().ok_or_else(|| nonsense("its maps are broken or too many"))?;
            self.own_maps = Cached::new(own_maps);
        }
        self.session = session;
        self.world = world;
        Ok(origin)
    }
}
