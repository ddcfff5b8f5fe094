//! Text to syntax trees: ShaderLab, the C preprocessor, and Cg/HLSL.
//!
//! Nothing here knows Unity's library, types or naga.

mod diagnostic;
pub mod hlsl;
pub mod preprocess;
pub mod shaderlab;
mod span;
mod symbol;

pub use diagnostic::{Diagnostic, Severity, closest};
pub use span::{Span, Text};
pub use symbol::{Symbol, Symbols};

/// Runs one level of a recursion whose depth the input decides, on a new stack if this one is nearly full.
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    /// Finding the stack's end takes system calls, which shallow code is spared.
    const ALWAYS_SAFE: u32 = 24;
    thread_local!(static DEPTH: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let depth = DEPTH.replace(DEPTH.get() + 1);
    let result = if depth < ALWAYS_SAFE { level() } else { stacker::maybe_grow(128 << 10, 2 << 20, level) };
    DEPTH.set(depth);
    result
}
