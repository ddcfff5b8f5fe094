//! The value of a number as it is written.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    Bool(bool),
    /// With no suffix, so it takes the type of what it meets.
    Integer(i32),
    Int(i32),
    /// With a `u`, or in hexadecimal or octal.
    Uint(u32),
    /// With no suffix, like `Integer`.
    Real(f64),
    Half(f32),
    Float(f32),
}

impl Literal {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [b'\'', character, b'\''] => return Some(Self::Integer(i32::from(*character))),
            [b'\'', b'\\', letter, b'\''] => {
                let named = b"0abtnvfr"
                    .iter()
                    .position(|other| other == letter)
                    .map(|index| if index == 0 { 0 } else { 6 + index });
                return Some(Self::Integer(named.unwrap_or(usize::from(*letter)) as i32));
            }
            [b'0', b'x' | b'X', ..] => return Self::whole(&text[2..], 16),
            [.., b'#', b'I', b'N', b'F'] => return Some(Self::Real(f64::INFINITY)),
            _ => {}
        }
        let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
        let is_real = text.bytes().any(|byte| matches!(byte, b'.' | b'e' | b'E'));
        match last {
            "f" | "F" if is_real => rest.parse().ok().map(Self::Float),
            "h" | "H" if is_real => rest.parse().ok().map(Self::Half),
            "l" | "L" if is_real => rest.parse().ok().map(Self::Float),
            _ if is_real => text.parse().ok().map(Self::Real),
            _ => Self::whole(
                text,
                if text.starts_with('0') && text.trim_end_matches(char::is_alphabetic).len() > 1 { 8 } else { 10 },
            ),
        }
    }

    fn whole(text: &str, radix: u32) -> Option<Self> {
        let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
        let value = u64::from_str_radix(digits, radix).ok()?;
        Some(match &text[digits.len()..] {
            "" if radix == 10 => Self::Integer(value as i32),
            "l" | "L" if radix == 10 => Self::Int(value as i32),
            _ => Self::Uint(value as u32),
        })
    }
}
