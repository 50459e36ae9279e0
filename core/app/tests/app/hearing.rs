//! Who listens is this machine's own choice.

use openrf_app::{Boot, Buttons, Hearing, Presentation, Wanted};

use crate::console::Console;

#[test]
fn who_listens_changes_a_duels_sound_and_not_its_state() {
    let [reference, first, second] = [Hearing::Reference, Hearing::OneView(0), Hearing::OneView(1)].map(|hearing| {
        let mut console = Console::new(Boot::TwoPlayers);
        console.app.set_presentation(Presentation { hearing, music_volume: 0, ..Presentation::default() });
        console.launch();
        console.wait(300);
        // Only the first player is out, and drives.
        let mut peaks = [0; 2];
        for _ in 0..30 {
            let pads = [Buttons::UP.into(), Buttons::NONE.into()];
            let samples = console.app.run_frame(pads, Wanted { video: false, audio: true }).samples;
            for (index, sample) in samples.iter().enumerate() {
                peaks[index % 2] = sample.unsigned_abs().max(peaks[index % 2]);
            }
        }
        (peaks.map(|peak| peak > 100), console.state())
    });
    assert_eq!([reference.0, first.0, second.0], [[true, false], [true, true], [false, false]]);
    assert!(first.1 == reference.1 && second.1 == reference.1);
}
