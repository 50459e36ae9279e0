//! Input words for both teams, frame by frame, read from text.

use std::str::FromStr;

use openrf_sim::InputWord;

/// Each line of the text is a decimal frame number and each team's word in hexadecimal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordedInput {
    /// The frames at which the words change, in order.
    changes: Vec<(u32, [InputWord; 2])>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct InputError {
    /// Counted from 1, blank lines included.
    line: usize,
    fault: LineFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum LineFault {
    #[error("expected the 3 fields FRAME WORD0 WORD1, but found {0}")]
    FieldCount(usize),
    #[error("{0:?} is not a decimal frame number")]
    Frame(String),
    #[error("{0:?} is not a 32-bit word in hexadecimal")]
    Word(String),
    #[error("frame {frame} comes after frame {previous}, but the lines must be in order")]
    Order { frame: u32, previous: u32 },
}

impl RecordedInput {
    /// A line's words hold until the next line. Nothing is pressed before the first.
    pub fn words_at(&self, frame: u32) -> [InputWord; 2] {
        let begun = &self.changes[..self.changes.partition_point(|&(start, _)| start <= frame)];
        begun.last().map_or([InputWord::NONE; 2], |&(_, words)| words)
    }

    fn add_line(&mut self, line: &str) -> Result<(), LineFault> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let [frame, first_word, second_word] = fields[..] else {
            return if fields.is_empty() { Ok(()) } else { Err(LineFault::FieldCount(fields.len())) };
        };
        let frame = frame.parse().map_err(|_| LineFault::Frame(frame.into()))?;
        if let Some(&(previous, _)) = self.changes.last().filter(|&&(previous, _)| previous > frame) {
            return Err(LineFault::Order { frame, previous });
        }
        self.changes.push((frame, [parse_word(first_word)?, parse_word(second_word)?]));
        Ok(())
    }
}

fn parse_word(field: &str) -> Result<InputWord, LineFault> {
    let digits = field.strip_prefix("0x").unwrap_or(field);
    u32::from_str_radix(digits, 16).map(InputWord).map_err(|_| LineFault::Word(field.into()))
}

impl FromStr for RecordedInput {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut input = Self::default();
        for (line, content) in (1..).zip(text.lines()) {
            input.add_line(content).map_err(|fault| InputError { line, fault })?;
        }
        Ok(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_hold_from_their_frame_until_the_next_line() {
        let input: RecordedInput = "2 4000ff00 0\n4 1 1\n4 0 0xFFFFFFFF".parse().unwrap();
        let words = [1, 2, 3, 4, 900].map(|frame| input.words_at(frame).map(|word| word.0));
        assert_eq!(words, [[0, 0], [0x4000_ff00, 0], [0x4000_ff00, 0], [0, u32::MAX], [0, u32::MAX]]);
    }

    #[test]
    fn a_bad_line_is_named_by_its_number_in_the_file() {
        let cases = [
            ("6 0", "expected the 3 fields FRAME WORD0 WORD1, but found 2"),
            ("6 0 0 0", "expected the 3 fields FRAME WORD0 WORD1, but found 4"),
            ("-6 0 0", "\"-6\" is not a decimal frame number"),
            ("6 up 0", "\"up\" is not a 32-bit word in hexadecimal"),
            ("6 0 100000000", "\"100000000\" is not a 32-bit word in hexadecimal"),
            ("4 0 0", "frame 4 comes after frame 5, but the lines must be in order"),
        ];
        for (line, message) in cases {
            let error = format!("5 0 0\n\n{line}\n").parse::<RecordedInput>().unwrap_err();
            assert_eq!(error.to_string(), format!("line 3: {message}"));
        }
    }
}
