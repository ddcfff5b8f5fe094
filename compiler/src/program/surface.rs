//! Writes the vertex and fragment programs of one pass of a surface shader, as HLSL around the author's functions.
//! The lighting itself is in the library.

use std::fmt::Write;

use shaderport_grammar::Diagnostic;

use super::check::Checker;
use super::lower::Semantic;
use super::tree::*;
use super::{Named, Surface, SurfacePass};

pub const VERTEX: &str = "vert_surf";
pub const FRAGMENT: &str = "frag_surf";

/// The library that a surface program has without asking.
pub const INCLUDES: [&str; 4] =
    ["builtin/UnityCG.cginc", "builtin/Lighting.cginc", "builtin/UnityPBSLighting.cginc", "builtin/AutoLight.cginc"];

/// The macros whose meaning depends on whether the surface function writes its normal: if it does not, and if it does.
pub const NORMAL_MACROS: [&str; 2] = [
    "#define INTERNAL_DATA
     #define WorldNormalVector(input, normal) (normal)
     #define WorldReflectionVector(input, normal) input.worldRefl",
    "#define INTERNAL_DATA half3 internalSurfaceTtoW0; half3 internalSurfaceTtoW1; half3 internalSurfaceTtoW2;
     #define WorldNormalVector(input, normal) mul(half3x3( \\
         input.internalSurfaceTtoW0, input.internalSurfaceTtoW1, input.internalSurfaceTtoW2), (half3)(normal))
     #define WorldReflectionVector(input, normal) reflect(input.worldRefl, WorldNormalVector(input, normal))",
];

macro_rules! add {
    ($text:expr, $($format:tt)*) => {{ _ = writeln!($text, $($format)*); }};
}

/// The author's functions, once their signatures have been checked.
pub struct Functions<'a> {
    surface: &'a Function<'a>,
    input: &'a Struct<'a>,
    output: &'a Struct<'a>,
    lighting: &'a Function<'a>,
    vertex: Option<&'a Function<'a>>,
    final_color: Option<&'a Function<'a>>,
}

impl<'a> Functions<'a> {
    pub fn find(checker: &mut Checker<'a>, options: &Surface<'_>) -> Result<Self> {
        let mut find = |Named { name, span }: Named<'_>, form: &str, fits: &dyn Fn(&[Parameter<'a>]) -> bool| {
            let name = checker.name(name, span);
            let function = checker.entry_function(name, |function| fits(function.parameters))?;
            match function.parameters {
                parameters if parameters.iter().any(|parameter| parameter.member.ty == Type::Broken) => Err(Reported),
                parameters if fits(parameters) => Ok(function),
                _ => Err(checker.error(function.span, format!("`{}` must take {form}", function.name))),
            }
        };
        let is_struct = |parameter: &Parameter<'_>| matches!(parameter.member.ty, Type::Struct(_));
        let surface = find(
            options.function,
            "`(Input IN, inout SurfaceOutput o)`",
            &|parameters| matches!(parameters, [input, output] if is_struct(input) && is_struct(output)),
        );
        let model = Named { name: &format!("Lighting{}", options.model.name), ..options.model };
        let lighting = find(
            model,
            "the surface's output, then `[viewDir,] gi` or `lightDir, [viewDir,] atten`",
            &|parameters| matches!(parameters, [output, _] | [output, _, _] | [output, _, _, _] if is_struct(output)),
        );
        let vertex = options.vertex.map(|name| {
            find(name, "`(inout appdata_full v)`, and perhaps `out Input o`", &|parameters| {
                matches!(parameters.len(), 1 | 2) && parameters.iter().all(is_struct)
            })
        });
        let final_color = options.final_color.map(|name| {
            find(name, "`(Input IN, SurfaceOutput o, inout fixed4 color)`", &|parameters| parameters.len() == 3)
        });
        let (surface, lighting) = (surface?, lighting?);
        let (input, output) = (struct_of(surface, 0)?, struct_of(surface, 1)?);
        let lit = struct_of(lighting, 0)?;
        if lit.components != output.components {
            let message = format!(
                "`{}` lights a `{}`, but `{}` fills a `{}`",
                lighting.name, lit.name, surface.name, output.name
            );
            let help = format!("choose another lighting model, or have `{}` take `inout {}`", surface.name, lit.name);
            return Err(checker.report(Diagnostic::error(options.model.span, message).help(help)));
        }
        if let Parameter { is_out: false, member, .. } = surface.parameters[1] {
            let warning = Diagnostic::warning(member.span, format!("what is written to `{}` is lost", member.name));
            checker.report(warning.help(format!("declare it as `inout {} {}`", member.ty, member.name)));
        }
        Ok(Self {
            surface,
            input,
            output,
            lighting,
            vertex: vertex.transpose()?,
            final_color: final_color.transpose()?,
        })
    }

    pub fn writes_normal(&self) -> bool {
        let normal = self.output.members.iter().position(|member| member.name == "Normal");
        let written = self.surface.definition().map_or(0, |definition| definition.parameters[1].written.get());
        normal.is_some_and(|index| written & Variable::bit(index as u32) != 0)
    }

    fn has_output(&self, name: &str) -> bool {
        self.output.members.iter().any(|member| member.name == name)
    }
}

