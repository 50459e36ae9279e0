//! Asking for a track, and whether the request is accepted.

use openrf_data::GameData;

use super::{Music, MusicRules, PRIORITY_WEAR, Request, track_of};

impl Music {
    /// Asks for a track, or for silence. It is refused if it matters less than what is playing.
    pub fn request(&mut self, data: &GameData, track: Option<u8>, priority: u8) {
        self.judge_request(data, track, priority, None);
    }

    /// Asks for a vehicle's theme, and says whether that was accepted. `owner` is the vehicle's id.
    pub fn request_theme(&mut self, data: &GameData, track: u8, priority: u8, owner: u32) -> bool {
        self.judge_request(data, Some(track), priority, Some(owner))
    }

    /// Lets any request replace the present track.
    pub fn give_up_priority(&mut self) {
        self.priority = 0;
        // So that it wears no lower.
        self.base_priority = PRIORITY_WEAR;
    }

    fn judge_request(&mut self, data: &GameData, track: Option<u8>, priority: u8, owner: Option<u32>) -> bool {
        // A vehicle's record can name any number.
        if track.is_some_and(|number| usize::from(number) >= data.program.sounds.tracks.len()) {
            return false;
        }
        match self.rules {
            MusicRules::Reference => self.take_reference_request(data, track, priority),
            MusicRules::Original => {
                let accepted = self.take_original_request(data, track, priority);
                if accepted {
                    // Ours: a request for the track that is already wanted replaces its owner too.
                    self.owner = owner;
                }
                accepted
            }
        }
    }

    fn take_reference_request(&mut self, data: &GameData, track: Option<u8>, priority: u8) -> bool {
        if self.is_barred(data, track) || self.outranks(data, track, priority, self.current) {
            return false;
        }
        self.set_priority(priority);
        // As in the reference port, asking for the current track leaves another one pending.
        if track != self.current {
            self.pending = Some(Request::of(track));
        }
        true
    }

    fn take_original_request(&mut self, data: &GameData, track: Option<u8>, priority: u8) -> bool {
        let track = track.filter(|_| !self.is_barred(data, track));
        // The priority is not renewed, so a theme that is asked for in every frame still wears down.
        if track == self.wanted() {
            return true;
        }
        if self.outranks(data, track, priority, track) {
            return false;
        }
        match track {
            Some(_) => self.set_priority(priority),
            None => self.give_up_priority(),
        }
        // Ours: a track that is asked for again while it fades, or once it has ended, starts from its beginning.
        let plays_on = track == self.current && (track.is_none() || !(self.is_fading() || self.has_ended()));
        self.pending = (!plays_on).then_some(Request::of(track));
        true
    }

    /// Whether the present priority refuses a request. In a tie, the track must be in the group of `tie_breaker`.
    fn outranks(&self, data: &GameData, track: Option<u8>, priority: u8, tie_breaker: Option<u8>) -> bool {
        let is_outsider = track.zip(tie_breaker).is_some_and(|(number, tie_breaker)| {
            let (low, high) = track_of(data, tie_breaker).group;
            !(low..=high).contains(&number)
        });
        i16::from(priority) < self.priority || (i16::from(priority) == self.priority && is_outsider)
    }

    fn set_priority(&mut self, priority: u8) {
        self.priority = priority.into();
        self.base_priority = priority;
    }
}
