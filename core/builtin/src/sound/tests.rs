use openrf_data::Sample;

use super::{EVENTS, NAMES, SampleName, files};

/// Of full scale.
pub fn peak(pcm: &[i16]) -> f64 {
    pcm.iter().map(|&value| f64::from(value).abs()).fold(0.0, f64::max) / 32768.0
}

/// The mean level, in decibels below full scale.
pub fn level(pcm: &[i16]) -> f64 {
    let power = pcm.iter().map(|&value| f64::from(value) * f64::from(value)).sum::<f64>() / pcm.len() as f64;
    20.0 * libm::log10(power.sqrt() / 32768.0)
}

/// A click is a sharper corner in the wave than any near it.
pub fn joins_cleanly(pcm: &[i16]) -> bool {
    const NEAR: usize = 400;
    let around = [&pcm[pcm.len() - NEAR..], &pcm[..NEAR]].concat();
    let corner = |at: &[i16]| (i32::from(at[0]) - 2 * i32::from(at[1]) + i32::from(at[2])).abs();
    let mut corners: Vec<i32> = around.windows(3).map(corner).collect();
    let at_join = corners.drain(NEAR - 2..NEAR).max();
    at_join <= corners.into_iter().max()
}

fn effects() -> impl Iterator<Item = (SampleName, Sample)> {
    NAMES.into_iter().zip(files()).map(|(name, (_, file))| (name, Sample::parse(&file).unwrap()))
}

#[test]
fn every_effect_is_heard_and_leaves_room_for_the_music() {
    for (name, sample) in effects() {
        let event = EVENTS.iter().find(|event| event.sample == name).expect("an event plays it");
        let decibels = f64::from((event.gain / 3 - 2200).min(0)) / 100.0;
        let tenth = sample.rate as usize / 10;
        let loudest = sample.data.windows(tenth).step_by(tenth / 4).map(level).fold(f64::MIN, f64::max) + decibels;
        assert!((-31.0..-12.0).contains(&loudest), "{name:?} plays at {loudest} dB");
        assert!(peak(&sample.data) * libm::pow(10.0, decibels / 20.0) < 0.55, "{name:?}");
    }
}

#[test]
fn loops_join_without_a_click_and_other_effects_die_away() {
    for (name, Sample { data, .. }) in effects() {
        if name.loops() {
            assert!(joins_cleanly(&data), "{name:?}");
            assert!((level(&data[..data.len() / 2]) - level(&data[data.len() / 2..])).abs() < 1.5, "{name:?}");
        } else {
            assert!(peak(&data[data.len() - 8..]) < 0.005, "{name:?}");
        }
    }
    assert!(EVENTS.iter().all(|event| event.sample.loops() == (event.flags & 1 != 0)));
}

#[test]
fn the_effects_fit_their_share_of_the_library() {
    assert!(files().iter().map(|(_, file)| file.len()).sum::<usize>() < 800_000);
}
