//! Places in source text. All the files of a compilation share one offset space.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    /// From this span through `last`. Macros and includes can put `last` earlier; then it is left out.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: self.end.max(last.end) }
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// Text that knows where its errors belong.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    pub text: &'a str,
    origin: Origin,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    At(u32),
    Blamed(Span),
}

impl<'a> Text<'a> {
    /// The author's text, which starts at this offset.
    pub fn at(text: &'a str, start: u32) -> Self {
        Self { text, origin: Origin::At(start) }
    }

    /// Text that the author did not write, all of which is blamed on what brought it in.
    pub fn blamed_on(text: &'a str, span: Span) -> Self {
        Self { text, origin: Origin::Blamed(span) }
    }

    pub fn is_authored(self) -> bool {
        matches!(self.origin, Origin::At(_))
    }

    pub fn slice(self, range: std::ops::Range<usize>) -> Self {
        let origin = match self.origin {
            Origin::At(start) => Origin::At(start + range.start as u32),
            blamed => blamed,
        };
        Self { text: &self.text[range], origin }
    }

    pub fn span(self) -> Span {
        self.span_of(0..self.text.len())
    }

    pub fn span_of(self, range: std::ops::Range<usize>) -> Span {
        match self.origin {
            Origin::At(start) => Span::new(start + range.start as u32, start + range.end as u32),
            Origin::Blamed(span) => span,
        }
    }
}
