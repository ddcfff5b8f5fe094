//! Writes the vertex and fragment programs of one pass of a surface shader, as HLSL around the author's functions.
//! The lighting itself is in the library.

/// Adds a line to a text.
macro_rules! add {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        _ = writeln!($text, $($format)*);
    }};
}

mod functions;
mod input;
mod lighting;

pub use self::functions::Functions;
use self::functions::{struct_of, struct_of_custom};

use super::check::Checker;
use super::lower::Semantic;
use super::tree::*;
use super::{Surface, SurfacePass};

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
}
