//! The game as a module for gasm, a WebAssembly host. docs/gasm.md says how to run it.
//!
//! On any other target the SDK stands in for the host, so the workspace builds and lints this code with the rest.

mod assets;
mod input;
mod launch;
mod logger;
mod records;

use openrf_app::{App, Frame, SAMPLE_RATE, Wanted};
use openrf_host::{DamageWatch, load_game};

use assets::Assets;
use launch::Launch;
use records::StoredRecords;

gasm::title!("OpenRF");
gasm::game!(Session);

struct Session {
    app: App,
    /// A demo has none: its hashes must not depend on the player's records, and its wins are not the player's.
    records: Option<StoredRecords>,
    damage: DamageWatch,
    rgba: Vec<[u8; 4]>,
}

impl gasm::Game for Session {
    fn init() -> Result<Self, String> {
        logger::install();
        let launch = Launch::read(gasm::param)?;
        let Assets { storage, disc } = Assets::mount();
        let name = disc.as_deref().unwrap_or("the built-in game");
        log::info!("Version {}, loading {name}", env!("CARGO_PKG_VERSION"));
        let data = load_game(storage, disc.as_deref()).map_err(|message| message.to_string())?;
        let mut app = launch.start(data).map_err(|error| error.to_string())?;
        let records = launch.demo.is_none().then(|| StoredRecords::load(&mut app));

        gasm::set_frame_rate(app.frame_rate().hertz());
        gasm::audio::config(SAMPLE_RATE, 2);
        input::take_keyboard();
        Ok(Self { app, records, damage: DamageWatch::default(), rgba: Vec::new() })
    }

    fn frame(&mut self) {
        let frame = self.app.run_frame(input::read(), Wanted::ALL);
        present(&frame, &mut self.rgba);
        if let Some(records) = &mut self.records {
            records.save_changes(&mut self.app);
        }
        while let Some(message) = self.app.next_message() {
            log::warn!("{message}");
        }
        if let Some(notice) = self.damage.news(self.app.data()) {
            log::warn!("{notice}");
        }
    }

    fn exit(&mut self) {
        if let Some(records) = &mut self.records {
            records.retry_failed_save();
        }
    }
}

fn present(frame: &Frame, rgba: &mut Vec<[u8; 4]>) {
    rgba.clear();
    rgba.extend(frame.pixels.iter().map(|pixel| (pixel << 8 | 0xff).to_be_bytes()));
    let (width, height) = (frame.size.width() as u32, frame.size.height() as u32);
    gasm::present(rgba.as_flattened(), width, height, 4 * width);
    gasm::audio::push(frame.float_samples);
}
