//! The tables of samples, sound events and music tracks.

use crate::master::program::{ProgramWriter, Word, record};
use crate::music;
use crate::sound::{EVENTS, Pitch, SAMPLES};

const SAMPLE_SIZE: Word = 0x1c;
const EVENT_SIZE: Word = 0x18;
/// Scripts number the events from here, after the four loops.
const FIRST_ONE_SHOT: u8 = 4;
/// By kind of vehicle.
const LAMENTS: [u8; 4] = [3, 5, 7, 10];
const CONTINUE: u8 = 1;
const CUT: u8 = 2;
const END_OF_LIST: u8 = 0xff;

/// The events that other tables name, by their place in [`EVENTS`].
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Tracks = 0,
    StructureBoom = 5,
    SmallBang,
    MissileLaunch,
    LargeMissileLaunch,
    RocketLaunch,
    Crush = 17,
    LargeExplosion,
    DebrisExplosion,
    LowExplosion,
    Cannon = 22,
    Lift = 29,
    Platform,
    RotorServo,
    Splash,
    SmallSplash,
    MetalHit1,
    MetalHit2,
    MetalHit3,
    MetalHit4,
    HeavyRoadHit,
    LightRoadHit,
    HeavySoilHit,
    LightSoilHit,
    JeepStarter,
}

impl Event {
    pub const METAL_HITS: [Self; 4] = [Self::MetalHit1, Self::MetalHit2, Self::MetalHit3, Self::MetalHit4];

    pub fn address(self, program: &ProgramWriter) -> Word {
        event_address(program, self as u8)
    }

    pub fn script_number(self) -> u8 {
        self as u8 - FIRST_ONE_SHOT
    }
}

fn event_address(program: &ProgramWriter, number: u8) -> Word {
    program.address_of("sound_events") + Word::from(number) * EVENT_SIZE
}

pub fn write(program: &mut ProgramWriter) {
    let samples: Vec<_> = SAMPLES.iter().map(|sample| record![program.string(sample.path), [0; 6]]).collect();
    let samples = program.root("sound_samples", samples);
    let events = EVENTS.map(|event| {
        let pitch = match event.pitch {
            Pitch::Fixed => None,
            Pitch::Engine => Some("pitch_engine"),
            Pitch::Rotor => Some("pitch_rotor"),
        };
        record![
            [program.string(event.name), samples + event.sample as Word * SAMPLE_SIZE],
            [event.first_priority, event.later_priority, event.hold, event.flags],
            [0, event.gain, program.optional_hook(pitch)],
        ]
    });
    program.root("sound_events", events);
    let one_shots: Vec<_> = (FIRST_ONE_SHOT..EVENTS.len() as u8).map(|number| event_address(program, number)).collect();
    program.root("script_sounds", one_shots);
    program.root("lift_sounds", [Event::Platform, Event::Lift].map(|event| event.address(program)));

    let tracks = music::tracks().into_iter().zip(0_u8..).map(|(track, number)| {
        record![
            [number, track.group[0], track.group[1], track.always.into()],
            program.string(track.name),
            [0, track.transition, 0, 0],
            [0, transition_list(program, number), Word::from(track.one_shot) << 1],
            [track.start, track.loop_point, track.end].map(|slot| -(slot as Word)),
            [0; 2],
        ]
    });
    let tracks: Vec<_> = tracks.collect();
    program.root("music_tracks", tracks);
    program.root("music_offsets", music::offsets());
    program.root("laments", LAMENTS);
}

/// A theme's entries carry on into one another, as they share a recording, and its lament cuts in. Gives 0 for a track
/// that needs no list.
fn transition_list(program: &mut ProgramWriter, track: u8) -> Word {
    let (sources, transition): (&[u8], _) = match track {
        0..=2 => (&[0, 1, 2], CONTINUE),
        3 => (&[0, 1, 2], CUT),
        4 => (&[4], CONTINUE),
        5 => (&[4, 12], CUT),
        7 => (&[6], CUT),
        8 | 9 => (&[8, 9], CONTINUE),
        10 => (&[8, 9], CUT),
        _ => return 0,
    };
    let list: Vec<_> = sources.iter().map(|&from| [from, transition, 0, 0, 0, 0, 0, 0]).collect();
    program.store(record![list, [END_OF_LIST; 8]])
}
