//! One started sound: where it comes from, and how well each ear hears it.

use minicbor::{Decode, Encode};
use openrf_data::GameData;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::sound::{PitchHook, SoundId};

use super::player::Voice;
use super::{event_of, sample_of};
use crate::stage::{Listener, Stage};

/// In pixels: nothing is heard from this far away.
const EARSHOT: i32 = 424;
/// In pixels: the stretch before that, over which a sound dies away.
const FALLOFF: i32 = 384;
/// With one player, each ear is this far to the side of the camera.
const EAR_OFFSET: Fix = Fix::from_int(10);
const ROTOR_AT_REST: i32 = 2621;

/// Names one started sound. Using it after the sound has ended does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Handle(#[n(0)] pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Instance {
    #[n(0)]
    pub handle: Handle,
    #[n(1)]
    pub sound: SoundId,
    #[n(2)]
    pub priority: u8,
    /// After this tick the priority drops.
    #[n(3)]
    pub(super) deadline: u32,
    /// Left and right, 16.16.
    #[n(4)]
    pub gains: [i32; 2],
    #[n(5)]
    pub voice: Option<Voice>,
    #[n(6)]
    pub owner: Option<u16>,
    /// Where the owner was when it was released.
    #[n(7)]
    pub(super) orphaned_at: Option<Vec3>,
    #[n(8)]
    pub(super) looping: bool,
    /// How many of the stage's hum sources it follows.
    #[n(9)]
    pub(super) hum_sources: u8,
}

/// The left and right listeners. With two players, each hears their own surroundings in one speaker.
pub(super) struct Ears([(usize, Listener); 2]);

impl Ears {
    pub fn new(stage: &impl Stage, two_players: bool) -> Self {
        Self(if two_players {
            [0, 1].map(|view| (view, stage.listener(view)))
        } else {
            [-EAR_OFFSET, EAR_OFFSET].map(|offset| {
                let mut ear = stage.listener(0);
                ear.position.x += offset;
                (0, ear)
            })
        })
    }

    fn hear(&self, source_for_view: impl Fn(usize) -> Vec3) -> [i32; 2] {
        self.0.map(|(view, ear)| hear(ear, source_for_view(view)))
    }
}

fn hear(ear: Listener, source: Vec3) -> i32 {
    if ear.gain.0 < 1 {
        return 0;
    }
    let square = |a: Fix, b: Fix| (a - b).int().pow(2) as u32;
    let at = ear.position;
    // The original reads the distance as a signed word, so a sound from over 32767 pixels away is at full volume.
    let distance = (square(at.x, source.x) + square(at.y, source.y) + square(at.z, source.z)).isqrt() as i16;
    let gain = ((EARSHOT - i32::from(distance)).clamp(0, FALLOFF) << 16) / FALLOFF;
    (Fix(gain) * ear.gain.min(Fix::ONE)).0
}

impl Instance {
    /// Ages the priority and works out the gains afresh.
    pub(super) fn refresh(&mut self, data: &GameData, stage: &impl Stage, ears: &Ears, now: u32) {
        let event = event_of(data, self.sound);
        if self.deadline < now {
            self.priority = event.later_priority;
        }
        self.gains = if event.two_sources {
            let last = usize::from(self.hum_sources).checked_sub(1);
            last.map_or([0; 2], |last| ears.hear(|view| stage.hum_source(view.min(last))))
        } else if let Some(position) = self.owner.map(|owner| stage.position(owner)).or(self.orphaned_at) {
            ears.hear(|_| position)
        } else {
            [event.mute_left, event.mute_right].map(|muted| if muted || event.mute_both { 0 } else { Fix::ONE.0 })
        };
    }

    /// Where this belongs in the active list: by falling priority and then, as in the original, quietest first.
    pub(super) fn rank(&self) -> (i32, i32) {
        (-i32::from(self.priority), self.gains[0].wrapping_add(self.gains[1]))
    }

    pub(super) fn is_audible(&self) -> bool {
        self.gains[0] > 0 || self.gains[1] > 0
    }

    pub(super) fn set_frequency(&mut self, data: &GameData, frequency: i32) {
        if let (Some(sample), Some(voice)) = (sample_of(data, self.sound), &mut self.voice) {
            voice.set_frequency(frequency, sample.rate);
        }
    }

    pub(super) fn retune(&mut self, data: &GameData, stage: &impl Stage) {
        let Some(engine) = self.owner.and_then(|owner| stage.engine(owner)) else { return };
        let frequency = match event_of(data, self.sound).pitch {
            None => return,
            Some(PitchHook::Engine) => {
                engine.low.wrapping_add((engine.speed.abs() * engine.high.wrapping_sub(engine.low)).int())
            }
            Some(PitchHook::Rotor) => ROTOR_AT_REST + (Fix(ROTOR_AT_REST) * engine.rotor_speed).0,
        };
        self.set_frequency(data, frequency);
    }
}