fn struct_of<'a>(function: &Function<'a>, parameter: usize) -> Result<&'a Struct<'a>> {
    if let Type::Struct(fields) = function.parameters[parameter].member.ty { Ok(fields) } else { Err(Reported) }
}

/// The parts of the text being written.
struct Programs<'a, 'r> {
    functions: &'r Functions<'a>,
    options: &'r Surface<'r>,
    pass: SurfacePass,
    /// The struct that the author's vertex function takes.
    mesh: Option<&'a Struct<'a>>,
    writes_normal: bool,
    globals: String,
    varyings: String,
    varying_count: u32,
    vertex_parameters: String,
    vertex: String,
    fragment_parameters: String,
    fragment: String,
}

pub fn generate<'a>(
    checker: &mut Checker<'a>,
    functions: &Functions<'a>,
    options: &Surface<'_>,
    pass: SurfacePass,
) -> String {
    let mut programs = Programs {
        functions,
        options,
        pass,
        mesh: functions.vertex.and_then(|vertex| struct_of(vertex, 0).ok()),
        writes_normal: functions.writes_normal(),
        globals: String::new(),
        varyings: String::new(),
        varying_count: 0,
        vertex_parameters: String::new(),
        vertex: String::new(),
        fragment_parameters: String::new(),
        fragment: String::new(),
    };
    programs.geometry();
    programs.surface(checker);
    match pass {
        SurfacePass::ShadowCaster => add!(programs.fragment, "return 0;"),
        _ => programs.lighting(checker),
    }
    let Programs { globals, varyings, vertex_parameters, vertex, fragment_parameters, fragment, .. } = programs;
    format!(
        "{globals} struct v2f_surf {{ float4 pos : SV_POSITION; {varyings} }};
        v2f_surf {VERTEX}({}) {{ v2f_surf o; {vertex} return o; }}
        fixed4 {FRAGMENT}(v2f_surf IN {fragment_parameters}) : SV_Target {{ {fragment} }}",
        vertex_parameters.trim_start_matches(',')
    )
}

