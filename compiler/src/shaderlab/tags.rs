//! `Tags` blocks, and the render queue that one of them names.

use std::collections::BTreeMap;

use shaderport_grammar::shaderlab::{Item, Spanned, Value};
use shaderport_grammar::{Diagnostic, closest};

const QUEUES: [(&str, i32); 5] =
    [("Background", 1000), ("Geometry", 2000), ("AlphaTest", 2450), ("Transparent", 3000), ("Overlay", 4000)];
const DEFAULT_QUEUE: i32 = 2000;
/// The tags that change the picture. Authors may invent others, so only near misses of these earn a warning.
const DECISIVE: [&str; 3] = ["Queue", "LightMode", "RenderPipeline"];

/// Values by their names in lower case.
#[derive(Clone, Default)]
pub struct Tags<'a>(BTreeMap<String, Spanned<&'a str>>);

impl<'a> Tags<'a> {
    pub fn read(&mut self, items: &[Item<'a>], diagnostics: &mut Vec<Diagnostic>) {
        for item in items {
            let Item::Values(values) = item else { return super::misplaced(item, diagnostics) };
            let values: Vec<_> = values.iter().filter(|value| value.node != Value::Symbol(',')).collect();
            for tag in values.chunks(3) {
                let (span, part) =
                    (tag[0].span.to(tag[tag.len() - 1].span), |index: usize| tag.get(index).map(|value| &value.node));
                let [Some(&Value::String(name)), Some(Value::Symbol('=')), Some(&Value::String(value))] =
                    [0, 1, 2].map(part)
                else {
                    return diagnostics.push(Diagnostic::error(span, r#"a tag is written `"Name" = "Value"`"#));
                };
                if let Some(meant) = misspelling(name) {
                    let warning = Diagnostic::warning(span, format!("Unity ignores a tag named `{name}`"));
                    diagnostics.push(warning.help(format!("did you mean `{meant}`?")));
                }
                self.0.insert(name.to_lowercase(), Spanned { node: value, span });
            }
        }
    }

    /// Takes a name in lower case.
    pub fn get(&self, name: &str) -> Option<Spanned<&'a str>> {
        self.0.get(name).copied()
    }

    pub fn queue(&self, diagnostics: &mut Vec<Diagnostic>) -> i32 {
        let Some(Spanned { node: written, span }) = self.get("queue") else { return DEFAULT_QUEUE };
        let compact = written.replace(' ', "");
        let (name, offset) = compact.split_at(compact.find(|c: char| !c.is_alphabetic()).unwrap_or(compact.len()));
        let base = QUEUES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, base)| base);
        let offset = if offset.is_empty() { Some(0) } else { offset.parse::<i16>().ok().map(i32::from) };
        match (base, offset) {
            (Some(base), Some(offset)) => base + offset,
            (None, Some(number)) if name.is_empty() && number > 0 => number,
            _ => {
                let queue = base.unwrap_or(DEFAULT_QUEUE);
                let warning = Diagnostic::warning(span, format!("`{written}` is not a queue, so {queue} is used"));
                diagnostics.push(warning.suggest(name, QUEUES.map(|(known, _)| known)));
                queue
            }
        }
    }

    pub fn to_manifest(&self) -> BTreeMap<String, String> {
        self.0.iter().map(|(name, value)| (name.clone(), value.node.to_owned())).collect()
    }
}

fn misspelling(name: &str) -> Option<&'static str> {
    let is = |known: &&str| known.eq_ignore_ascii_case(name);
    if DECISIVE.iter().chain(&["RenderType", "IgnoreProjector"]).any(is) {
        return None;
    }
    is(&"RenderQueue").then_some("Queue").or_else(|| closest(name, DECISIVE))
}
