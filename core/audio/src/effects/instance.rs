//! One started sound: where it comes from, and how much it matters.

use minicbor::encode::{Error, Write};
use minicbor::{Decode, Encode, Encoder};
use openrf_data::GameData;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::sound::{PitchHook, SoundId};

use super::event_of;
use super::hearing::{Ear, Views};
use super::voice::Voice;
use crate::surroundings::Surroundings;

/// In Hz.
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
    /// Left and right, 16.16, for the reference's ears. They decide the order of the sounds and which get a voice.
    #[cbor(n(4), encode_with = "fixed_width_pair")]
    pub reference_gains: [i32; 2],
    #[n(5)]
    pub voice: Option<Voice>,
    #[n(6)]
    pub owner: Option<u16>,
    /// It follows the owner, and stays behind when that goes. `None` for a sound that is heard everywhere.
    #[n(7)]
    pub(super) position: Option<Vec3>,
    #[n(8)]
    pub(super) looping: bool,
    /// How many of the world's hum sources it follows.
    #[n(9)]
    pub(super) hum_sources: u8,
}

fn fixed_width_pair<C, W: Write>(
    pair: &[i32; 2],
    encoder: &mut Encoder<W>,
    context: &mut C,
) -> Result<(), Error<W::Error>> {
    encoder.array(2)?;
    pair.iter().try_for_each(|number| openrf_data::math::fixed_width(number, encoder, context))
}

impl Instance {
    /// Ages the priority, catches up with the owner, and works out the reference's gains afresh.
    pub(super) fn refresh(
        &mut self,
        data: &GameData,
        world: &impl Surroundings,
        views: &Views,
        ears: [Ear; 2],
        now: u32,
    ) {
        if self.deadline < now {
            self.priority = event_of(data, self.sound).later_priority;
        }
        self.position = self.owner.map(|owner| world.position(owner)).or(self.position);
        self.reference_gains = self.gains(data, views, ears);
    }

    /// How well each ear hears it, 16.16.
    pub(super) fn gains(&self, data: &GameData, views: &Views, ears: [Ear; 2]) -> [i32; 2] {
        let event = event_of(data, self.sound);
        if event.two_sources {
            let last = usize::from(self.hum_sources).checked_sub(1);
            last.map_or([0; 2], |last| ears.map(|ear| ear.hear(views.hum_sources[ear.view.min(last)])))
        } else if let Some(position) = self.position {
            ears.map(|ear| ear.hear(position))
        } else {
            [event.mute_left, event.mute_right].map(|muted| if muted || event.mute_both { 0 } else { Fix::ONE.0 })
        }
    }

    /// Where this belongs in the active list: by falling priority and then, as in the original, quietest first.
    pub(super) fn rank(&self) -> (i32, i32) {
        (-i32::from(self.priority), self.reference_gains[0].wrapping_add(self.reference_gains[1]))
    }

    pub(super) fn is_audible(&self) -> bool {
        self.reference_gains[0] > 0 || self.reference_gains[1] > 0
    }

    pub(super) fn set_frequency(&mut self, frequency: i32) {
        if let Some(voice) = &mut self.voice {
            voice.set_frequency(frequency);
        }
    }

    pub(super) fn retune(&mut self, data: &GameData, world: &impl Surroundings) {
        let Some(engine) = self.owner.and_then(|owner| world.engine(owner)) else { return };
        let frequency = match event_of(data, self.sound).pitch {
            None => return,
            Some(PitchHook::Engine) => {
                engine.low.wrapping_add((engine.speed.abs() * engine.high.wrapping_sub(engine.low)).int())
            }
            Some(PitchHook::Rotor) => ROTOR_AT_REST + (Fix(ROTOR_AT_REST) * engine.rotor_speed).0,
        };
        self.set_frequency(frequency);
    }
}
