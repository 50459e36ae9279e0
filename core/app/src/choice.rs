//! The words by which the core's options and the tool's flags name their values.

use openrf_sim::Rules;

use crate::{Aspect, Boot, Dashboard, FrameRate, Guidance, Language, View};

/// A setting with a few named values.
pub trait Choice: Copy + 'static {
    const NAMED: &[(&str, Self)];

    fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }
}

impl Choice for Boot {
    const NAMED: &[(&str, Self)] =
        &[("intro", Self::Intro), ("title", Self::Title), ("1p", Self::OnePlayer), ("2p", Self::TwoPlayers)];
}

impl Choice for FrameRate {
    const NAMED: &[(&str, Self)] =
        &[("60", Self::Hz60), ("62.5", Self::Hz62_5), ("120", Self::Hz120), ("144", Self::Hz144)];
}

impl Choice for Aspect {
    const NAMED: &[(&str, Self)] = &[("4:3", Self::R4x3), ("16:10", Self::R16x10), ("16:9", Self::R16x9)];
}

impl Choice for Dashboard {
    const NAMED: &[(&str, Self)] = &[("bar", Self::Bar), ("overlay", Self::Overlay)];
}

impl Choice for View {
    const NAMED: &[(&str, Self)] =
        &[("auto", Self::Auto), ("split", Self::Split), ("player1", Self::Player1), ("player2", Self::Player2)];
}

impl Choice for Guidance {
    const NAMED: &[(&str, Self)] = &[("full", Self::Full), ("gauges", Self::Gauges), ("disabled", Self::Disabled)];
}

impl Choice for Language {
    const NAMED: &[(&str, Self)] = &[
        ("en", Self::English),
        ("fr", Self::French),
        ("de", Self::German),
        ("it", Self::Italian),
        ("es", Self::Spanish),
    ];
}

impl Choice for Rules {
    const NAMED: &[(&str, Self)] = &[("reference", Self::Reference), ("original", Self::Original)];
}

impl Choice for bool {
    const NAMED: &[(&str, Self)] = &[("enabled", true), ("disabled", false)];
}
