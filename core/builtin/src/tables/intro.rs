//! The script of the logos and the opening movie.

use openrf_data::paths::{INTRO_MOVIES, LOGOS};

use crate::master::program::{ProgramWriter, record};

pub fn write(program: &mut ProgramWriter) {
    // The hook and the file; then the hold, the fade-in and the fade-out, in milliseconds.
    let entries = [
        ("intro_fade_out", None, [0, 0, 0]),
        ("intro_still", Some(LOGOS[0]), [2000, 500, 500]),
        ("intro_movie", Some(INTRO_MOVIES[0]), [0, 250, 250]),
        ("intro_movie", Some(INTRO_MOVIES[1]), [0, 250, 500]),
        ("intro_still", Some(LOGOS[1]), [2500, 500, 500]),
        // Its last picture is the title's, so it does not fade out.
        ("intro_movie", Some(INTRO_MOVIES[2]), [0, 500, 0]),
        ("intro_end", None, [0, 0, 0]),
    ];
    let script = entries.map(|(hook, file, times)| {
        let name = file.map_or(0, |path| program.string(&path.replace('/', "\\")));
        record![program.hook(hook), name, times]
    });
    program.root("intro_script", script);
}
