//! Cg/HLSL: its tokens, and the parser that reads what the preprocessor leaves of them.

pub mod ast;
mod classify;
mod literal;
mod mistakes;
mod operator;
mod parse;
#[cfg(test)]
mod tests;
pub(crate) mod token;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all, unused_imports)]
    grammar,
    "/hlsl/grammar.rs"
);

pub use literal::Literal;
pub use operator::{BinaryOp, UnaryOp};
pub use parse::Parser;
pub use token::{MAX_TOKEN_LENGTH, Token};
