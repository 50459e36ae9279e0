//! Running the queued commands, then sharing out voices and volume.

use openrf_data::GameData;
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;

use super::instance::{Ears, Handle, Instance};
use super::player::Voice;
use super::{Command, Effects, INSTANCES, VOICES, event_of, sample_of};
use crate::stage::Stage;

/// What the levels of one channel may add up to.
const BUDGET: i32 = 0x7fff;

impl Effects {
    /// Returns the sound that the last command started, if it started one.
    pub(super) fn service(&mut self, data: &GameData, stage: &impl Stage) -> Option<Handle> {
        let ears = Ears::new(stage, self.players > 1);
        let (mut started, mut sort) = (None, false);
        for &command in std::mem::take(&mut self.queue).iter() {
            started = None;
            match command {
                Command::Play(sound, owner) => started = sound.and_then(|it| self.start(data, stage, &ears, it, owner)),
                Command::Refresh => sort = true,
                Command::Retune(owner) => {
                    self.active.iter_mut().filter(|it| it.owner == Some(owner)).for_each(|it| it.retune(data, stage));
                }
                Command::Kill(handle) => self.kill_now(handle),
                Command::StopAll => self.free_where(|_| true),
            }
        }
        if sort {
            self.sort(data, stage, &ears);
        }
        if sort || self.reassign {
            self.assign_voices(data);
            self.share_levels(data);
            self.reassign = false;
        }
        started
    }

    fn start(
        &mut self,
        data: &GameData,
        stage: &impl Stage,
        ears: &Ears,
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
            gains: [0; 2],
            voice: None,
            owner,
            orphaned_at: None,
            looping: event.looping,
            hum_sources: 0,
        };
        instance.refresh(data, stage, ears, self.clock);
        let place = self.active.iter().position(|other| other.rank() > instance.rank()).unwrap_or(self.active.len());
        self.active.push(instance);
        self.active[place..].rotate_right(1);
        self.reassign = true;
        Some(instance.handle)
    }

    fn kill_now(&mut self, handle: Handle) {
        if let Some(voice) = self.instance_mut(handle).and_then(|instance| instance.voice) {
            self.killed_levels[usize::from(voice.number)] = voice.levels;
        }
        self.free_where(|instance| instance.handle == handle);
    }

    /// One pass from the tail, in which each instance is refreshed and slides past its neighbours. It is not a full
    /// sort, and the order that it leaves decides who is starved of volume.
    fn sort(&mut self, data: &GameData, stage: &impl Stage, ears: &Ears) {
        let list = &mut self.active[..];
        // Where each instance stood when the pass began.
        let mut origins: [usize; INSTANCES] = std::array::from_fn(|place| place);
        for origin in (0..list.len()).rev() {
            let mut place = origins.iter().position(|&it| it == origin).expect("origins are only ever swapped");
            list[place].refresh(data, stage, ears, self.clock);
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
                let rate = sample_of(data, instance.sound).map_or(0, |sample| sample.rate);
                let number = spare.next_back().expect("there are more voices than instances");
                for loser in self.active.iter_mut() {
                    loser.voice.take_if(|voice| voice.number == number);
                }
                self.killed_levels[usize::from(number)] = [0; 2];
                self.active[place].voice = Some(Voice::new(number, rate));
            }
        }

        let (mut order, count) = audible_voices(&self.active);
        order[count..].iter_mut().zip(spare).for_each(|(place, number)| *place = number);
        self.voice_order = order;
        // A loop waits until it can be heard. Anything else has missed its moment.
        self.free_where(|instance| instance.voice.is_none() && !instance.looping);
    }

    fn share_levels(&mut self, data: &GameData) {
        let holders = self.holders();
        let mut budgets = [BUDGET; 2];
        for number in self.voice_order.map(usize::from) {
            // A killed voice goes on charging its last levels until it is used again, as in the original.
            let mut levels = self.killed_levels[number];
            if let Some(instance) = holders[number].map(|place| &mut self.active[usize::from(place)]) {
                let gain = event_of(data, instance.sound).gain;
                levels = [0, 1].map(|side| (Fix(instance.gains[side]) * gain).0.min(budgets[side]));
                instance.voice.iter_mut().for_each(|voice| voice.set_levels(levels));
            }
            budgets = [0, 1].map(|side| budgets[side].wrapping_sub(levels[side]));
        }
    }
}