impl<'a> Programs<'a, '_> {
    /// Passes a value from the vertex program to the fragment program, as `IN.name`.
    fn pass_on(&mut self, ty: impl std::fmt::Display, name: &str, value: &str) {
        let index = self.slots(1);
        add!(self.varyings, "{ty} {name} : TEXCOORD{index};");
        add!(self.vertex, "o.{name} = {value};");
    }

    fn slots(&mut self, count: u32) -> u32 {
        self.varying_count += count;
        self.varying_count - count
    }

    /// A mesh attribute: from the author's struct if that has it, so that the vertex function's changes count.
    fn attribute(&mut self, name: &str, ty: &str, semantic: &str) -> String {
        let members = self.mesh.map_or(&[][..], |mesh| mesh.members);
        let fits =
            |member: &&Member<'_>| member.semantic.is_some_and(|own| Semantic::parse(own) == Semantic::parse(semantic));
        if let Some(member) = members.iter().find(|member| member.name == name).or_else(|| members.iter().find(fits)) {
            return format!("v.{}", member.name);
        }
        let parameter = format!(", {ty} {name} : {semantic}");
        if !self.vertex_parameters.contains(&parameter) {
            self.vertex_parameters += &parameter;
        }
        name.to_owned()
    }

    fn geometry(&mut self) {
        if let (Some(function), Some(mesh)) = (self.functions.vertex, self.mesh) {
            self.vertex_parameters = format!("{} v", mesh.name);
            match struct_of_custom(function) {
                Some(custom) => add!(self.vertex, "{} customInput; {}(v, customInput);", custom.name, function.name),
                None => add!(self.vertex, "{}(v);", function.name),
            }
        }
        let (position, normal) =
            (self.attribute("vertex", "float4", "POSITION"), self.attribute("normal", "float3", "NORMAL"));
        match self.pass {
            SurfacePass::ShadowCaster => add!(
                self.vertex,
                "o.pos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos({position}, {normal}));"
            ),
            _ => add!(self.vertex, "o.pos = UnityObjectToClipPos({position});"),
        }
        self.pass_on("float3", "worldPos", &format!("mul(unity_ObjectToWorld, {position}).xyz"));
        self.pass_on("float3", "worldNormal", &format!("UnityObjectToWorldNormal({normal})"));
        if self.writes_normal || self.functions.input.members.iter().any(|member| member.name == "internalSurfaceTtoW0")
        {
            let tangent = self.attribute("tangent", "float4", "TANGENT");
            self.pass_on("float3", "tangent", &format!("UnityObjectToWorldDir({tangent}.xyz)"));
            self.pass_on(
                "float3",
                "bitangent",
                &format!("cross(o.worldNormal, o.tangent) * ({tangent}.w * unity_WorldTransformParams.w)"),
            );
            add!(self.fragment, "float3x3 toTangent = float3x3(IN.tangent, IN.bitangent, IN.worldNormal);");
        }
    }

    /// Declares `worldViewDir` in the fragment program, if it is not there yet.
    fn view_direction(&mut self) -> &'static str {
        const DECLARATION: &str = "float3 worldViewDir = normalize(_WorldSpaceCameraPos - IN.worldPos);";
        if !self.fragment.contains(DECLARATION) {
            add!(self.fragment, "{DECLARATION}");
        }
        "worldViewDir"
    }

    fn declare(&mut self, checker: &mut Checker<'a>, ty: &str, name: &str) {
        let (declaration, symbol) = (format!("{ty} {name};"), checker.name(name, self.options.function.span));
        if !checker.has_variable(symbol) && !self.globals.contains(&declaration) {
            add!(self.globals, "{declaration}");
        }
    }

    /// Fills the input, calls the surface function and applies the alpha test.
    fn surface(&mut self, checker: &mut Checker<'a>) {
        let Functions { surface, input, output, final_color, .. } = *self.functions;
        add!(self.fragment, "{} surfIN;", input.name);
        let readers = [Some(surface), final_color].into_iter().flatten().filter_map(Function::definition);
        for (member, index) in input.members.iter().zip(0..) {
            if readers.clone().any(|reader| reader.parameters[0].is_member_used(index))
                && let Some(value) = self.input_value(checker, member)
            {
                add!(self.fragment, "surfIN.{} = {value};", member.name);
            } else if readers.clone().any(|reader| reader.parameters[0].is_member_only_read(index))
                && member.name != "worldNormal"
            {
                let warning = Diagnostic::warning(member.span, format!("nothing fills `{}`, so it is 0", member.name));
                checker.report(warning.help("Unity fills names such as `uv_MainTex`, `worldPos` and `viewDir`; any other needs a `vertex:` function"));
            }
        }
        add!(self.fragment, "{} o;", output.name);
        let normal = if self.writes_normal { "float3(0, 0, 1)" } else { "IN.worldNormal" };
        for (name, value) in
            [("Normal", normal), ("Occlusion", "1")].into_iter().filter(|(name, _)| self.functions.has_output(name))
        {
            add!(self.fragment, "o.{name} = {value};");
        }
        add!(self.fragment, "{}(surfIN, o);", surface.name);
        if let Some(Named { name, .. }) = self.options.alpha_test {
            self.declare(checker, "fixed", name);
            add!(self.fragment, "clip(o.Alpha - {name});");
        }
    }

    /// Nothing for a member that stays 0.
    fn input_value(&mut self, checker: &mut Checker<'a>, member: &Member<'a>) -> Option<String> {
        let (name, semantic) = (member.name, member.semantic.map(Semantic::parse));
        let mut width = None;
        let per_vertex = match name {
            "worldPos" => return Some(widened("IN.worldPos", 3, member.ty)),
            "worldNormal" => return (!self.writes_normal).then(|| widened("IN.worldNormal", 3, member.ty)),
            "viewDir" if self.writes_normal => {
                return Some(widened(&format!("mul(toTangent, {})", self.view_direction()), 3, member.ty));
            }
            "viewDir" => return Some(widened(self.view_direction(), 3, member.ty)),
            "worldRefl" if self.writes_normal => return Some(format!("-{}", self.view_direction())),
            "worldRefl" => "reflect(o.worldPos - _WorldSpaceCameraPos, o.worldNormal)".to_owned(),
            "screenPos" => "ComputeScreenPos(o.pos)".to_owned(),
            _ if let Some(row) = name.strip_prefix("internalSurfaceTtoW") => {
                return Some(format!("transpose(toTangent)[{row}]"));
            }
            _ if semantic.is_some_and(|semantic| semantic.is(&["VFACE", "SV_IsFrontFace"])) => {
                add!(self.fragment_parameters, ", {} facing_{name} : {}", member.ty, member.semantic?);
                return Some(format!("facing_{name}"));
            }
            _ if let Some((set, texture)) = uv_set(name) => {
                let scale = format!("{texture}_ST");
                self.declare(checker, "float4", &scale);
                let attribute = if set == 0 { "texcoord".to_owned() } else { format!("texcoord{set}") };
                width = Some(2);
                format!(
                    "{}.xy * {scale}.xy + {scale}.zw",
                    self.attribute(&attribute, "float4", &format!("TEXCOORD{set}"))
                )
            }
            _ if semantic.is_some_and(|semantic| semantic.is(&["COLOR"]) && semantic.index == 0) => {
                self.attribute("color", "float4", "COLOR")
            }
            _ => {
                let custom = self.functions.vertex.and_then(struct_of_custom)?;
                custom.members.iter().any(|other| other.name == name).then(|| format!("customInput.{name}"))?
            }
        };
        let ty = width.map_or(member.ty, |width| Type::vector(Scalar::Float, width));
        let (field, mut rows) = (format!("in_{name}"), 0);
        ty.for_each_row(&mut |_, _| rows += 1);
        let index = self.slots(rows);
        match ty {
            Type::Array(element, length) => add!(self.varyings, "{element} {field}[{length}] : TEXCOORD{index};"),
            _ => add!(self.varyings, "{ty} {field} : TEXCOORD{index};"),
        }
        add!(self.vertex, "o.{field} = {per_vertex};");
        Some(widened(&format!("IN.{field}"), ty.components(), member.ty))
    }

    fn lighting(&mut self, checker: &mut Checker<'a>) {
        let (options, lighting, is_base) =
            (self.options, self.functions.lighting, self.pass == SurfacePass::ForwardBase);
        let uses_gi = matches!(lighting.parameters.last(), Some(last) if matches!(last.member.ty, Type::Struct(_)));
        let takes_view = lighting.parameters.len() == if uses_gi { 3 } else { 4 };
        let [shadow, fog] = [self.slots(1), self.slots(1)];
        add!(self.varyings, "UNITY_SHADOW_COORDS({shadow})");
        add!(self.vertex, "UNITY_TRANSFER_SHADOW(o, 0)");
        add!(self.fragment, "UNITY_LIGHT_ATTENUATION(atten, IN, IN.worldPos)");
        let light =
            if is_base { "_WorldSpaceLightPos0.xyz" } else { "normalize(UnityWorldSpaceLightDir(IN.worldPos))" };
        if self.writes_normal {
            add!(self.fragment, "o.Normal.xyz = normalize(mul(o.Normal.xyz, toTangent));");
        }
        let view = match (takes_view, options.half_as_view) {
            (false, _) => String::new(),
            (true, false) => format!("{}, ", self.view_direction()),
            (true, true) => {
                let half = "normalize(normalize(_WorldSpaceCameraPos - o.worldPos) + normalize(UnityWorldSpaceLightDir(o.worldPos)))";
                self.pass_on("float3", "halfDir", half);
                "IN.halfDir, ".to_owned()
            }
        };
        let ambient = is_base && self.ambient(checker, uses_gi);
        if uses_gi {
            let gather = checker.name(&format!("{}_GI", lighting.name), options.model.span);
            let gather = checker.overloads(gather).last().filter(|_| is_base);
            add!(
                self.fragment,
                "UnityGI gi; gi.light.color = _LightColor0.rgb{}; gi.light.dir = {light};",
                if gather.is_some() { "" } else { " * atten" }
            );
            if let Some(gather) = gather {
                add!(
                    self.fragment,
                    "UnityGIInput giInput; giInput.light = gi.light; giInput.worldPos = IN.worldPos; giInput.atten = atten;"
                );
                if takes_view || !gather.is_listed {
                    let view = self.view_direction();
                    add!(self.fragment, "giInput.worldViewDir = {view};");
                }
                if !gather.is_listed {
                    add!(
                        self.fragment,
                        "giInput.probeHDR[0] = unity_SpecCube0_HDR; giInput.boxMin[0] = unity_SpecCube0_BoxMin;"
                    );
                }
                add!(
                    self.fragment,
                    "{} {}(o, giInput, gi);",
                    if ambient { "giInput.ambient = IN.ambient;" } else { "" },
                    gather.name
                );
            }
            add!(self.fragment, "fixed4 c = {}(o, {view}gi);", lighting.name);
        } else {
            let light = if lighting.parameters.len() > 2 { format!("{light}, {view}atten") } else { light.to_owned() };
            add!(self.fragment, "fixed4 c = {}(o, {light});", lighting.name);
            if ambient && self.functions.has_output("Albedo") {
                add!(self.fragment, "c.rgb += o.Albedo * IN.ambient;");
            }
        }
        if is_base && self.functions.has_output("Emission") {
            add!(self.fragment, "c.rgb += o.Emission;");
        }
        match self.functions.final_color {
            Some(function) => add!(self.fragment, "{}(surfIN, o, c);", function.name),
            None if options.fog => {
                add!(self.varyings, "UNITY_FOG_COORDS({fog})");
                add!(self.vertex, "UNITY_TRANSFER_FOG(o, o.pos);");
                add!(self.fragment, "UNITY_APPLY_FOG(IN.fogCoord, c);");
            }
            None => {}
        }
        add!(self.fragment, "return {};", if options.keeps_alpha { "c" } else { "fixed4(c.rgb, 1)" });
    }

    /// Sums the light that is worked out per vertex as `IN.ambient`, if there is any.
    fn ambient(&mut self, checker: &mut Checker<'a>, uses_gi: bool) -> bool {
        let points = (self.options.vertex_lights && checker.source.is_defined("VERTEXLIGHT_ON")).then_some(
            "Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_LightColor[0].rgb,
                unity_LightColor[1].rgb, unity_LightColor[2].rgb, unity_LightColor[3].rgb, unity_4LightAtten0,
                o.worldPos, o.worldNormal)",
        );
        let sum = match (self.options.ambient && checker.source.is_defined("LIGHTPROBE_SH"), points) {
            (true, _) if uses_gi => format!("ShadeSHPerVertex(o.worldNormal, {})", points.unwrap_or("0")),
            (true, Some(points)) => format!("ShadeSH9(float4(o.worldNormal, 1)) + {points}"),
            (true, None) => "ShadeSH9(float4(o.worldNormal, 1))".to_owned(),
            (false, Some(points)) => points.to_owned(),
            (false, None) => return false,
        };
        self.pass_on("half3", "ambient", &sum);
        true
    }
}

/// The `Input` that a vertex function fills.
fn struct_of_custom<'a>(vertex: &Function<'a>) -> Option<&'a Struct<'a>> {
    (vertex.parameters.len() == 2).then(|| struct_of(vertex, 1).ok()).flatten()
}

/// `uv2_Tex` is the second set, numbered 1, for the texture `_Tex`.
fn uv_set(name: &str) -> Option<(u8, &str)> {
    let (set, texture) = match name.strip_prefix("uv")? {
        rest if rest.starts_with(['2', '3', '4']) => (rest.as_bytes()[0] - b'1', &rest[1..]),
        rest => (0, rest),
    };
    texture.starts_with(|first: char| !first.is_ascii_digit()).then_some((set, texture))
}

/// Pads a vector with zeros if the member that takes it is wider.
fn widened(value: &str, width: u32, ty: Type<'_>) -> String {
    match ty.components().checked_sub(width) {
        Some(missing @ 1..) => format!("{ty}({value}{})", ", 0".repeat(missing as usize)),
        _ => value.to_owned(),
    }
}
