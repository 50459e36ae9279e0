//! What made a state. Netplay peers that differ in any of it drift apart, and RetroArch does not say so.

use minicbor::{Decode, Encode};
use openrf_data::GameData;
use openrf_data::edition::Build;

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
    /// A checksum of each of [`PARTS`], where that is known.
    #[n(3)]
    pub content: Option<[u32; 3]>,
}

const PARTS: [&str; 3] = ["another program", "other maps", "other sounds or movies"];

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
    pub fn difference_from_host(&self, host: &Self) -> Option<String> {
        let name = |Self { release: [major, minor, patch], revision, .. }: &Self| {
            format!("{major}.{minor}.{patch} (revision {revision})")
        };
        let [ours, theirs] = [self, host].map(|origin| (origin.release, origin.revision));
        if ours != theirs {
            let older = if ours < theirs { "You have" } else { "The host has" };
            let (host, guest) = (name(host), name(self));
            return Some(format!(
                "Netplay will drift: the host runs OpenRF {host} and you run {guest}. {older} the older one, and should update."
            ));
        }
        let (ours, theirs) = self.content.zip(host.content)?;
        let different: Vec<_> =
            (0..PARTS.len()).filter(|&part| ours[part] != theirs[part]).map(|part| PARTS[part]).collect();
        (!different.is_empty()).then(|| {
            format!(
                "Netplay will drift: the host's disc has {} than yours. Load the same disc.",
                different.join(" and ")
            )
        })
    }
}
