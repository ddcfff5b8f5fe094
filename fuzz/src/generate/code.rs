//! Random expressions and statements. Any kind of number converts to any other, so only shapes must agree.

use super::templates::*;
use super::types::{Shape, Type, scalar};
use super::{Generator, Variable};

impl Generator<'_> {
    /// Replaces each `$` and letter in a form whose value has this shape. Nothing if no variable fits.
    pub(super) fn fill(&mut self, form: &str, shape: Shape) -> Option<String> {
        let (mut pieces, vector) = (form.split('$'), Shape::Vector(self.rng.usize(2..=4)));
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let (letter, rest) = piece.split_at(1);
            let (any, integer) = (Shape::any(self.rng), self.word("int uint"));
            text += &match letter {
                "e" => self.expr(shape),
                "f" => format!("(float{shape}){}", self.expr(shape)),
                "i" => format!("({integer}{shape}){}", self.expr(shape)),
                "1" => self.expr(Shape::Scalar),
                "2" | "3" | "4" => self.expr(Shape::Vector(letter.parse().ok()?)),
                "v" => self.expr(vector),
                "a" => self.expr(any),
                "k" => format!("({})", self.word(LITERALS)),
                "x" => self.index(2),
                "t" => scalar(self.rng).to_owned(),
                "T" => format!("{}{shape}", scalar(self.rng)),
                "u" => self.word(UNARY_INTRINSICS).to_owned(),
                "w" => self.word(BINARY_INTRINSICS).to_owned(),
                "p" => self.part(shape, true)?.0,
                "n" => self.part(shape, true).filter(|&(_, scalar)| scalar != "bool")?.0,
                "c" => self.call(shape)?,
                "d" => self.declaration(),
                "=" => self.assignment()?,
                "r" => self.return_statement(),
                "b" => self.block(),
                "l" | "s" => {
                    let outer = std::mem::replace(&mut self.in_loop, letter == "l");
                    let body = self.block();
                    self.in_loop = outer;
                    body
                }
                _ => unreachable!("no form has ${letter}"),
            };
            text += rest;
        }
        Some(text)
    }

    /// Fills in one line of `forms`, unless the code is deep enough.
    fn one_of(&mut self, forms: &'static str, shape: Shape) -> Option<String> {
        self.depth_left = self.depth_left.checked_sub(1)?;
        let form = self.rng.choice(forms.lines().collect::<Vec<_>>());
        let text = form.and_then(|form| self.fill(form.trim(), shape));
        self.depth_left += 1;
        text
    }

    pub(super) fn expr(&mut self, shape: Shape) -> String {
        let text = match (self.rng.u8(..16), shape) {
            (0..4, _) => None,
            (4, _) if self.in_fragment => self.one_of(FRAGMENT_ONLY, shape),
            (4..8, Shape::Scalar | Shape::Vector(_)) => self.one_of(VECTORS[shape.count() - 1], shape),
            (4..8, Shape::Matrix(rows, columns)) if self.depth_left > 0 => {
                self.depth_left -= 1;
                let inner = self.rng.usize(1..=4);
                let [left, right] = [(rows, inner), (columns, inner)].map(|(a, b)| self.expr(Shape::Matrix(a, b)));
                self.depth_left += 1;
                Some(format!("mul({left}, transpose({right}))"))
            }
            _ => self.one_of(ANY_SHAPE, shape),
        };
        text.unwrap_or_else(|| match self.part(shape, false).filter(|_| self.rng.u8(..3) > 0) {
            Some((text, _)) => text,
            None if shape == Shape::Scalar => format!("({})", self.word(LITERALS)),
            None => {
                let numbers: Vec<_> = (0..shape.count()).map(|_| self.word(LITERALS)).collect();
                format!("{}{shape}({})", scalar(self.rng), numbers.join(", "))
            }
        })
    }

    pub(super) fn value(&mut self, ty: &Type) -> String {
        let alike: Vec<_> = self.variables.iter().filter(|variable| variable.ty == *ty).collect();
        match (ty, self.rng.choice(alike)) {
            (&Type::Numeric(_, shape), _) => self.expr(shape),
            (_, Some(variable)) => variable.name.clone(),
            _ => format!("({}){}", ty.declare(""), self.expr(Shape::Scalar)),
        }
    }

    pub(super) fn initializer(&mut self, ty: &Type) -> String {
        let parts: Vec<_> = match ty {
            Type::Array(element, length) if self.rng.bool() => {
                (0..*length).map(|_| self.initializer(element)).collect()
            }
            Type::Struct(fields) if self.rng.bool() => {
                fields.members.iter().map(|(_, ty)| self.initializer(ty)).collect()
            }
            _ => return self.value(ty),
        };
        format!("{{ {} }}", parts.join(", "))
    }

    fn index(&mut self, length: usize) -> String {
        let computed =
            if self.rng.u8(..3) == 0 { self.one_of("(uint)$1 % 1\n_Index\n_Index + $1", Shape::Scalar) } else { None };
        computed.unwrap_or_else(|| self.rng.usize(..length).to_string())
    }

    /// A part of a variable, and its kind of number.
    fn part(&mut self, shape: Shape, is_written: bool) -> Option<(String, &'static str)> {
        (0..6).find_map(|_| {
            let variable =
                self.rng.choice(&self.variables).filter(|variable| variable.is_writable || !is_written)?.clone();
            self.part_of(variable.name, &variable.ty, shape)
        })
    }

    fn part_of(&mut self, text: String, ty: &Type, wanted: Shape) -> Option<(String, &'static str)> {
        match *ty {
            Type::Struct(ref fields) => {
                let (name, ty) = self.rng.choice(&fields.members)?;
                self.part_of(format!("{text}.{name}"), ty, wanted)
            }
            Type::Array(ref element, length) => {
                let index = self.index(length);
                self.part_of(format!("{text}[{index}]"), element, wanted)
            }
            Type::Numeric(scalar, shape) if shape == wanted => Some((text, scalar)),
            Type::Numeric(_, shape) if matches!(wanted, Shape::Matrix(..)) || wanted.count() > shape.count() => None,
            Type::Numeric(scalar, Shape::Matrix(rows, columns)) if self.rng.bool() => {
                let index = self.index(rows);
                self.part_of(format!("{text}[{index}]"), &Type::Numeric(scalar, Shape::Vector(columns)), wanted)
            }
            Type::Numeric(scalar, Shape::Vector(size)) if wanted == Shape::Scalar && self.rng.bool() => {
                Some((format!("{text}[{}]", self.index(size)), scalar))
            }
            Type::Numeric(scalar, shape) => {
                let lanes = self.rng.choose_multiple(0..shape.count(), wanted.count()).into_iter().rev();
                let letters = lanes.map(|lane| match shape {
                    Shape::Matrix(_, columns) => format!("_m{}{}", lane / columns, lane % columns),
                    _ => "xyzw"[lane..=lane].to_owned(),
                });
                Some((format!("{text}.{}", letters.collect::<String>()), scalar))
            }
        }
    }

    /// Calls a function, and casts the start of its result to this shape.
    fn call(&mut self, shape: Shape) -> Option<String> {
        let function = self.rng.choice(&self.functions)?.clone();
        let mut arguments = Vec::new();
        for parameter in &function.parameters {
            arguments.push(match parameter.ty {
                _ if !parameter.is_writable => self.value(&parameter.ty),
                Type::Numeric(_, shape) => self.part(shape, true)?.0,
                _ => self.variables.iter().rfind(|other| other.is_writable && other.ty == parameter.ty)?.name.clone(),
            });
        }
        let object = function.owner.map(|owner| format!("({}).", self.value(&owner))).unwrap_or_default();
        let call = format!("{object}{}({})", function.name, arguments.join(", "));
        Some(match function.result {
            Some(Type::Numeric(_, own)) if own == shape => call,
            Some(_) => format!("(float{shape})(float){call}"),
            None => format!("({call}, {})", self.expr(shape)),
        })
    }

    fn declaration(&mut self) -> String {
        let (ty, name) = (self.any_type(), self.name());
        let modifier = ["", "", "", "const ", "static "][self.rng.usize(..5)];
        let has_value = modifier == "const " || (modifier.is_empty() && self.rng.u8(..4) > 0);
        let value = if has_value { format!(" = {}", self.initializer(&ty)) } else { String::new() };
        let text = format!("{modifier}{}{value};", ty.declare(&name));
        self.variables.push(Variable { name, ty, is_writable: modifier != "const " });
        text
    }

    fn assignment(&mut self) -> Option<String> {
        let variable = self.rng.choice(&self.variables).filter(|variable| variable.is_writable)?.clone();
        Some(format!("{} = {};", variable.name, self.value(&variable.ty)))
    }

    pub(super) fn return_statement(&mut self) -> String {
        format!("return {};", self.result.clone().map(|ty| self.value(&ty)).unwrap_or_default())
    }

    pub(super) fn statements(&mut self, most: usize) -> String {
        let statement = |_| {
            let forms = match self.rng.u8(..10) {
                0 | 1 if self.in_loop => IN_LOOPS,
                2 if self.in_fragment => IN_FRAGMENTS,
                3 | 4 => "$p = $e;",
                _ => STATEMENTS,
            };
            let shape = Shape::any(self.rng);
            self.one_of(forms, shape).map(|text| text + "\n")
        };
        (0..most).filter_map(statement).collect()
    }

    fn block(&mut self) -> String {
        let (outer, count) = (self.variables.len(), self.rng.usize(..3));
        let text = format!("{{\n{}}}", self.statements(count));
        self.variables.truncate(outer);
        text
    }
}
