//! Samples, sound events and music tracks.

use super::image::At;
use super::reader::{Hooks, Reader};
use crate::program::sound::{
    EVENT_COUNT, OTHER_DEATH_TRACK, PitchHook, SAMPLE_COUNT, SCRIPT_SOUND_COUNT, SoundEvent, SoundId, Sounds,
    TRACK_COUNT, Track, Transition,
};

const SAMPLE_SIZE: usize = 0x1c;
const EVENT_SIZE: usize = 0x18;
const TRACK_SIZE: usize = 0x2c;
const TRANSITION_SIZE: usize = 8;
/// An entry for a track from here up ends a list of transitions.
const END_OF_TRANSITIONS: u8 = 0x80;
/// The list is longer than the part that scripts can name.
const SCRIPT_LIST_LENGTH: usize = 44;
const MUSIC_OFFSET_COUNT: u32 = 32;
const PITCH_HOOKS: &Hooks<PitchHook> = &[("pitch_engine", PitchHook::Engine), ("pitch_rotor", PitchHook::Rotor)];

impl Reader<'_> {
    pub(super) fn sounds(&mut self) -> Sounds {
        let samples = self.root("sound_samples").records(SAMPLE_COUNT, SAMPLE_SIZE);
        let events = self.root("sound_events").records(EVENT_COUNT, EVENT_SIZE).enumerate();
        Sounds {
            samples: samples.map(|sample| sample.follow(0).path()).collect(),
            events: events.map(|(number, at)| self.event(number, at)).collect(),
            script: self.script_sounds(),
            throws: self.root("throw_sounds").table(4, |entry| self.event_number(entry.follow(0))),
            lift: self.root("lift_sounds").table(4, |entry| self.sound(entry.follow(0)).flatten()),
            tracks: self.root("music_tracks").table(TRACK_SIZE, |at| self.track(at)),
            laments: self.laments(),
        }
    }

    /// The sound that a table names: `None` for a null pointer, `Some(None)` for one that is no event.
    pub(super) fn sound(&mut self, at: At) -> Option<Option<SoundId>> {
        (!at.is_null()).then(|| {
            let event = self.event_number(at);
            if event.is_none() {
                self.warn(format_args!("{:#x} is named as a sound but is no sound event", at.address));
            }
            event
        })
    }

    fn event_number(&self, at: At) -> Option<SoundId> {
        record_number(at, self.root("sound_events"), EVENT_COUNT, EVENT_SIZE).map(SoundId)
    }

    fn script_sounds(&mut self) -> Vec<Option<SoundId>> {
        let list: [_; SCRIPT_LIST_LENGTH] = self.root("script_sounds").table(4, |at| self.event_number(at.follow(0)));
        if let Some(number) = list.iter().position(Option::is_none) {
            self.flaw(format_args!("script sound {number} is no sound event"));
        }
        list[..SCRIPT_SOUND_COUNT].to_vec()
    }

    fn event(&mut self, number: usize, at: At) -> SoundEvent {
        let sample = record_number(at.follow(4), self.root("sound_samples"), SAMPLE_COUNT, SAMPLE_SIZE);
        if sample.is_none() {
            self.flaw(format_args!("sound event {number} has no sample"));
        }
        let pitch = self.hook(at.get(0x14), PITCH_HOOKS);
        if pitch.is_none() && at.u32(0x14) != 0 {
            self.flaw(format_args!("sound event {number} has an unknown pitch hook"));
        }
        let flags = at.u8(0x0b);
        SoundEvent {
            sample,
            first_priority: at.get(8),
            later_priority: at.get(9),
            hold: at.get(0x0a),
            looping: flags & 1 != 0,
            mute_right: flags & 2 != 0,
            mute_left: flags & 4 != 0,
            two_sources: flags & 0x20 != 0,
            mute_both: flags & 0x40 != 0,
            gain: at.get(0x10),
            pitch,
        }
    }

    fn track(&mut self, at: At) -> Track {
        let one_shot = at.u32(0x14) & 2 != 0;
        Track {
            group: at.get(1),
            always: at.u8(3) & 1 != 0,
            transition: transition(at.u8(9)),
            transition_from: self.transition_list(at.follow(0x10)),
            one_shot,
            start: self.music_offset(at.get(0x18)),
            // A track that plays once may have anything for a loop point.
            loop_point: if one_shot { 0 } else { self.music_offset(at.get(0x1c)) },
            end: self.music_offset(at.get(0x20)),
        }
    }

    /// The first entry for a track counts. A list that leads nowhere costs only its entries.
    fn transition_list(&mut self, list: At) -> [Option<Transition>; TRACK_COUNT] {
        let mut by_track = [None; TRACK_COUNT];
        if list.is_null() {
            return by_track;
        }
        for entry in list.records(TRACK_COUNT, TRANSITION_SIZE) {
            match *entry.rest() {
                [END_OF_TRANSITIONS..=u8::MAX, ..] => break,
                [track, kind, ..] => {
                    if let Some(known) = by_track.get_mut(usize::from(track)) {
                        known.get_or_insert(transition(kind));
                    }
                }
                _ => {
                    self.warn("a music track's list of transitions lies outside the program");
                    break;
                }
            }
        }
        by_track
    }

    fn laments(&mut self) -> [u8; 4] {
        let stored = self.root("laments").rest().first_chunk().copied().unwrap_or([u8::MAX; 4]);
        stored.map(|track| {
            if usize::from(track) < TRACK_COUNT {
                return track;
            }
            self.warn("a vehicle's lament is no music track");
            OTHER_DEATH_TRACK
        })
    }

    /// Tracks name the slots of the offset table by negative numbers.
    fn music_offset(&mut self, field: u32) -> u32 {
        let slot = field.wrapping_neg();
        if slot >= MUSIC_OFFSET_COUNT {
            self.warn("a music track takes an offset from outside the offset table");
        }
        self.root("music_offsets").get(slot.wrapping_mul(4) as usize)
    }
}

fn transition(stored: u8) -> Transition {
    match stored {
        0 => Transition::Fade,
        1 => Transition::Continue,
        // Ours: this includes 3, which in the original goes back to the previous track. No use of it is known.
        _ => Transition::Cut,
    }
}

/// The number of the record of `table` that starts exactly at `at`.
fn record_number(at: At, table: At, count: usize, stride: usize) -> Option<u8> {
    table.records(count, stride).position(|record| record.address == at.address).map(|number| number as u8)
}
