//! Playing with no frontend and nobody at the pads.

use anyhow::Result;
use openrf_app::{App, Fnv, Frame, Pad, RunHashes, STATE_SIZE, Wanted};

/// Runs `frames` frames and shows each to `watch`, with the number that are still to come.
pub fn play(app: &mut App, frames: u32, mut watch: impl FnMut(&Frame, u32) -> Result<()>) -> Result<RunHashes> {
    let mut hashes = RunHashes::default();
    for remaining in (0..frames).rev() {
        let frame = app.run_frame([Pad::default(); 2], Wanted::ALL);
        hashes.add(&frame);
        watch(&frame, remaining)?;
    }
    Ok(hashes)
}

pub fn state_hash(app: &App) -> Result<Fnv> {
    let mut state = vec![0; STATE_SIZE];
    app.save_state(&mut state)?;
    Ok(Fnv::of(&state))
}
