//! The intro's script. The game can do without it, so nothing here is a flaw.

use super::reader::Reader;
use crate::program::intro::{IntroScript, IntroTimes};

const ENTRY_SIZE: usize = 0x14;
/// The hook of each entry that shows something. One that fades the empty screen out comes before them.
const HOOKS: [&str; 5] = ["intro_still", "intro_movie", "intro_movie", "intro_still", "intro_movie"];

impl Reader<'_> {
    /// Ours: an entry is used only if it has the expected hook, and no time above ten seconds.
    pub(super) fn intro(&mut self) -> IntroScript {
        let first = self.root("intro_script").plus(ENTRY_SIZE);
        if !first.holds(HOOKS.len() * ENTRY_SIZE) {
            return IntroScript::default();
        }
        let hooks: [u32; 5] = first.table(ENTRY_SIZE, |entry| entry.u32(0));
        if hooks == [0; 5] {
            return IntroScript::default();
        }
        let times: [_; 5] = first.table(ENTRY_SIZE, |entry| entry.get::<[u32; 3]>(8));
        let script: IntroScript = std::array::from_fn(|item| {
            let [hold, fade_in, fade_out] = times[item];
            let is_sound = self.is_intro_hook(hooks, item) && hold.max(fade_in).max(fade_out) <= IntroTimes::LONGEST;
            is_sound.then_some(IntroTimes { hold, fade_in, fade_out })
        });
        if script.contains(&None) {
            self.warn("the intro's script, in the victory block, is not as expected, so standard times are used");
        }
        script
    }

    /// No other table holds these hooks, so in a build whose code has moved their addresses are not known. There the
    /// script vouches for itself: its stills must share one hook, and its movies another.
    fn is_intro_hook(&self, hooks: [u32; 5], item: usize) -> bool {
        match self.addresses.hooks.get(HOOKS[item]) {
            Some(&known) => hooks[item] == known,
            None => hooks.iter().zip(HOOKS).all(|(&hook, name)| (hook == hooks[item]) == (name == HOOKS[item])),
        }
    }
}
