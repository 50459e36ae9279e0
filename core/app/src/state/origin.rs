//! What made a state. Netplay peers that differ in any of it drift apart, and RetroArch does not say so.

use std::cmp::Ordering;

use minicbor::{Decode, Encode};
use openrf_data::GameData;
use openrf_data::edition::Build;
use openrf_text::{Message, message};

use crate::maps::MapList;
use crate::state::encoded;

/// Raise it whenever the same state and input come to give another state.
const SIMULATION_REVISION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Origin {
    /// See [`Build::number`].
    #[n(0)]
    pub edition: u32,
    /// Major, minor and patch.
    #[n(1)]
    pub release: [u16; 3],
    #[n(2)]
    pub revision: u32,
    /// A checksum of the program, of the maps, and of the lengths of sounds and movies, where that is known.
    #[n(3)]
    pub content: Option<[u32; 3]>,
}

impl Origin {
    pub fn of(data: &GameData, maps: &MapList) -> Self {
        let version =
            [env!("CARGO_PKG_VERSION_MAJOR"), env!("CARGO_PKG_VERSION_MINOR"), env!("CARGO_PKG_VERSION_PATCH")];
        let keys: Vec<_> = maps.on_disc().iter().map(|listing| listing.key).collect();
        // The game waits for sounds and movies to end, so their lengths steer it.
        // They are taken from memory, since the origin is in the state and a failed read must not change that.
        let effects = data.samples.iter().map(|sample| Some(sample.as_ref()?.data.len() as u64));
        let music = [&data.score, &data.drums].map(|file| Some(u64::from(file.as_ref()?.length)));
        let movies = data.movie_paths().map(|path| Some(data.movie(path).ok()?.sound_length()));
        let lengths: Vec<_> = effects.chain(music).chain(movies).collect();
        Self {
            edition: data.edition.build.number(),
            release: version.map(|number| number.parse().expect("a version is made of small numbers")),
            revision: SIMULATION_REVISION,
            content: Some([data.edition.crc32, crc32fast::hash(&encoded(&keys)), crc32fast::hash(&encoded(&lengths))]),
        }
    }

    pub fn build(&self) -> Build {
        Build::from_number(self.edition)
    }

    /// What a netplay guest is told if the host's state has this other origin.
    pub fn difference_from_host(&self, host: &Self) -> Option<Message> {
        let name = |Self { release: [major, minor, patch], revision, .. }: &Self| {
            message!(Release, version = format!("{major}.{minor}.{patch}"), revision)
        };
        let difference = match (self.release, self.revision).cmp(&(host.release, host.revision)) {
            Ordering::Less => message!(GuestIsOlder),
            Ordering::Greater => message!(HostIsOlder),
            Ordering::Equal => {
                let (ours, theirs) = self.content.zip(host.content)?;
                let differences =
                    [message!(HostHasOtherProgram), message!(HostHasOtherMaps), message!(HostHasOtherSounds)];
                return differences
                    .into_iter()
                    .zip(ours.iter().zip(theirs))
                    .find_map(|(message, (&ours, theirs))| (ours != theirs).then_some(message));
            }
        };
        Some(difference.with("host", name(host)).with("guest", name(self)))
    }
}
