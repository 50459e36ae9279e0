use std::io;
use std::sync::{Arc, Mutex, Weak};

use openrf_disc::{Disc, Entry, MemoryStorage, Source, Storage, limits};

use crate::sample::*;

fn extracted(spell: impl Fn(&str) -> String) -> MemoryStorage {
    FILES.iter().fold(MemoryStorage::default(), |storage, (path, bytes)| storage.with(&spell(path), bytes.clone()))
}

#[test]
fn a_folder_loads_by_its_marker_in_any_case() {
    let lower = extracted(|path| format!("My Games/{}", path.to_lowercase())).with("My Games/art/._art.car", [0]);
    assert_is_sample(Disc::open(lower.clone(), "My Games/rfire.bin", MARKER), "lower case");
    assert_is_sample(Disc::open(lower, "My Games", MARKER), "the folder itself");
    assert_is_sample(Disc::open(extracted(str::to_owned), MARKER, MARKER), "the working folder");
    assert_is_sample(Disc::open(extracted(|path| format!("a/{path};1")), "a/", MARKER), "versions left on");
}

/// Every folder holds a file and `links` links to itself. Keeps track of the files that are open.
#[derive(Clone, Default)]
struct Loop {
    links: usize,
    opened: Arc<Mutex<Vec<Weak<dyn Source>>>>,
}

impl Storage for Loop {
    fn open(&self, path: &str) -> io::Result<Arc<dyn Source>> {
        let source = MemoryStorage::default().with("", path.to_owned()).open("")?;
        self.opened.lock().unwrap().push(Arc::downgrade(&source));
        Ok(source)
    }

    fn list(&self, _: &str) -> io::Result<Vec<Entry>> {
        Ok((0..=self.links).map(|n| Entry { name: n.to_string(), is_folder: n > 0 }).collect())
    }
}

#[test]
fn links_that_loop_come_to_an_end() {
    let disc = Disc::open(Loop { links: 1, ..Loop::default() }, "a", MARKER).unwrap();
    assert_eq!(disc.paths().count(), limits::DEPTH + 1);
    assert_refused(Disc::open(Loop { links: 5, ..Loop::default() }, "a", MARKER), "limit of 65536 files");
}

#[test]
fn few_files_stay_open() {
    let storage = Loop { links: 1, ..Loop::default() };
    let disc = Disc::open(storage.clone(), "a", MARKER).unwrap();
    let files: Vec<_> = disc.paths().map(|path| disc.file(path).unwrap()).collect();
    for file in &files {
        assert_eq!(file.read_all().unwrap(), format!("a/{}", file.path()).as_bytes());
    }
    assert_eq!(storage.opened.lock().unwrap().iter().filter(|file| file.strong_count() > 0).count(), 4);
}
