//! Shortens the WGSL that naga wrote: short names, short types and no spare white space.
//!
//! naga gives everything but a struct's members a name that is unique in the module and is none of WGSL's own, so
//! names can be replaced without looking at scopes. Members and entry points keep theirs.

use rustc_hash::FxHashMap;

pub fn minify(wgsl: &str, entry_points: [&str; 2]) -> String {
    let tokens = tokens(wgsl);
    let is_renamed = renamed_positions(&tokens);
    let declares = |index: usize| {
        let before = index.checked_sub(1).map(|before| tokens[before]);
        matches!(before, Some("let" | "fn" | "struct"))
            || (tokens.get(index + 1) == Some(&":") && tokens[index] != "default")
    };
    let mut short_names =
        (0..).map(short_name).filter(|name| !entry_points.contains(&name.as_str()) && name != "NULL" && name != "Self");
    let mut names = FxHashMap::default();
    for (index, &token) in tokens.iter().enumerate() {
        if is_renamed[index] && declares(index) && !entry_points.contains(&token) {
            names.entry(token).or_insert_with(|| short_names.next().unwrap_or_default());
        }
    }
    let (mut output, mut index) = (String::with_capacity(wgsl.len() / 2), 0);
    while let Some(&token) = tokens.get(index) {
        let text = names.get(token).filter(|_| is_renamed[index]).map_or(token, String::as_str);
        let (last, first) = (output.chars().last().unwrap_or(';'), text.chars().next().unwrap_or(';'));
        // A space keeps two words apart, and `- -` or `> =` from becoming another operator.
        if (is_in_word(last) && is_in_word(first))
            || matches!((last, first), ('-', '-') | ('>', '=')) && text.len() == 1
        {
            output.push(' ');
        }
        output.push_str(text);
        index += 1;
        // An entry point named `vec4f` hides that short type.
        if let Some(["<", scalar @ ("f32" | "i32" | "u32"), ">"]) = tokens.get(index..index + 3)
            && is_shape(token)
            && !entry_points.iter().any(|entry| entry.starts_with(token))
        {
            output.push_str(&scalar[..1]);
            index += 3;
        }
    }
    output
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn is_shape(token: &str) -> bool {
    matches!(token.as_bytes(), [b'v', b'e', b'c', b'2'..=b'4'] | [b'm', b'a', b't', b'2'..=b'4', b'x', b'2'..=b'4'])
}

/// Words, digits and single marks, except that an operator ending in `=` is one token.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let word = rest.find(|character| !is_in_word(character)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(if word > 0 { word } else { 1 + usize::from(rest[1..].starts_with('=')) });
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// For each token, whether it is a name other than a member's, an attribute's or an address space's.
fn renamed_positions(tokens: &[&str]) -> Vec<bool> {
    let (mut in_struct, mut in_attribute) = (false, false);
    let each = tokens.iter().enumerate().map(|(index, &token)| {
        let (before, after) = (index.checked_sub(1).map(|before| tokens[before]), tokens.get(index + 1).copied());
        in_struct = (in_struct || token == "struct") && token != "}";
        in_attribute =
            (in_attribute && token != ")") || ((before == Some("@") || token == "diagnostic") && after == Some("("));
        let is_space = before == Some("<")
            && matches!(tokens[index - 2], "var" | "ptr")
            && tokens[..index - 2].last() != Some(&".")
            || token == "read_write" && after == Some(">");
        let is_name = token.starts_with(|first: char| is_in_word(first) && !first.is_ascii_digit());
        let is_member = before == Some(".") || (in_struct && after == Some(":"));
        is_name && !(is_member || in_attribute || is_space || before == Some("@"))
    });
    each.collect()
}

/// `A` to `Z`, then `Aa` and so on. None of WGSL's own lower-case words can come up.
fn short_name(number: usize) -> String {
    let mut name = String::from(char::from(b'A' + (number % 26) as u8));
    let mut rest = number / 26;
    while rest > 0 {
        name.push(char::from(b'a' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    name
}
