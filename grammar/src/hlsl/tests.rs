//! Properties of the lexer, the preprocessor and the parser that hold for any text.

use bumpalo::Bump;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::ast::{Expr, ExprKind, Item};
use super::token::lex;
use super::{Literal, Parser};
use crate::preprocess::{Catalog, Included, Includes, Preprocessor};
use crate::{Diagnostic, Span, Symbols, Text};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "b", "M", "F", "float", "vector", "struct", "typedef", "for", "if", "else", "const", "1", "1.", "09", "\"s\"",
    "(", ")", "{", "}", "[", "]", ";", ",", ".", ":", "::", "?", "=", "<", ">", "-", "++", "#", "##", "...", "/*", "*/",
    "//", "\\\n", "\n", "；", "é", "defined", "\n#define M", "\n#define F(a, b)", "\n#undef", "\n#if", "\n#elif",
    "\n#else\n", "\n#endif\n", "\n#pragma", "\n#include \"self\"\n",
];

/// Every path names this text.
struct Only<'a>(Text<'a>);

impl<'a> Includes<'a> for Only<'a> {
    fn include(&mut self, _: &str, _: Span) -> Result<Included<'a>, Diagnostic> {
        Ok(Included::Text(self.0))
    }
}

/// Preprocesses and parses `source`, and hands over the words left, the tree and the diagnostics.
fn read<T>(source: &str, inspect: impl FnOnce(Vec<String>, Option<&[Item<'_>]>, &[Diagnostic]) -> T) -> T {
    let (catalog, arena, text, mut tokens) =
        (Catalog::new(std::iter::empty()), Bump::new(), Text::at(source, 0), Vec::new());
    let (mut preprocessor, mut parser) = (Preprocessor::new(&catalog, &arena), Parser::default());
    preprocessor.run(text, &mut Only(text), &mut tokens);
    let Preprocessor { symbols, diagnostics, .. } = &mut preprocessor;
    let words = tokens.iter().map(|token| token.text(symbols).into_owned()).collect();
    let items = parser.parse(&tokens, symbols, &arena, &|name| matches!(name, "float" | "vector"), diagnostics);
    diagnostics.extend(parser.unknown_macros.iter().map(|name| Diagnostic::error(name.span, "unknown macro")));
    inspect(words, items, diagnostics)
}

fn soup() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(PIECES), 0..30).prop_map(|pieces| pieces.join(" "))
}

/// An expression with no more parentheses than C needs, how tightly its outer operator binds, and its value.
fn arithmetic() -> impl Strategy<Value = (String, u8, i64)> {
    type Operator = (&'static str, u8, fn(i64, i64) -> i64);
    const OPERATORS: &[Operator] = &[
        ("||", 1, |a, b| (a != 0 || b != 0).into()),
        ("&&", 2, |a, b| (a != 0 && b != 0).into()),
        ("|", 3, |a, b| a | b),
        ("^", 4, |a, b| a ^ b),
        ("&", 5, |a, b| a & b),
        ("==", 6, |a, b| (a == b).into()),
        ("<", 7, |a, b| (a < b).into()),
        ("-", 8, |a, b| a - b),
        ("+", 8, |a, b| a + b),
        ("*", 9, |a, b| a * b),
    ];
    (0..5_i64).prop_map(|value| (value.to_string(), u8::MAX, value)).prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), prop::sample::select(OPERATORS), inner).prop_map(|(left, (op, level, apply), right)| {
            let wrap = |text: String, is_looser| if is_looser { format!("({text})") } else { text };
            let text = format!("{} {op} {}", wrap(left.0, left.1 < level), wrap(right.0, right.1 <= level));
            (text, level, apply(left.2, right.2))
        })
    })
}

fn evaluate(expr: &Expr<'_>) -> Option<i64> {
    match expr.kind {
        ExprKind::Literal(Literal::Integer(value)) => Some(value.into()),
        ExprKind::Group(inner) => evaluate(inner),
        ExprKind::Binary(op, left, right) => op.apply(evaluate(left)?, evaluate(right)?),
        _ => None,
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn tokens_come_in_order_and_spell_their_own_text(source in prop_oneof!["\\PC*", soup()]) {
        let (mut symbols, mut tokens, mut end) = (Symbols::default(), Vec::new(), 0);
        lex(Text::at(&source, 0), &mut symbols, &mut tokens);
        for token in tokens {
            prop_assert!(std::mem::replace(&mut end, token.span.end) <= token.span.start);
            prop_assert!(source[token.span.start as usize..end as usize].starts_with(&*token.text(&symbols)));
        }
    }

    #[test]
    fn any_text_gives_a_tree_or_errors_that_lie_in_it(source in soup()) {
        read(&source, |_, items, errors| {
            assert!(items.is_some() || !errors.is_empty());
            assert!(errors.iter().all(|error| Text::at(&source, 0).span().contains(error.span)), "{errors:?}");
        });
    }

    #[test]
    fn a_macro_passes_its_argument_on_unchanged((text, ..) in arithmetic()) {
        let words = |source: &str| read(source, |words, _, _| words);
        prop_assert_eq!(words(&format!("#define F(a) a\n#define G(...) F(__VA_ARGS__)\nG(F({text}))")), words(&text));
    }

    #[test]
    fn conditions_and_code_keep_the_precedence_of_c((text, _, value) in arithmetic()) {
        let source = format!("#if ({text}) == ({value})\nint x = {text};\n#endif");
        let parsed = read(&source, |_, items, _| match items? {
            [Item::Declaration(declaration)] => evaluate(declaration.declarators[0].initializer?),
            _ => None,
        });
        prop_assert_eq!(parsed, Some(value));
    }
}
