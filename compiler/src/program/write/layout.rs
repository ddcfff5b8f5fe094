//! Tidies the lines that naga wrote: folds each call's result into its one use, and drops outer parentheses.
//!
//! A call's result is the only thing named `_e` and a number, since naga adds an underscore to any name of the
//! author's that ends in a digit.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

/// Appends to `output`, and gives the names that the entry points were written with.
pub fn lay_out(text: &str, output: &mut String) -> [String; 2] {
    output.reserve(text.len());
    let (mut entries, mut entry) = ([String::new(), String::new()], None);
    let mut calls = FxHashMap::default();
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
        let line = &text[std::mem::replace(&mut start, end + 1)..end];
        let code = line.trim_ascii_start();
        if let Some((name, call)) =
            code.strip_prefix("let ").and_then(|rest| rest.split_at_checked(result_length(rest)?))
        {
            let call = with_calls(&call[" = ".len()..call.len() - 1], &mut calls);
            calls.insert(name, call);
            continue;
        }
        if line.starts_with('@') {
            entry = ["@vertex ", "@fragment "].iter().position(|stage| *stage == line);
            output.push_str(line.trim_ascii_end());
            output.push(if entry.is_some() { '\n' } else { ' ' });
            continue;
        }
        if let Some(stage) = entry.take() {
            entries[stage] = line["fn ".len()..].split('(').next().unwrap_or_default().to_owned();
        }
        push_bare(&with_calls(line, &mut calls), output);
        output.push('\n');
    }
    entries
}

/// The length of the call's result that `text` starts with, if it does.
fn result_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("_e")?.as_bytes();
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (digits > 0 && !rest.get(digits).is_some_and(is_in_name)).then_some(2 + digits)
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

fn with_calls<'t>(line: &'t str, calls: &mut FxHashMap<&'t str, Cow<'t, str>>) -> Cow<'t, str> {
    if calls.is_empty() {
        return line.into();
    }
    let (mut filled, mut copied) = (String::new(), 0);
    for start in memchr::memchr_iter(b'_', line.as_bytes())
        .filter(|&start| start == 0 || !is_in_name(&line.as_bytes()[start - 1]))
    {
        if let Some(length) = result_length(&line[start..])
            && let Some(call) = calls.remove(&line[start..start + length])
        {
            filled.reserve(line.len() - copied + call.len());
            filled.extend([&line[copied..start], &call]);
            copied = start + length;
        }
    }
    if copied == 0 { line.into() } else { (filled + &line[copied..]).into() }
}

/// Leaves out parentheses around all that a statement assigns, returns or tests.
fn push_bare(line: &str, output: &mut String) {
    match outer_parentheses(line) {
        Some((open, close)) => output.extend([&line[..open], &line[open + 1..close], &line[close + 1..]]),
        None => output.push_str(line),
    }
}

fn outer_parentheses(line: &str) -> Option<(usize, usize)> {
    let close = line.strip_suffix(");").or_else(|| line.strip_suffix(") {"))?.len();
    let code = line.trim_ascii_start();
    let value = code.strip_prefix("return ").or_else(|| code.strip_prefix("if "));
    let value = value.or_else(|| code.get(memchr::memchr(b'=', code.as_bytes())?..)?.strip_prefix("= "))?;
    let open = value.starts_with('(').then_some(line.len() - value.len())?;
    let mut depth = 0;
    let mut inside = line.as_bytes()[open + 1..close].iter();
    let is_balanced = inside.all(|&byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth >= 0
    });
    is_balanced.then_some((open, close))
}
