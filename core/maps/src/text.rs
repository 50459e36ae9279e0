//! Reads a map's text: settings, a line that says `map:`, and the drawing.

use super::drawing::Drawing;
use super::legend::Mark;
use super::{MAX_TEXT_SIZE, Remark, printable};
use openrf_data::Map;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

const SETTINGS: &str =
    "name, author, briefing, difficulty, par, order, tanks, jeeps, msvs, helicopters, drones and mines";

/// Gives a map with its settings filled in, and its drawing.
pub(super) fn read(source: &[u8]) -> Result<(Map, Drawing), Vec<Remark>> {
    if source.len() > MAX_TEXT_SIZE {
        return Err(vec![remark(1, 0, format!("the text is longer than the limit of {MAX_TEXT_SIZE} bytes"))]);
    }
    // Text that is copied from a web page has no-break spaces.
    let text = encoding_rs::UTF_8.decode(source).0.replace("\r\n", "\n").replace('\u{a0}', " ");
    let lines: Vec<(usize, &str)> = (1..).zip(text.split(['\n', '\r']).map(str::trim_end)).collect();
    let is_divider = |line: &str| split_setting(line).is_some_and(|(key, value)| key == "map" && value.is_empty());
    let Some(divider) = lines.iter().position(|(_, line)| is_divider(line)) else {
        return Err(vec![remark(1, 0, "there is no drawing: put it below a line that says `map:`")]);
    };

    let mut errors = Vec::new();
    let map = settings(&lines[..divider], &mut errors);
    let mut rows = &lines[divider + 1..];
    while let [(_, ""), rest @ ..] | [rest @ .., (_, "")] = rows {
        rows = rest;
    }
    let marks: Vec<_> = rows.iter().take(Map::MAX_SIDE).map(|&(number, row)| marks(number, row, &mut errors)).collect();
    if let Some(&(number, _)) = rows.get(Map::MAX_SIDE) {
        errors.push(remark(number, 0, format!("a map has at most {} rows", Map::MAX_SIDE)));
    }
    let first_line = rows.first().unwrap_or(&lines[divider]).0;
    if errors.is_empty() { Ok((map, Drawing::new(&marks, first_line))) } else { Err(errors) }
}

fn remark(line: usize, characters_before: usize, message: impl Into<String>) -> Remark {
    Remark { line, column: characters_before + 1, message: message.into() }
}

fn split_setting(line: &str) -> Option<(String, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim().to_lowercase(), value.trim()))
}

fn settings(lines: &[(usize, &str)], errors: &mut Vec<Remark>) -> Map {
    let mut map = Map::default();
    let mut seen = Vec::new();
    for &(number, line) in lines.iter().filter(|(_, line)| !line.is_empty() && !line.trim_start().starts_with('#')) {
        let Some((key, value)) = split_setting(line) else {
            errors.push(remark(number, 0, "expected a setting such as `name: My island`, a `#` comment, or `map:`"));
            continue;
        };
        let counts = &mut map.counts;
        let outcome = match key.as_str() {
            _ if seen.contains(&key) => Err(format!("`{key}` is set twice")),
            "name" => label(value, Map::MAX_NAME).map(|name| map.name = name),
            "author" => label(value, Map::MAX_AUTHOR).map(|author| map.author = author),
            "briefing" => label(value, Map::MAX_BRIEFING).map(|briefing| map.briefing = briefing),
            "par" => seconds(value).map(|seconds| map.par_seconds = Some(seconds)),
            "order" => count(value, 1..=255).map(|place| map.order = Some(place)),
            "difficulty" => count(value, 1..=Map::MAX_DIFFICULTY + 1).map(|level| map.difficulty = level - 1),
            "tanks" => count(value, 0..=99).map(|n| counts.tanks = Some(n)),
            // Only a jeep can carry the flag.
            "jeeps" => count(value, 1..=99).map(|n| counts.jeeps = Some(n)),
            "msvs" => count(value, 0..=99).map(|n| counts.msvs = Some(n)),
            "helicopters" => count(value, 0..=99).map(|n| counts.helicopters = Some(n)),
            "drones" => count(value, 0..=5).map(|n| counts.drones = Some(n)),
            "mines" => count(value, 0..=200).map(|n| counts.mines = Some(n)),
            _ => {
                errors.push(remark(
                    number,
                    0,
                    format!("\"{}\" is not a setting; those are {SETTINGS}", printable(&key)),
                ));
                continue;
            }
        };
        let value_at = line.chars().count() - value.chars().count();
        errors.extend(outcome.err().map(|message| remark(number, value_at, message)));
        seen.push(key);
    }
    map
}

fn label(value: &str, most: usize) -> Result<String, String> {
    // A Mac may store an accented letter as two characters, and only the single one is in Latin-1.
    let value: String = value.nfc().collect();
    match value.chars().find(|&character| character > 'ÿ' || character.is_control()) {
        Some(char::REPLACEMENT_CHARACTER) => Err("this is not UTF-8 text: save the file as UTF-8".into()),
        Some(character) => {
            Err(format!("a map file holds only Latin-1 characters, and '{}' is not one", printable(character)))
        }
        None if value.chars().count() > most => Err(format!("this may have at most {most} characters")),
        None => Ok(value),
    }
}

fn count(value: &str, allowed: RangeInclusive<u8>) -> Result<u8, String> {
    let number = value.parse().ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| {
        format!("expected a number from {} to {}, not \"{}\"", allowed.start(), allowed.end(), printable(value))
    })
}

fn seconds(value: &str) -> Result<u16, String> {
    let time = value.split_once(':').filter(|(_, seconds)| seconds.len() == 2).and_then(|(minutes, seconds)| {
        Some(u16::from(count(minutes, 0..=99).ok()?) * 60 + u16::from(count(seconds, 0..=59).ok()?))
    });
    time.filter(|&time| time != 0)
        .ok_or_else(|| format!("expected a time from 0:01 to 99:59, not \"{}\"", printable(value)))
}

/// One row of the drawing. Only its first error is reported.
fn marks(number: usize, row: &str, errors: &mut Vec<Remark>) -> Vec<Mark> {
    let marks: Vec<Mark> = row.chars().take(Map::MAX_SIDE).map_while(Mark::of).collect();
    let message = row.chars().nth(marks.len()).map(|character| match character {
        _ if marks.len() == Map::MAX_SIDE => format!("a map has at most {} columns", Map::MAX_SIDE),
        '\t' => "a tab has no fixed width: draw sea with spaces or `~`".into(),
        _ => format!("'{}' stands for nothing in a drawing", printable(character)),
    });
    errors.extend(message.map(|message| remark(number, marks.len(), message)));
    marks
}
