//! Times the search for the tables, with the import, in programs of retail size.

use std::time::{Duration, Instant};

use openrf_data::import::import;
use openrf_fuzz::stand_in::Layout;

const TARGET: Duration = Duration::from_millis(100);

fn main() {
    let layouts = [("installed", Layout::installed()), ("US", Layout::us()), ("with decoys", Layout::shuffled(1000))];
    for (name, layout) in layouts {
        let program = layout.program();
        let mut times = [(); 15].map(|()| {
            let start = Instant::now();
            import(&program).expect("a stand-in is accepted");
            start.elapsed()
        });
        times.sort();
        let median = times[times.len() / 2];
        let verdict = if median < TARGET { "holds" } else { "MISSED" };
        println!("{name:<12} {:>7} bytes {median:>8.1?}  under {TARGET:?}: {verdict}", program.len());
    }
}
