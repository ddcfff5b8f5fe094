//! Writes random shaders that are nearly always well typed, so that they reach the lowering and the WGSL writer.

mod code;
mod templates;
mod types;

use std::rc::Rc;

use fastrand::Rng;

use self::templates::*;
use self::types::{Shape, Struct, Type, scalar};

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
    /// Of a parameter as its caller sees it, whether it is `out`.
    is_writable: bool,
}

#[derive(Clone)]
struct Function {
    name: String,
    /// The struct of a method.
    owner: Option<Type>,
    parameters: Vec<Variable>,
    result: Option<Type>,
}

struct Generator<'r> {
    rng: &'r mut Rng,
    unused_names: Vec<&'static str>,
    structs: Vec<Type>,
    functions: Vec<Function>,
    /// Those in scope.
    variables: Vec<Variable>,
    /// Of the function being written.
    result: Option<Type>,
    in_fragment: bool,
    in_loop: bool,
    depth_left: u32,
}

pub fn shader(rng: &mut Rng) -> String {
    let mut unused_names: Vec<_> = NAMES.split_whitespace().collect();
    rng.shuffle(&mut unused_names);
    let (depth_left, is_surface) = (rng.u32(2..=4), rng.u8(..4) == 0);
    let (structs, functions, variables, result, in_fragment, in_loop) = Default::default();
    let mut generator =
        Generator { rng, unused_names, structs, functions, variables, result, in_fragment, in_loop, depth_left };
    let mut program = format!("#include \"UnityCG.cginc\"\n{RESOURCES}\nint _Index;\n");
    program += &generator.several(2, Generator::structure).concat();
    program += &generator.several(5, Generator::global).concat();
    program += &generator.several(3, |generator| generator.function(None)).concat();
    program += &if is_surface { generator.surface() } else { generator.stages() };
    let program = format!("CGPROGRAM\n{program}\nENDCG");
    format!(
        "Shader \"Random\" {{
        Properties {{ a (\"\", Float) = 1  x1 (\"\", Color) = (1,1,1,1)  fn (\"\", Integer) = 1  _MainTex (\"\", 2D) = \"\" {{}} }}
        SubShader {{ {} }} }}",
        if is_surface { program } else { format!("Pass {{\n{program} }}") }
    )
}

impl Generator<'_> {
    fn word(&mut self, words: &'static str) -> &'static str {
        self.rng.choice(words.split_whitespace().collect::<Vec<_>>()).unwrap_or_default()
    }

    fn name(&mut self) -> String {
        self.unused_names.pop().map_or_else(|| format!("n{}", self.rng.u32(..)), str::to_owned)
    }

    fn several<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.rng.usize(..=most)).map(|_| make(self)).collect()
    }

    fn any_type(&mut self) -> Type {
        match (self.rng.u8(..8), self.rng.choice(&self.structs).cloned()) {
            (0, _) => Type::Array(Rc::new(self.any_type()), self.rng.usize(1..=3)),
            (1, Some(fields)) => fields,
            _ => Type::Numeric(scalar(self.rng), Shape::any(self.rng)),
        }
    }

    fn structure(&mut self) -> String {
        let members: Vec<_> = (0..self.rng.usize(1..=3)).map(|_| (self.name(), self.any_type())).collect();
        let fields: String = members.iter().map(|(name, ty)| ty.declare(name) + "; ").collect();
        self.variables.extend(members.iter().cloned().map(|(name, ty)| Variable { name, ty, is_writable: true }));
        let name = self.name();
        let ty = Type::Struct(Rc::new(Struct { name: name.clone(), members }));
        let method = self.several(1, |generator| generator.function(Some(ty.clone()))).concat();
        self.variables.clear();
        self.structs.push(ty);
        format!("struct {name} {{ {fields}{method} }};\n")
    }

    fn global(&mut self) -> String {
        let (mut name, ty, kind) = (self.name(), self.any_type(), self.rng.u8(..6));
        let text = match kind {
            0 => format!("static const {} = {};\n", ty.declare(&name), self.initializer(&ty)),
            1 => format!("static {} = {};\n", ty.declare(&name), self.initializer(&ty)),
            2 if !matches!(ty, Type::Array(..)) => {
                let text = format!("StructuredBuffer<{}> {name};\n", ty.declare(""));
                name += "[_Index]";
                text
            }
            _ => format!("{};\n", ty.declare(&name)),
        };
        self.variables.push(Variable { name, ty, is_writable: matches!(kind, 1 | 3) });
        text
    }

    fn function(&mut self, owner: Option<Type>) -> String {
        let (name, result) = (self.name(), (self.rng.u8(..4) > 0).then(|| self.any_type()));
        let result = result.filter(|ty| !matches!(ty, Type::Array(..)));
        let parameters = self.several(3, |generator| Variable {
            name: generator.name(),
            ty: generator.any_type(),
            is_writable: generator.rng.u8(..3) == 0,
        });
        let declare = |Variable { name, ty, is_writable }: &Variable| {
            format!("{} {}", if *is_writable { self.word("out inout") } else { "in" }, ty.declare(name))
        };
        let declared = parameters.iter().map(declare).collect::<Vec<_>>().join(", ");
        let head = result.as_ref().map_or_else(|| format!("void {name}"), |ty| ty.declare(&name));
        let body = self.body(parameters.clone(), result.clone());
        self.functions.push(Function { name, owner, parameters, result });
        format!("{head}({declared}) {body}")
    }

    /// `given` are the parameters, or parts of them.
    fn body(&mut self, given: Vec<Variable>, result: Option<Type>) -> String {
        let outer = self.variables.len();
        let outputs = given.iter().filter(|parameter| parameter.is_writable);
        let start: String = outputs.map(|output| format!("{} = {};\n", output.name, self.value(&output.ty))).collect();
        self.variables.extend(given.into_iter().map(|parameter| Variable { is_writable: true, ..parameter }));
        self.result = result;
        let text = format!("{{\n{start}{}{}\n}}\n", self.statements(4), self.return_statement());
        self.variables.truncate(outer);
        text
    }

    /// An entry point's parameters, for some of these semantics. Each comes with its declaration.
    fn ports(&mut self, direction: &str, semantics: &str) -> Vec<(String, Variable)> {
        let port = |semantic: &str| {
            let shape = if semantic.starts_with("SV_Position") { Shape::Vector(4) } else { Shape::line(self.rng) };
            let (name, ty) = (self.name(), Type::Numeric(scalar(self.rng), shape));
            let modifier = ["", "", "nointerpolation", "noperspective", "centroid", "sample"][self.rng.usize(..6)];
            let declared = format!("{direction} {modifier} {} : {semantic}", ty.declare(&name));
            self.rng.bool().then(|| (declared, Variable { name, ty, is_writable: direction == "out" }))
        };
        semantics.split(' ').filter_map(port).collect()
    }

    fn stages(&mut self) -> String {
        let mut text = String::new();
        for (stage, inputs, outputs, result) in [
            ("vertex", "POSITION NORMAL COLOR SV_VertexID", "TEXCOORD0 TEXCOORD1 COLOR", "SV_Position"),
            ("fragment", "TEXCOORD0 TEXCOORD1 COLOR VFACE SV_Position", "SV_Target1 SV_Depth SV_Coverage", "SV_Target"),
        ] {
            let ports = [self.ports("in", inputs), self.ports("out", outputs)].concat();
            let (name, (declared, given)): (_, (Vec<_>, _)) = (self.name(), ports.into_iter().unzip());
            self.in_fragment = stage == "fragment";
            if self.in_fragment {
                let ty = Type::Numeric(scalar(self.rng), Shape::any(self.rng));
                text += &format!("RWStructuredBuffer<{}> _Written;\n", ty.declare(""));
                self.variables.push(Variable { name: "_Written[_Index]".to_owned(), ty, is_writable: true });
            }
            let body = self.body(given, Some(Type::Numeric("float", Shape::Vector(4))));
            text += &format!("#pragma {stage} {name}\nfloat4 {name}({}) : {result} {body}", declared.join(", "));
        }
        text
    }

    fn surface(&mut self) -> String {
        let vector = |size| Type::Numeric("float", Shape::Vector(size));
        let part = |name: &str, size| Variable { name: name.to_owned(), ty: vector(size), is_writable: false };
        let (model, output) = [
            ("Lambert", "SurfaceOutput"),
            ("BlinnPhong", "SurfaceOutput"),
            ("Own", "SurfaceOutput"),
            ("Standard", "SurfaceOutputStandard"),
            ("StandardSpecular", "SurfaceOutputStandardSpecular"),
        ][self.rng.usize(..5)];
        let options = self.several(4, |generator| generator.word(SURFACE_OPTIONS)).join(" ");
        let names = self.rng.choose_multiple(SURFACE_INPUTS.split_whitespace(), 3);
        let mut members: Vec<_> =
            names.into_iter().map(|name| (name.to_owned(), vector(self.rng.usize(2..=3)))).collect();
        members.push((self.name(), Type::Numeric(scalar(self.rng), Shape::any(self.rng))));
        let fields: String = members.iter().map(|(name, ty)| ty.declare(name) + "; ").collect();
        let ty = Type::Struct(Rc::new(Struct { name: "Input".to_owned(), members }));
        let input = Variable { name: "IN".to_owned(), ty, is_writable: false };
        let moved = self.body(
            vec![part("v.vertex", 4), part("v.normal", 3), Variable { is_writable: true, ..input.clone() }],
            None,
        );
        self.in_fragment = true;
        let lit = self.body(vec![part("s.Normal", 3), part("light", 3)], Some(vector(4)));
        let tinted = self.body(vec![input.clone(), part("color", 4)], None);
        let filled = self.body(vec![input, part("o.Albedo", 3), part("o.Normal", 3), part("o.Emission", 3)], None);
        format!(
            "#pragma surface Fill {model} {options}
            struct Input {{ {fields} float4 shade : COLOR; INTERNAL_DATA }};
            void Move(inout appdata_full v, out Input IN) {moved}
            half4 LightingOwn(SurfaceOutput s, half3 light, half atten) {lit}
            void Tint(Input IN, {output} o, inout fixed4 color) {tinted}
            void Fill(Input IN, inout {output} o) {filled}"
        )
    }
}
