//! Running the queued commands, then sharing out the voices.

use openrf_data::GameData;
use openrf_data::program::sound::SoundId;

use super::hearing::{Ear, Views};
use super::instance::{Handle, Instance};
use super::voice::Voice;
use super::{Command, Effects, INSTANCES, VOICES, event_of, sample_of};
use crate::surroundings::Surroundings;

impl Effects {
    /// Returns the sound that the last command started, if it started one.
    pub(super) fn service(&mut self, data: &GameData, world: &impl Surroundings) -> Option<Handle> {
        self.views = Views::of(world);
        let ears = self.views.reference_ears(self.players);
        let mut started = None;
        let mut sort = false;
        for &command in std::mem::take(&mut self.queue).iter() {
            started = None;
            match command {
                Command::Play(sound, owner) => started = sound.and_then(|it| self.start(data, world, ears, it, owner)),
                Command::Refresh => sort = true,
                Command::Retune(owner) => {
                    self.active.iter_mut().filter(|it| it.owner == Some(owner)).for_each(|it| it.retune(data, world));
                }
                Command::Kill(handle) => self.kill_now(data, handle),
                Command::StopAll => self.free_where(data, |_| true),
            }
        }
        if sort {
            self.sort(data, world, ears);
        }
        if sort || self.reassign {
            self.assign_voices(data);
            self.voices_mut().for_each(|(_, voice)| voice.grow_older());
            self.freed_levels = [[0; 2]; VOICES];
            self.reassign = false;
        }
        started
    }

    fn start(
        &mut self,
        data: &GameData,
        world: &impl Surroundings,
        ears: [Ear; 2],
        sound: SoundId,
        owner: Option<u16>,
    ) -> Option<Handle> {
        sample_of(data, sound)?;
        // However important it is, a sixteenth sound is dropped.
        if self.active.len() == INSTANCES {
            return None;
        }
        let event = event_of(data, sound);
        self.last_handle = Handle(self.last_handle.0.wrapping_add(1));
        let mut instance = Instance {
            handle: self.last_handle,
            sound,
            priority: event.first_priority,
            deadline: self.clock.wrapping_add(event.hold.into()),
            reference_gains: [0; 2],
            voice: None,
            owner,
            position: None,
            looping: event.looping,
            hum_sources: 0,
        };
        instance.refresh(data, world, &self.views, ears, self.clock);
        let place = self.active.iter().position(|other| other.rank() > instance.rank()).unwrap_or(self.active.len());
        self.active.push(instance);
        self.active[place..].rotate_right(1);
        self.reassign = true;
        Some(instance.handle)
    }

    fn kill_now(&mut self, data: &GameData, handle: Handle) {
        let voice = self.instance_mut(handle).and_then(|instance| instance.voice);
        self.free_where(data, |instance| instance.handle == handle);
        if let Some(number) = voice.map(|voice| usize::from(voice.number)) {
            self.killed_levels[number] = std::mem::take(&mut self.freed_levels[number]);
        }
    }

    /// One pass from the tail, in which each instance is refreshed and slides past its neighbours. It is not a full
    /// sort, and the order that it leaves decides who is starved of volume.
    fn sort(&mut self, data: &GameData, world: &impl Surroundings, ears: [Ear; 2]) {
        let list = &mut self.active[..];
        // Where each instance stood when the pass began.
        let mut origins: [usize; INSTANCES] = std::array::from_fn(|place| place);
        for origin in (0..list.len()).rev() {
            let mut place = origins.iter().position(|&it| it == origin).expect("origins are only ever swapped");
            list[place].refresh(data, world, &self.views, ears, self.clock);
            let rank = list[place].rank();
            let ahead = list[..place].iter().rev().take_while(|other| other.rank() >= rank).count();
            let goal = match ahead {
                0 => place + list[place + 1..].iter().take_while(|other| other.rank() <= rank).count(),
                _ => place - ahead,
            };
            while place != goal {
                let next = if goal < place { place - 1 } else { place + 1 };
                list.swap(place, next);
                origins.swap(place, next);
                place = next;
            }
        }
    }

    /// Gives a voice to each audible sound that lacks one, taking that which has been out of earshot the longest.
    fn assign_voices(&mut self, data: &GameData) {
        let audible_voices = |active: &[Instance]| {
            let mut numbers = [0; VOICES];
            let held = active.iter().filter(|it| it.is_audible()).filter_map(|it| it.voice);
            let count = numbers.iter_mut().zip(held).map(|(number, voice)| *number = voice.number).count();
            (numbers, count)
        };
        let (held, count) = audible_voices(&self.active);
        let held = held[..count].iter().fold(0u32, |set, number| set | (1 << number));
        let mut spare = self.voice_order.into_iter().filter(|number| held & (1 << number) == 0);

        for place in (0..self.active.len()).rev() {
            let instance = &self.active[place];
            if instance.is_audible() && instance.voice.is_none() {
                let number = spare.next_back().expect("there are more voices than instances");
                for loser in self.active.iter_mut() {
                    loser.voice.take_if(|voice| voice.number == number);
                }
                self.killed_levels[usize::from(number)] = [0; 2];
                self.active[place].voice = Some(Voice::new(number));
            }
        }

        let (mut order, count) = audible_voices(&self.active);
        order[count..].iter_mut().zip(spare).for_each(|(place, number)| *place = number);
        self.voice_order = order;
        // A loop waits until it can be heard. Anything else has missed its moment.
        self.free_where(data, |instance| instance.voice.is_none() && !instance.looping);
    }
}
