//! The program's table of sound events. Priorities, flags and gains are those that the game is balanced for.

use super::SampleName::{self, *};

/// What makes the pitch of a loop follow its vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitch {
    Fixed,
    Engine,
    Rotor,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub name: &'static str,
    /// `sample as usize` is its place in `SAMPLES`.
    pub sample: SampleName,
    pub first_priority: u8,
    pub later_priority: u8,
    /// How many ticks the first priority lasts.
    pub hold: u8,
    pub flags: u8,
    pub gain: i32,
    pub pitch: Pitch,
}

const LOOP: u8 = 0x01;
const MUTE_RIGHT: u8 = 0x02;
const MUTE_LEFT: u8 = 0x04;
const TWO_SOURCES: u8 = 0x20;

/// `priority` is the first one, the later one, and the ticks between them.
const fn event(name: &'static str, sample: SampleName, priority: [u8; 3], gain: i32) -> Event {
    let [first_priority, later_priority, hold] = priority;
    Event { name, sample, first_priority, later_priority, hold, flags: 0, gain, pitch: Pitch::Fixed }
}

impl Event {
    const fn with(self, flags: u8) -> Self {
        Self { flags, ..self }
    }

    const fn looping(self, pitch: Pitch) -> Self {
        Self { pitch, ..self.with(LOOP) }
    }
}

pub const EVENTS: [Event; 48] = [
    event("tracks", Tracks, [210, 100, 10], 3413).looping(Pitch::Engine),
    event("jeep engine", Jeep, [210, 100, 10], 3276).looping(Pitch::Engine),
    event("rotor", Rotor, [210, 100, 10], 4259).looping(Pitch::Rotor),
    event("drone hum", Drone, [210, 150, 20], 4369).with(LOOP | TWO_SOURCES),
    event("mine armed", MineArmed, [150, 140, 10], 4369),
    event("structure explodes", Collapse, [199, 150, 60], 6007),
    event("small bang", Bang, [180, 140, 10], 3276),
    event("missile", Missile, [180, 140, 10], 4915),
    event("large missile", LargeMissile, [180, 140, 10], 5461),
    event("rocket", Missile, [180, 140, 10], 4369),
    event("gate slides", Gate, [150, 100, 20], 5461),
    event("gate shuts", Click, [150, 100, 20], 5461),
    event("selection moves", Click, [150, 140, 20], 4369),
    event("launcher reloads", Servo, [120, 120, 20], 4369),
    event("chime", Chime, [120, 120, 20], 4369),
    event("low fuel", LowFuel, [120, 120, 20], 4369),
    event("dashboard rises", Click, [150, 100, 20], 5),
    event("plant flattened", Bush, [120, 110, 20], 4369),
    event("large explosion", LargeExplosion, [190, 110, 40], 5461),
    event("explosion with debris", DebrisExplosion, [190, 110, 40], 4369),
    event("low explosion", LowExplosion, [190, 110, 40], 4369),
    event("soldier run over", Squash, [120, 110, 10], 4369),
    event("gun", Cannon, [180, 140, 10], 5461),
    event("throw 1", Throw1, [150, 100, 20], 5461),
    event("throw 2", Throw2, [150, 100, 20], 5461),
    event("throw 3", Throw3, [150, 100, 20], 5461),
    event("laugh", Laugh, [200, 200, 10], 11468),
    event("right speaker", Click, [200, 200, 0], 29491).with(MUTE_LEFT),
    event("left speaker", Click, [200, 200, 0], 29491).with(MUTE_RIGHT),
    event("lift", Lift, [150, 140, 60], 3276),
    event("platform", Platform, [150, 140, 60], 3276),
    event("rotor folds", Servo, [200, 150, 30], 5461),
    event("splash", Splash, [180, 150, 20], 4369),
    event("small splash", Splash, [180, 150, 20], 4369),
    event("metal hit 1", Metal1, [180, 150, 20], 3822).with(MUTE_RIGHT),
    event("metal hit 2", Metal2, [180, 150, 20], 3822).with(MUTE_RIGHT),
    event("metal hit 3", Metal1, [180, 150, 20], 3822),
    event("metal hit 4", Metal2, [180, 150, 20], 3822),
    event("heavy hit on road", HeavyHit, [180, 150, 20], 4915),
    event("light hit on road", Concrete, [180, 150, 20], 3276),
    event("heavy hit on soil", HeavyHit, [180, 150, 20], 4915),
    event("light hit on soil", Dirt, [180, 150, 20], 3276),
    event("starter", Starter, [180, 150, 60], 8192),
    event("compass", Beacon, [150, 140, 20], 2730),
    event("boat to jeep", Deflate, [150, 140, 20], 5461),
    event("jeep to boat", Inflate, [150, 140, 20], 5461),
    event("weapon changes", Click, [150, 140, 20], 4369),
    event("no ammunition", EmptyGun, [150, 140, 20], 4369),
];
