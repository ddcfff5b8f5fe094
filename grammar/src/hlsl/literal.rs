//! The value of a number as it is written.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    Bool(bool),
    /// With no suffix, so it takes the type of what it meets.
    Integer(i64),
    Int(i32),
    Uint(u32),
    /// With no suffix, like `Integer`.
    Real(f64),
    Half(f32),
    Float(f32),
}

impl Literal {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.as_bytes() {
            [b'\'', character, b'\''] => return Some(Self::Integer(i64::from(*character))),
            [b'0', b'x' | b'X', ..] => return Self::whole(&text[2..], 16),
            [.., b'#', b'I', b'N', b'F'] => return Some(Self::Real(f64::INFINITY)),
            _ => {}
        }
        let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
        let is_real = text.bytes().any(|byte| matches!(byte, b'.' | b'e' | b'E'));
        match last {
            "f" | "F" => rest.parse().ok().map(Self::Float),
            "h" | "H" => rest.parse().ok().map(Self::Half),
            "l" | "L" if is_real => rest.parse().ok().map(Self::Float),
            _ if is_real => text.parse().ok().map(Self::Real),
            _ => Self::whole(text, if text.starts_with('0') { 8 } else { 10 }),
        }
    }

    fn whole(text: &str, radix: u32) -> Option<Self> {
        let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
        let value = u64::from_str_radix(digits, radix).ok()?;
        Some(match &text[digits.len()..] {
            "" => Self::Integer(value as i64),
            "l" | "L" => Self::Int(value as i32),
            _ => Self::Uint(value as u32),
        })
    }
}
