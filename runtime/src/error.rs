//! The runtime's error.

use std::fmt;

/// What went wrong, as a sentence for the user that names the file or value at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

/// The result of anything that the runtime can refuse.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// Says that `name` is not among `known`, and suggests the nearest that is.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
        match known.into_iter().min_by_key(|other| distance(other)) {
            Some(nearest) if distance(nearest) <= name.len().div_ceil(3) => {
                Self(format!("there is no {what} named `{name}`; did you mean `{nearest}`?"))
            }
            _ => Self(format!("there is no {what} named `{name}`")),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Puts the file or name that an error is about in front of it.
pub(crate) trait About<T> {
    fn about(self, subject: impl fmt::Display) -> Result<T>;
}

impl<T, E: fmt::Display> About<T> for Result<T, E> {
    fn about(self, subject: impl fmt::Display) -> Result<T> {
        self.map_err(|error| Error(format!("{subject}: {error}")))
    }
}

/// Returns an error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::new(format_args!($($message)+)));
        }
    };
}
pub(crate) use ensure;
