//! Which variants of a pass to build.

use rustc_hash::FxHashSet;
use shaderport_grammar::Diagnostic;
use shaderport_manifest::{KeywordRequest, KeywordSet, Property, choose_keywords};

use crate::passes::{Pass, Work};
use crate::{MAX_VARIANTS, Variants};

pub struct Selection {
    /// The keywords that each request turns on.
    requests: Vec<Vec<String>>,
    wants_all: bool,
}

impl Selection {
    pub fn new(variants: &Variants, properties: &[Property]) -> Self {
        let fresh = [KeywordRequest::default()];
        let requests = match variants {
            Variants::Requested(requests) if !requests.is_empty() => requests.as_slice(),
            _ => &fresh,
        };
        let requests = requests.iter().map(|request| request.resolve(properties)).collect();
        Self { requests, wants_all: matches!(variants, Variants::All) }
    }

    /// Refuses too many variants before any is built.
    pub fn check(&self, passes: &[Pass<'_>]) -> Result<(), Diagnostic> {
        let count = |pass: &Pass<'_>| match &pass.work {
            Work::Draw(program) => combinations(&program.keyword_sets),
            _ => 0,
        };
        let total = passes.iter().map(count).fold(0, usize::saturating_add);
        let Some(largest) =
            passes.iter().max_by_key(|pass| count(pass)).filter(|_| self.wants_all && total > MAX_VARIANTS)
        else {
            return Ok(());
        };
        let amount = if total == usize::MAX { "too many".to_owned() } else { total.to_string() };
        Err(Diagnostic::error(
            largest.span,
            format!("this shader has {amount} variants, and the limit is {MAX_VARIANTS}"),
        )
        .help("choose those you need with `--keyword` or `--scene`"))
    }

    /// The keywords of each variant, starting with the one that the first request selects.
    pub fn of(&self, sets: &[KeywordSet]) -> Vec<Vec<String>> {
        let requested = self.requests.iter().map(|enabled| choose_keywords(sets, enabled));
        let others = (0..if self.wants_all { combinations(sets) } else { 0 }).map(|number| combination(sets, number));
        let mut seen = FxHashSet::default();
        requested.chain(others).filter(|keywords| seen.insert(keywords.clone())).collect()
    }
}

fn choices(set: &KeywordSet) -> usize {
    set.keywords.len() + usize::from(set.optional)
}

fn combinations(sets: &[KeywordSet]) -> usize {
    sets.iter().map(choices).fold(1, usize::saturating_mul)
}

/// Reads `number` as one digit for each set.
fn combination(sets: &[KeywordSet], mut number: usize) -> Vec<String> {
    let choose = |set: &KeywordSet| {
        let digit = number % choices(set);
        number /= choices(set);
        set.keywords.get(digit).cloned()
    };
    sets.iter().filter_map(choose).collect()
}
