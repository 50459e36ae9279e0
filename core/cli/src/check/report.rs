//! What a check found, for people and as JSON.

use openrf_data::edition::{self};
use openrf_data::import::SearchReport;
use serde::Serialize;
use std::fmt::{self, Display};

#[derive(Default, Serialize)]
pub struct Report {
    version: &'static str,
    disc: String,
    /// `None` if the disc has no program.
    pub edition: Option<Edition>,
    /// Where the program's tables were found, or looked for.
    search: SearchReport,
    pub checked: Checked,
    runs: Vec<PublishedRun>,
    /// Each of these costs the player something.
    pub failures: Vec<Finding>,
    /// These do not.
    pub notes: Vec<Finding>,
}

#[derive(Serialize)]
pub struct Edition {
    name: String,
    retail: bool,
    size: usize,
    crc32: String,
}

#[derive(Default, Serialize)]
pub struct Checked {
    pub cels: usize,
    pub pictures: usize,
    pub effects: usize,
    pub music_files: usize,
    pub maps: usize,
    pub movies: usize,
    pub movie_frames: usize,
}

#[derive(Serialize)]
pub struct Finding {
    item: String,
    cause: String,
}

#[derive(Serialize)]
pub struct PublishedRun {
    demo: &'static str,
    video: Comparison,
    audio: Comparison,
}

#[derive(Serialize)]
struct Comparison {
    hash: String,
    published: String,
}

impl Report {
    pub fn new(disc: &str) -> Self {
        Self { version: openrf_libretro::VERSION, disc: disc.into(), ..Self::default() }
    }

    pub fn set_search(&mut self, search: SearchReport) {
        self.notes.extend(search.doubts.iter().map(|doubt| Finding::new("search", doubt)));
        self.search = search;
    }

    /// The sound depends on the whole simulation and on no pixel, so it is the proof. The pictures may differ in the
    /// dashboard, which the reference port paints over its previous pixels.
    pub fn add_run(&mut self, run: PublishedRun) {
        let item = format!("demo {}", run.demo);
        if run.audio.differs() {
            self.failures.push(Finding::new(&item, "its sound differs from the reference port's"));
        }
        if run.video.differs() {
            self.notes.push(Finding::new(&item, "its pictures differ from the reference port's"));
        }
        self.runs.push(run);
    }
}

impl From<&edition::Edition> for Edition {
    fn from(edition: &edition::Edition) -> Self {
        let retail = edition.build.is_retail();
        Self { name: edition.build.to_string(), retail, size: edition.size, crc32: format!("{:08x}", edition.crc32) }
    }
}

impl Finding {
    pub fn new(item: &str, cause: impl Display) -> Self {
        Self { item: item.into(), cause: cause.to_string() }
    }
}

impl PublishedRun {
    /// Each pair is the video hash and the audio hash.
    pub fn new(demo: &'static str, hashes: [u32; 2], published: [u32; 2]) -> Self {
        let hex = |hash: u32| format!("{hash:08x}");
        let [video, audio] = [0, 1].map(|i| Comparison { hash: hex(hashes[i]), published: hex(published[i]) });
        Self { demo, video, audio }
    }
}

impl Comparison {
    fn differs(&self) -> bool {
        self.hash != self.published
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} ({})",
            self.hash,
            if self.differs() { format!("not {}", self.published) } else { "as published".into() }
        )
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "OpenRF   {}\nDisc     {}", self.version, self.disc)?;
        if let Some(Edition { name, size, crc32, .. }) = &self.edition {
            writeln!(f, "Edition  {name} ({size} bytes, CRC-32 {crc32})")?;
        }
        self.search.to_string().lines().try_for_each(|line| writeln!(f, "Block    {line}"))?;
        if let Checked { cels: cels @ 1.., pictures, effects, music_files, maps, movies, movie_frames } = self.checked {
            write!(f, "Read     the tables, {cels} cels, {pictures} pictures, {effects} effects, ")?;
            writeln!(f, "{music_files} music files, {maps} maps, {movies} movies ({movie_frames} frames)")?;
        }
        for PublishedRun { demo, video, audio } in &self.runs {
            writeln!(f, "Demo     {demo}: video {video}, audio {audio}")?;
        }
        for (label, findings) in [("Note", &self.notes), ("FAILED", &self.failures)] {
            findings.iter().try_for_each(|Finding { item, cause }| writeln!(f, "{label:8} {item}: {cause}"))?;
        }
        if self.failures.is_empty() { writeln!(f, "Nothing failed.") } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_whose_sound_differs_fails() {
        let mut report = Report::new("game.cue");
        report.add_run(PublishedRun::new("fire", [1, 2], [3, 2]));
        assert_eq!((report.notes.len(), report.failures.len()), (1, 0));
        assert!(report.to_string().contains("fire: video 00000001 (not 00000003), audio 00000002 (as published)"));
        report.add_run(PublishedRun::new("2p", [1, 2], [1, 3]));
        assert!(report.to_string().ends_with("FAILED   demo 2p: its sound differs from the reference port's\n"));
    }
}
