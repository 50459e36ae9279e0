//! Finds how far an explosion script reaches and which labels it uses. The program stores neither.

/// The longest retail script is under 100 bytes.
const MAX_SCRIPT: usize = 1024;

const END: u8 = 0;
const MAYBE_SKIP: u8 = 9;
const BRANCH: u8 = 10;
const MODEL: u8 = 12;
const DAMAGE_BOX: u8 = 13;
const SHATTER: u8 = 17;
const PICK_ONE: u8 = 20;
/// The length of each instruction, by opcode. Any other opcode ends the script.
const SIZES: [usize; 23] = [1, 1, 2, 2, 1, 5, 2, 1, 2, 4, 2, 1, 2, 7, 2, 3, 1, 2, 4, 4, 2, 2, 3];

/// How an instruction can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    Run,
    /// Some instruction that skips others has gone before.
    RunOrSkip,
}

/// What an instruction takes a label for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LabelUse {
    Script(Reach),
    Model,
    DebrisSet,
}

#[derive(Default)]
pub(super) struct Trace {
    /// From the start to the end of the furthest instruction.
    pub bytes: Vec<u8>,
    pub labels: Vec<(i16, LabelUse)>,
    /// It went on past the limit, and was cut.
    pub too_long: bool,
}

/// Traces the script at the start of `code`, beyond whose end lie zeros. Apart from branches, which are left to the
/// caller, a script only moves forwards, so one pass finds everything.
pub(super) fn trace(code: &[u8], entry: Reach) -> Trace {
    let byte = |position: usize| code.get(position).copied().unwrap_or(END);
    let mut trace = Trace::default();
    let mut reached = vec![Some(entry)];
    let (mut position, mut length) = (0, 0);
    while let Some(&reach) = reached.get(position) {
        let (start, opcode) = (position, byte(position));
        position += 1;
        let Some(reach) = reach else { continue };
        let size = SIZES.get(usize::from(opcode)).copied();
        let end = start + size.unwrap_or(1);
        if end > MAX_SCRIPT {
            trace.too_long = true;
            continue;
        }
        length = length.max(end);
        if opcode == END || size.is_none() {
            continue;
        }

        let label = i16::from(byte(start + 1).cast_signed());
        match opcode {
            BRANCH => trace.labels.push((label, LabelUse::Script(reach))),
            MODEL => trace.labels.push((label, LabelUse::Model)),
            SHATTER if label < 0 => trace.labels.extend([(-label - 1, LabelUse::Model), (-label, LabelUse::DebrisSet)]),
            _ => {}
        }
        let onward = Some(if matches!(opcode, MAYBE_SKIP | PICK_ONE) { Reach::RunOrSkip } else { reach });
        reached.resize(reached.len().max(end + 1), None);
        reached[end] = reached[end].max(onward);
        // The original skips one byte too few of a damage box, and so takes its last operand for an opcode.
        if opcode == DAMAGE_BOX && reach == Reach::RunOrSkip {
            reached[end - 1] = onward;
        }
    }
    trace.bytes = (0..length).map(byte).collect();
    trace
}
