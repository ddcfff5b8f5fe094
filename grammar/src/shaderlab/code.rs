//! Skims a program for its end and its pragmas, which comments may hide.

use std::ops::Range;

use logos::Logos;

use super::{Directive, Spanned};
use crate::Text;

#[derive(Logos)]
#[logos(skip r##"[^/"#Ee]+"##)]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
#[logos(skip r#""[^"\n]*""#)]
#[logos(skip r##"[/"#Ee]"##)]
enum Landmark {
    #[token("/*")]
    Comment,
    #[regex(r"#[ \t]*pragma[ \t]")]
    Pragma,
    #[regex(r"#[ \t]*include_with_pragmas")]
    Include,
    #[regex("(?i-u)END(CG|HLSL|GLSL)")]
    End,
}

pub struct Skimmed<'a> {
    pub directives: Vec<Directive<'a>>,
    /// Where `ENDCG` stands, if it was found.
    pub end: Option<Range<usize>>,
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
            Ok(Landmark::End) if !is_whole_word(text.text, lexer.span()) => {}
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

fn is_whole_word(text: &str, Range { start, end }: Range<usize>) -> bool {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    !text[..start].ends_with(is_in_word) && !text[end..].starts_with(is_in_word)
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
