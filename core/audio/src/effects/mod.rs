//! Sound effects: a queue of commands, up to 15 started sounds, and 20 voices to play them.

mod hearing;
mod instance;
mod loudness;
mod service;
mod voice;

use minicbor::{Decode, Encode};
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::sound::{SoundEvent, SoundId};
use openrf_data::{Bounded, GameData, Sample};

pub use hearing::Hearing;
pub use instance::{Handle, Instance};
pub use loudness::{Loudness, gain_factor};
pub use voice::Voice;

use self::hearing::Views;
use crate::InvalidState;
use crate::surroundings::Surroundings;

const INSTANCES: usize = 15;
const VOICES: usize = 20;
/// A full queue forces a service in mid-frame, which can be heard, so this is part of the game.
const QUEUE: usize = 10;
const TIMED_KILLS: usize = 8;
/// The lift's sounds are played at a ratio of this frequency, whatever their own rate. The ratio is negative.
const LIFT_FREQUENCY: i32 = -11000;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
enum Command {
    #[n(0)]
    Play(#[n(0)] Option<SoundId>, #[n(1)] Option<u16>),
    #[n(1)]
    Refresh,
    #[n(2)]
    Retune(#[n(0)] u16),
    #[n(3)]
    Kill(#[n(0)] Handle),
    #[n(4)]
    StopAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
struct TimedKill {
    #[n(0)]
    handle: Handle,
    #[n(1)]
    due: u32,
}

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Effects {
    #[n(0)]
    active: Bounded<Instance, INSTANCES>,
    /// Every voice's number, the most recently audible first.
    #[n(1)]
    voice_order: [u8; VOICES],
    /// By voice number. As in the original, a killed voice goes on taking these from the budget until it is used again.
    #[n(2)]
    killed_levels: [[i32; 2]; VOICES],
    #[n(3)]
    queue: Bounded<Command, QUEUE>,
    #[n(4)]
    timed_kills: [Option<TimedKill>; TIMED_KILLS],
    /// A voice has been freed or is wanted.
    #[n(5)]
    reassign: bool,
    #[n(6)]
    last_handle: Handle,
    #[n(7)]
    clock: u32,
    /// How many are listening: 0 outside a level.
    #[n(8)]
    players: u8,
    /// By voice number. A sound that has gone keeps its share of the budget until the voices are next shared out.
    #[cbor(n(9), default)]
    freed_levels: [[i32; 2]; VOICES],
    #[cbor(n(10), default)]
    views: Views,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            active: Bounded::default(),
            voice_order: std::array::from_fn(|place| (VOICES - 1 - place) as u8),
            killed_levels: [[0; 2]; VOICES],
            queue: Bounded::default(),
            timed_kills: [None; TIMED_KILLS],
            reassign: false,
            last_handle: Handle::default(),
            clock: 0,
            players: 0,
            freed_levels: [[0; 2]; VOICES],
            views: Views::default(),
        }
    }
}

impl Effects {
    pub fn set_clock(&mut self, now: i32) {
        self.clock = now as u32;
    }

    /// Begins a level. Until then, and after `leave_level`, requests are dropped.
    pub fn attach_listeners(&mut self, data: &GameData, world: &impl Surroundings, players: u8) {
        self.players = players;
        self.flush(data, world, Command::Refresh);
    }

    /// Drops requests from now on, and lets the sounds that have started finish.
    pub fn detach_listeners(&mut self) {
        self.players = 0;
    }

    /// Stops every sound.
    pub fn leave_level(&mut self, data: &GameData, world: &impl Surroundings) {
        self.flush(data, world, Command::StopAll);
        self.detach_listeners();
    }

    /// Queues a sound. Even no sound at all takes a place in the queue.
    pub fn play(&mut self, data: &GameData, world: &impl Surroundings, sound: Option<SoundId>, owner: Option<u16>) {
        self.enqueue(data, world, Command::Play(sound, owner));
    }

    /// Queues a change of the owner's loops to the pitch of its engine.
    pub fn retune(&mut self, data: &GameData, world: &impl Surroundings, owner: u16) {
        self.enqueue(data, world, Command::Retune(owner));
    }

    /// Ends the owner's loops, and lets its other sounds finish at `position`. A sound that is still queued is missed,
    /// as in the original, and will follow the slot's next occupant.
    pub fn release_owner(&mut self, data: &GameData, owner: u16, position: Vec3) {
        self.free_where(data, |instance| instance.owner == Some(owner) && instance.looping);
        for instance in self.active.iter_mut().filter(|instance| instance.owner == Some(owner)) {
            instance.owner = None;
            instance.position = Some(position);
        }
    }

    /// Plays lift sound 0 or 1 at once and, if `ticks` is positive, cuts it off after so many.
    pub fn play_lift_sound(&mut self, data: &GameData, world: &impl Surroundings, which: i32, ratio: Fix, ticks: i32) {
        let Some(&sound) = data.program.sounds.lift.get(which as usize) else { return };
        let Some(handle) = self.flush(data, world, Command::Play(sound, None)) else { return };
        let Some(instance) = self.instance_mut(handle) else { return };
        instance.set_frequency((ratio * LIFT_FREQUENCY).int());
        if ticks > 0 {
            match self.timed_kills.iter_mut().find(|kill| kill.is_none()) {
                Some(vacant) => *vacant = Some(TimedKill { handle, due: self.clock.wrapping_add(ticks as u32) }),
                None => self.kill(data, world, handle),
            }
        }
    }

    /// Starts the loop that all drones share. Each player hears it from their own hum source.
    pub fn start_hum(&mut self, data: &GameData, world: &impl Surroundings, players: u8) -> Option<Handle> {
        let handle = self.flush(data, world, Command::Play(Some(SoundId::DRONE_HUM), None))?;
        if let Some(instance) = self.instance_mut(handle) {
            instance.hum_sources = players;
        }
        Some(handle)
    }

    pub fn kill(&mut self, data: &GameData, world: &impl Surroundings, handle: Handle) {
        self.flush(data, world, Command::Kill(handle));
    }

    /// Runs once in each frame of a level, after the listeners have moved.
    pub fn end_frame(&mut self, data: &GameData, world: &impl Surroundings) {
        for slot in 0..TIMED_KILLS {
            if let Some(kill) = self.timed_kills[slot].take_if(|kill| self.clock.wrapping_sub(kill.due) as i32 >= 0) {
                self.enqueue(data, world, Command::Kill(kill.handle));
            }
        }
        self.flush(data, world, Command::Refresh);
        // As in the original, a sound that ran out in the last frame is freed only after taking a share of this one's.
        self.free_where(data, |instance| instance.voice.is_some_and(|voice| !voice.playing));
    }

    /// The started sounds, in the order in which they are given volume.
    pub fn instances(&self) -> &[Instance] {
        &self.active
    }

    /// Each voice that is in use, with the sound that it plays.
    pub fn voices_mut(&mut self) -> impl Iterator<Item = (SoundId, &mut Voice)> {
        self.active.iter_mut().filter_map(|instance| Some((instance.sound, instance.voice.as_mut()?)))
    }

    pub(crate) fn validate(&self) -> Result<(), InvalidState> {
        let voices = self.active.iter().filter_map(|instance| instance.voice).map(|voice| voice.number);
        if !are_distinct_voices(self.voice_order.into_iter()) || !are_distinct_voices(voices) {
            return Err(InvalidState("a voice is unknown or used twice"));
        }
        Ok(())
    }

    pub(crate) fn advance(&mut self, data: &GameData, count: usize) {
        for instance in self.active.iter_mut() {
            let Some(voice) = instance.voice.as_mut().filter(|voice| voice.playing) else { continue };
            match sample_of(data, instance.sound) {
                Some(sample) => voice.advance(sample, instance.looping, count),
                // The state comes from a disc on which this file was readable.
                None => voice.playing = false,
            }
        }
    }

    /// Adds the coming samples to `sums`, without moving on.
    pub(crate) fn mix(&self, data: &GameData, hearing: Hearing, sums: &mut [[f32; 2]]) {
        for (instance, loudness) in self.holders().into_iter().zip(self.loudness(data, hearing)) {
            if let Some((instance, loudness)) = instance.zip(loudness)
                && let Some(voice) = instance.voice.filter(|voice| voice.playing)
                && let Some(sample) = sample_of(data, instance.sound)
            {
                voice.mix(sample, instance.looping, loudness.factors(), sums);
            }
        }
    }

    fn enqueue(&mut self, data: &GameData, world: &impl Surroundings, command: Command) {
        if self.players == 0 {
            return;
        }
        if self.queue.len() == QUEUE {
            self.service(data, world);
        }
        self.queue.push(command);
    }

    fn flush(&mut self, data: &GameData, world: &impl Surroundings, command: Command) -> Option<Handle> {
        self.enqueue(data, world, command);
        self.service(data, world)
    }

    fn instance_mut(&mut self, handle: Handle) -> Option<&mut Instance> {
        self.active.iter_mut().find(|instance| instance.handle == handle)
    }

    /// For each voice, the instance that holds it.
    fn holders(&self) -> [Option<&Instance>; VOICES] {
        let mut holders = [None; VOICES];
        for instance in self.active.iter() {
            if let Some(voice) = &instance.voice {
                holders[usize::from(voice.number)] = Some(instance);
            }
        }
        holders
    }

    fn free_where(&mut self, data: &GameData, is_over: impl Fn(&Instance) -> bool) {
        let mut freed = self.active.iter().filter(|it| is_over(it)).filter_map(|it| it.voice).peekable();
        if freed.peek().is_some() {
            let shares = self.loudness(data, Hearing::Reference);
            for number in freed.map(|voice| usize::from(voice.number)) {
                self.freed_levels[number] = shares[number].map_or([0; 2], |share| share.levels);
            }
            self.reassign = true;
        }
        self.active.retain(|instance| !is_over(instance));
    }
}

/// A loaded state may name any event. One that does not exist has no sample.
pub fn event_of(data: &GameData, sound: SoundId) -> SoundEvent {
    data.program.sounds.events.get(usize::from(sound.0)).copied().unwrap_or_default()
}

pub fn sample_of(data: &GameData, sound: SoundId) -> Option<&Sample> {
    data.samples.get(usize::from(event_of(data, sound).sample?))?.as_ref()
}

fn are_distinct_voices(mut numbers: impl Iterator<Item = u8>) -> bool {
    let mut seen = [false; VOICES];
    numbers.all(|number| seen.get_mut(usize::from(number)).is_some_and(|seen| !std::mem::replace(seen, true)))
}
