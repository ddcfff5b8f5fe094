//! Members, swizzles and indexing, and what may be written.

use shaderport_grammar::hlsl::ast::Name;
use shaderport_grammar::{Diagnostic, Span};

use super::Checker;
use crate::program::tree::*;

impl<'a> Checker<'a> {
    /// `base.name`.
    pub(super) fn pick(&mut self, base: &'a Expr<'a>, name: Name, span: Span) -> Result<&'a Expr<'a>> {
        let text = self.text(name.symbol);
        let error = || Diagnostic::error(name.span, format!("`{}` has no member `{text}`", base.ty));
        match base.ty {
            Type::Struct(fields) => match fields.members.iter().position(|member| member.symbol == name.symbol) {
                Some(index) if fields.members[index].ty == Type::Broken => Err(Reported),
                Some(index) => {
                    if let ExprKind::Variable(variable) = base.kind {
                        variable.whole_mentions.update(|count| count - 1);
                        variable.picked.update(|picked| picked | Variable::bit(index as u32));
                    }
                    Ok(self.node(ExprKind::Part(base, index as u32), fields.members[index].ty, span))
                }
                None if self.parser.skipped_names.contains(&name.symbol) => Err(Reported),
                None => {
                    let names: Vec<_> = fields.members.iter().map(|member| member.name).collect();
                    let mut error = error().suggest(text, names.iter().copied());
                    if error.help.is_empty() && !names.is_empty() {
                        error = error.help(format!("it has `{}`", names.join("`, `")));
                    }
                    Err(self.report(error))
                }
            },
            Type::Numeric(_, shape) => match lanes(text, shape) {
                Some((lanes, count)) => Ok(self.swizzle(base, &lanes[..count], span)),
                None if shape.is_matrix() => {
                    Err(self.report(error().help("a matrix's elements are `_m00` or `_11` onward")))
                }
                None => {
                    let (axes, colours) = (&"xyzw"[..shape.count().into()], &"rgba"[..shape.count().into()]);
                    Err(self.report(
                        error().help(format!("a swizzle takes up to four letters of `{axes}`, or of `{colours}`")),
                    ))
                }
            },
            Type::Array(_, length) if text == "Length" => Ok(self.number(length.into(), Scalar::Uint, span)),
            _ => Err(self.report(error())),
        }
    }

    pub(super) fn swizzle(&self, base: &'a Expr<'a>, lanes: &[u8], span: Span) -> &'a Expr<'a> {
        let Type::Numeric(scalar, _) = base.ty else { return base };
        let (base, lanes) = match base.kind {
            ExprKind::Swizzle(inner, outer) => {
                (inner, self.arena.alloc_slice_fill_iter(lanes.iter().map(|&lane| outer[usize::from(lane)])))
            }
            _ => (base, self.arena.alloc_slice_copy(lanes)),
        };
        self.node(ExprKind::Swizzle(base, lanes), Type::vector(scalar, lanes.len() as u8), span)
    }

    /// `base[index]`.
    pub(super) fn index(&mut self, base: &'a Expr<'a>, index: &'a Expr<'a>, span: Span) -> Result<&'a Expr<'a>> {
        let (ty, length) = match base.ty {
            Type::Resource(Resource::Texture(..)) => return self.texel(base, index, span),
            Type::Resource(&Resource::Buffer { element, .. }) => (element, None),
            Type::Array(..) | Type::Numeric(_, Shape::Vector(_) | Shape::Matrix(..)) => {
                (base.ty.part(0), Some(base.ty.part_count()))
            }
            ty => return Err(self.error(span, format!("a `{ty}` cannot be indexed"))),
        };
        if index.ty.components() > 1 {
            return Err(self.error(index.span, format!("an index must be one number, and this is a `{}`", index.ty)));
        }
        let is_unsigned = matches!(index.ty, Type::Numeric(Scalar::Uint, _)) || length.is_none();
        let index = self.convert(index, if is_unsigned { Type::UINT } else { Type::INT })?;
        let is_lane = matches!(base.ty, Type::Numeric(_, shape) if !shape.is_matrix());
        Ok(match (index.constant(), length, base.kind) {
            (Some(&[at]), Some(length), _) if !(0.0..f64::from(length)).contains(&at) => {
                return Err(self.fault(span, &format!("index {at} is outside a `{}`", base.ty)));
            }
            (Some(&[at]), Some(_), _) if is_lane => self.swizzle(base, &[at as u8], span),
            (Some(&[at]), Some(_), _) => self.node(ExprKind::Part(base, at as u32), ty, span),
            // Indexing what was swizzled keeps it a place that can be written.
            (_, Some(2..), ExprKind::Swizzle(inner, lanes))
                if matches!(inner.ty, Type::Numeric(_, Shape::Vector(2..))) =>
            {
                let table = self.arena.alloc_slice_fill_iter(lanes.iter().map(|&lane| f64::from(lane)));
                let table = self.node(ExprKind::Constant(table), Type::vector(Scalar::Int, lanes.len() as u8), span);
                self.node(ExprKind::Index(inner, self.node(ExprKind::Index(table, index), Type::INT, span)), ty, span)
            }
            _ => self.node(ExprKind::Index(base, index), ty, span),
        })
    }

