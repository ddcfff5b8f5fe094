//! Skims a program for its end and its pragmas, which comments may hide.

use logos::Logos;

use super::{Directive, Spanned};
use crate::Text;

#[derive(Logos)]
#[logos(skip r##"[^/"#a-zA-Z_]+"##)]
#[logos(skip r"[a-zA-Z_][a-zA-Z0-9_]*")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
#[logos(skip r#""[^"\n]*""#)]
#[logos(skip r##"[/"#]"##)]
enum Landmark {
    #[token("/*")]
    Comment,
    #[regex(r"#[ \t]*pragma[ \t]")]
    Pragma,
    #[regex(r"#[ \t]*include_with_pragmas")]
    Include,
    #[regex("(?i-u)END(CG|HLSL|GLSL)", priority = 20)]
    End,
}

pub struct Skimmed<'a> {
    pub directives: Vec<Directive<'a>>,
    /// Where `ENDCG` stands, if it was found.
    pub end: Option<std::ops::Range<usize>>,
}

/// The directives of an included file.
pub fn directives(text: Text<'_>) -> Vec<Directive<'_>> {
    skim(text).directives
}

pub fn skim(text: Text<'_>) -> Skimmed<'_> {
    let (mut lexer, mut directives) = (Landmark::lexer(text.text), Vec::new());
    while let Some(landmark) = lexer.next() {
        let rest = text.slice(lexer.span().end..text.text.len());
        match landmark {
            Ok(Landmark::End) => return Skimmed { directives, end: Some(lexer.span()) },
            Ok(Landmark::Comment) => lexer.bump(rest.text.find("*/").map_or(rest.text.len(), |at| at + 2)),
            Ok(directive) => {
                let (words, length) = words(rest);
                lexer.bump(length);
                directives.extend(match directive {
                    Landmark::Pragma => Some(Directive::Pragma(words)),
                    _ => words.first().copied().map(Directive::Include),
                });
            }
            Err(()) => {}
        }
    }
    Skimmed { directives, end: None }
}

#[derive(Logos)]
#[logos(skip r"[\x00-\x09\x0B- ;,]+|\\[ \t]*\n|/\*[^*\n]*\*/")]
enum Part {
    #[regex(r#"[^\x00- ;,/\\"<]+"#)]
    Word,
    #[regex(r#""[^"\n]*"|<[^<>\n]*>"#)]
    Path,
}

/// The words up to the end of a directive's line, and how many bytes they take.
fn words(text: Text<'_>) -> (Vec<Spanned<&str>>, usize) {
    let (mut words, mut length) = (Vec::new(), 0);
    for (part, range) in Part::lexer(text.text).spanned() {
        let inner = match part {
            Ok(Part::Word) => range.clone(),
            Ok(Part::Path) => range.start + 1..range.end - 1,
            Err(()) => break,
        };
        length = range.end;
        words.push(Spanned { node: &text.text[inner], span: text.span_of(range) });
    }
    (words, length)
}
