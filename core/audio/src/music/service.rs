//! What the music does in each frame: the fades and cuts between tracks, and what follows one that has ended.

use openrf_data::GameData;
use openrf_data::program::sound::Transition;

use super::{FADE_STEPS, Mood, Music, MusicRules, PRIORITY_WEAR, Request, track, track_of};
use crate::Playback;

const RESUME_PRIORITY: u8 = 100;
const FALLBACK_PRIORITY: u8 = 0x40;

impl Music {
    /// Runs once in each frame, except during movies.
    pub fn service(&mut self, data: &GameData) {
        if self.priority > i16::from(self.base_priority) - i16::from(PRIORITY_WEAR) {
            self.priority -= 1;
        }
        match self.pending {
            Some(Request::Silence) => {
                self.fade.get_or_insert(0);
                self.commit(None);
            }
            Some(Request::Track(next)) => self.move_to(data, next),
            None => {}
        }
        self.step_fade(data);
        if let Some(current) = self.current
            && self.pending.is_none()
            && self.has_ended()
        {
            self.follow(data, current);
        }
    }

    fn move_to(&mut self, data: &GameData, next: u8) {
        match self.transition_to(data, next) {
            Transition::Continue => {
                if let Some(playback) = &mut self.playback {
                    playback.continue_as(next);
                }
                self.commit(Some(next));
            }
            Transition::Fade if self.fade.is_none_or(|steps| steps < FADE_STEPS) => {
                self.fade.get_or_insert(0);
            }
            Transition::Fade | Transition::Cut => self.start(data, next),
        }
    }

    fn transition_to(&self, data: &GameData, next: u8) -> Transition {
        let record = track_of(data, next);
        let exception = match (self.rules, self.current) {
            // Ours: a fade that has begun runs to its end, and whatever is wanted by then starts.
            (MusicRules::Original, _) if self.is_fading() => Some(Transition::Fade),
            (_, None) => Some(Transition::Cut),
            (MusicRules::Original, Some(current)) => record.transition_from[usize::from(current)],
            // The reference port has these in place of the disc's lists.
            (MusicRules::Reference, Some(current)) => match (current, next) {
                (track::FLAG_CARRIED, 5) => Some(Transition::Cut),
                // These are entries into one recording.
                (0..=2, 0..=2) | (8 | 9, 8 | 9) | (4, 4) => Some(Transition::Continue),
                _ => None,
            },
        };
        exception.unwrap_or(record.transition)
    }

    fn step_fade(&mut self, data: &GameData) {
        let Some(steps) = self.fade.filter(|&steps| steps < FADE_STEPS) else { return };
        self.fade = Some(steps + 1);
        if steps + 1 == FADE_STEPS {
            match self.pending {
                Some(Request::Track(next)) => self.start(data, next),
                _ if self.current.is_none() => self.playback = None,
                _ => {}
            }
        }
    }

    /// Chooses what comes after a track that has ended.
    fn follow(&mut self, data: &GameData, ended: u8) {
        if ended == track::VICTORY {
            self.priority = 0;
            return self.stop();
        }
        match self.rules {
            MusicRules::Reference => {
                self.priority = 0;
                match self.previous.filter(|&previous| !track_of(data, previous).one_shot) {
                    Some(previous) => self.request(data, Some(previous), RESUME_PRIORITY),
                    None => self.request(data, Some(track::BUNKER), FALLBACK_PRIORITY),
                }
            }
            // Ours: the original asks for the previous track while a view is in plain play, which could bring back a
            // dead helicopter's theme. The director finds a live vehicle's in the next frame anyway.
            MusicRules::Original if track_of(data, ended).one_shot => {
                self.give_up_priority();
                self.mood = Mood::Idle;
                self.request(data, Some(track::BUNKER), FALLBACK_PRIORITY);
            }
            // A loop has ended only because the disc lacks its music.
            MusicRules::Original => {}
        }
    }

    fn start(&mut self, data: &GameData, number: u8) {
        self.playback = Playback::start(data, number);
        self.fade = None;
        self.commit(Some(number));
    }

    fn commit(&mut self, track: Option<u8>) {
        self.previous = self.current;
        self.current = track;
        self.pending = None;
    }
}