    /// Checks that `target` can be written, and notes that these members of it are.
    pub(super) fn write_to(&mut self, target: &'a Expr<'a>, members: u64) -> Result<()> {
        let variable = writable(target).map_err(|problem| self.error(target.span, problem))?;
        let (mut expr, mut members) = (target, members);
        while let ExprKind::Part(base, _) | ExprKind::Index(base, _) | ExprKind::Swizzle(base, _) = expr.kind {
            members = match (expr.kind, base.ty) {
                (ExprKind::Part(_, member), Type::Struct(_)) => Variable::bit(member),
                _ => u64::MAX,
            };
            expr = base;
        }
        if variable.ty.is_data() {
            variable.written.update(|written| written | members);
            self.frame.global_writes += u32::from(variable.storage != Storage::Local);
        }
        Ok(())
    }
}

/// The variable that writing `target` changes, or why it cannot be written.
pub fn writable<'a>(target: &'a Expr<'a>) -> std::result::Result<&'a Variable<'a>, String> {
    let Some(variable) = target.root() else {
        return Err("only a variable that is not `const`, or a part of one, can be written".to_owned());
    };
    let repeats = |lanes: &[u8]| (1..lanes.len()).any(|index| lanes[..index].contains(&lanes[index]));
    Err(match (target.kind, variable.ty) {
        _ if variable.is_const => format!("`{}` is `const`, so it cannot be written", variable.name),
        (ExprKind::Swizzle(_, lanes), _) if repeats(lanes) => {
            "a swizzle that repeats a component cannot be written".to_owned()
        }
        (ExprKind::Index(Expr { kind: ExprKind::Swizzle(..), .. }, _), _) => {
            "this component cannot be written".to_owned()
        }
        (_, Type::Resource(Resource::Buffer { writable: true, .. })) if target.ty.is_data() => return Ok(variable),
        (_, Type::Resource(_)) => {
            format!("`{}` cannot be written: WGSL has no variables of type `{}`", variable.name, variable.ty)
        }
        _ => return Ok(variable),
    })
}

/// The scalars that a swizzle names, and how many there are.
fn lanes(text: &str, shape: Shape) -> Option<([u8; 4], usize)> {
    let (mut lanes, mut count) = ([0; 4], 0);
    let mut add = |lane: u8| {
        *lanes.get_mut(count)? = lane;
        count += 1;
        Some(())
    };
    if let Shape::Matrix(rows, columns) = shape {
        for element in text.strip_prefix('_')?.split('_') {
            let (row, column) = match *element.as_bytes() {
                [b'm', row, column] if text.starts_with("_m") => (row.checked_sub(b'0')?, column.checked_sub(b'0')?),
                [row, column] if !text.starts_with("_m") => (row.checked_sub(b'1')?, column.checked_sub(b'1')?),
                _ => return None,
            };
            add((row < rows && column < columns).then(|| row * columns + column)?)?;
        }
    } else {
        let letters = if text.starts_with(['x', 'y', 'z', 'w']) { b"xyzw" } else { b"rgba" };
        for letter in text.bytes() {
            add(letters[..shape.count().into()].iter().position(|&other| other == letter)? as u8)?;
        }
    }
    Some((lanes, count))
}
