//! Turns the contents of one `SubShader` into passes.

use shaderport_grammar::shaderlab::{Code, Command, Item, Keyword, Language, Spanned, Value};
use shaderport_grammar::{Diagnostic, Span, Text, closest};

use super::keywords::Keywords;
use super::pass::{self, Entry, Pass, Program, Role, Work};
use super::pragmas::Pragmas;
use super::surface::SurfaceShader;
use super::{Linker, MAX_PASSES};
use crate::program::{Named, SurfacePass};
use crate::shaderlab::{Arguments, Document, Scope, SubShaderText, Tags, misplaced};

#[derive(Clone, Default)]
pub struct SubShader<'a> {
    pub tags: Tags<'a>,
    pub lod: u32,
    pub passes: Vec<Pass<'a>>,
    /// What is wrong outside its passes.
    pub diagnostics: Vec<Diagnostic>,
}

struct Reader<'r, 'f, 'a> {
    linker: &'r mut Linker<'f, 'a>,
    document: &'r Document<'a>,
    /// The `CGINCLUDE` blocks in force, wherever they stand in the SubShader.
    shared_code: Vec<&'r Code<'a>>,
    /// What has been written so far, which the next pass inherits.
    scope: Scope<'a>,
    passes: Vec<Pass<'a>>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> SubShader<'a> {
    pub fn read(text: &SubShaderText<'a>, document: &Document<'a>, linker: &mut Linker<'_, 'a>) -> Self {
        let items = text.command.block.as_deref().unwrap_or_default();
        let mut shared_code: Vec<_> = document.shared_code.iter().collect();
        collect_shared_code(items, &mut shared_code);
        shared_code.sort_by_key(|code| code.span);
        let (scope, passes, diagnostics) = (Scope::clone(&text.scope), Vec::new(), Vec::new());
        let mut reader = Reader { linker, document, shared_code, scope, passes, diagnostics };
        for item in items {
            reader.item(item);
            if reader.passes.len() > MAX_PASSES {
                let diagnostics =
                    vec![Diagnostic::error(text.command.span, format!("a SubShader has at most {MAX_PASSES} passes"))];
                return Self { diagnostics, ..Self::default() };
            }
        }
        let Reader { scope: Scope { tags, lod, .. }, mut passes, diagnostics, .. } = reader;
        // Unity's manual says otherwise, but authors rely on a SubShader's LightMode reaching its passes.
        let inherited = light_mode(&tags).filter(|mode| pass::role(mode) == Role::Forward);
        for pass in passes.iter_mut().filter(|pass| pass.light_mode.is_none()) {
            pass.light_mode.clone_from(&inherited);
        }
        Self { tags, lod, passes, diagnostics }
    }
}

fn collect_shared_code<'r, 'a>(items: &'r [Item<'a>], found: &mut Vec<&'r Code<'a>>) {
    for item in items {
        match item {
            Item::Code(code) if code.is_shared => found.push(code),
            Item::Command(Command { block: Some(items), .. }) => collect_shared_code(items, found),
            _ => {}
        }
    }
}

fn light_mode(tags: &Tags<'_>) -> Option<String> {
    tags.get("lightmode").map(|mode| mode.node.trim().to_lowercase()).filter(|mode| !mode.is_empty())
}

impl<'a> Reader<'_, '_, 'a> {
    fn item(&mut self, item: &Item<'a>) {
        match item {
            Item::Code(code) if code.is_shared => {}
            Item::Code(code) => self.surface_program(code),
            Item::Command(command) => match command.keyword {
                Keyword::Pass => self.pass(command),
                Keyword::GrabPass => self.grab_pass(command),
                Keyword::UsePass => self.use_pass(command),
                _ => self.scope.apply(command, &self.document.properties, &mut self.diagnostics),
            },
            other => misplaced(other, &mut self.diagnostics),
        }
    }

    fn pass(&mut self, command: &Command<'a>) {
        let (mut scope, mut diagnostics, mut program) = (self.scope.for_pass(), Vec::new(), None);
        for item in Arguments::read(command, &mut diagnostics, Arguments::block).unwrap_or_default() {
            match item {
                Item::Code(code) if code.is_shared => {}
                Item::Code(code) if program.is_some() => {
                    diagnostics.push(Diagnostic::error(code.span, "a pass has only one program"));
                }
                Item::Code(code) => program = Some(code),
                Item::Command(command) => scope.apply(command, &self.document.properties, &mut diagnostics),
                other => misplaced(other, &mut diagnostics),
            }
        }
        check_pass_tags(&scope.tags, &mut diagnostics);
        let mut pass = Pass { diagnostics, ..new_pass(command.span, &scope) };
        match program {
            Some(code) => self.programs(code, &mut pass),
            None => self.fixed_function(&scope, &mut pass),
        }
        self.passes.push(pass);
    }

    /// Reads the pragmas of a program and of the blocks that go before it, and gives all their texts.
    fn pragmas(&mut self, code: &Code<'a>, pass: &mut Pass<'a>) -> (Pragmas<'a>, Vec<Text<'a>>) {
        let (mut pragmas, mut texts) = (Pragmas::default(), Vec::new());
        for block in self.shared_code.iter().copied().filter(|shared| shared.language == code.language).chain([code]) {
            pragmas.read(&block.directives, self.linker.files, &mut pass.diagnostics);
            texts.push(block.text);
        }
        let is_glsl = code.language == Language::Glsl;
        let glsl = is_glsl.then(|| Diagnostic::error(code.span, "GLSL programs are not supported, only Cg and HLSL"));
        pass.lacking = glsl.or(pragmas.lacking.take()).or(pass.lacking.take());
        pass.is_for_other_platform = pragmas.is_for_other_platform;
        (pragmas, texts)
    }

    fn programs(&mut self, code: &Code<'a>, pass: &mut Pass<'a>) {
        let (pragmas, texts) = self.pragmas(code, pass);
        let missing = |stage, example| {
            Diagnostic::error(code.span, format!("this program has no `#pragma {stage}`"))
                .help(format!("name its {stage} function, as in `#pragma {stage} {example}`"))
        };
        let error = match (pragmas.vertex, pragmas.fragment, &pragmas.surface) {
            _ if pass.lacking.is_some() => return,
            (Some(vertex), Some(fragment), _) => {
                let (entry, is_cg) = (Entry::Programs { vertex, fragment }, code.language == Language::Cg);
                let (target, keyword_sets) = (pragmas.target(), pragmas.keywords.into_sets());
                pass.work = Work::Draw(Program {
                    texts,
                    is_cg,
                    excludes_direct3d: pragmas.is_for_other_platform,
                    entry,
                    target,
                    keyword_sets,
                    define: None,
                });
                return;
            }
            (.., Some((span, _))) => Diagnostic::error(*span, "a surface shader cannot stand inside a `Pass`")
                .help("it makes its own passes; put the program directly inside `SubShader`"),
            (None, ..) => missing("vertex", "vert"),
            (Some(_), ..) => missing("fragment", "frag"),
        };
        pass.diagnostics.push(error);
    }

    fn fixed_function(&mut self, scope: &Scope<'a>, pass: &mut Pass<'a>) {
        let commands = &scope.fixed_function;
        let text = commands.program(&self.document.properties, &mut pass.diagnostics);
        let texts = vec![Text::blamed_on(self.linker.files.arena.alloc_str(&text), pass.span)];
        let named = |name| Named { name, span: pass.span };
        let entry = Entry::Programs { vertex: named("fixed_vertex"), fragment: named("fixed_fragment") };
        let mut keywords = Keywords::default();
        if !commands.ignores_fog {
            keywords.add_shortcut("fog", &[]);
        }
        if commands.lighting && (pass.light_mode.is_none() || pass.has_mode(&["Always"])) {
            pass.light_mode = Some("vertex".to_owned());
        }
        let (target, keyword_sets) = (Pragmas::default().target(), keywords.into_sets());
        pass.work = Work::Draw(Program {
            texts,
            is_cg: true,
            excludes_direct3d: false,
            entry,
            target,
            keyword_sets,
            define: None,
        });
    }

    fn surface_program(&mut self, code: &Code<'a>) {
        let mut common = new_pass(code.span, &self.scope.for_pass());
        let (pragmas, texts) = self.pragmas(code, &mut common);
        let shader = match &pragmas.surface {
            Some((span, words)) => SurfaceShader::read(*span, words, &mut common.diagnostics),
            None => {
                let error = Diagnostic::error(code.span, "a program outside a `Pass` needs `#pragma surface`");
                common.diagnostics.push(error.help("put a vertex and fragment program inside `Pass { }`"));
                None
            }
        };
        let Some(shader) = shader else { return self.passes.push(common) };
        common.lacking = common.lacking.or(shader.lacking.clone());
        shader.set_subshader_state(&mut self.scope.settings);
        for kind in shader.passes() {
            let (mut settings, mut keywords) = (self.scope.settings.clone(), pragmas.keywords.clone());
            shader.set_pass_state(kind, &mut settings);
            shader.add_keywords(kind, &mut keywords);
            let (name, light_mode) = match kind {
                SurfacePass::ForwardBase => ("FORWARD", "forwardbase"),
                SurfacePass::ForwardAdd => ("FORWARD", "forwardadd"),
                SurfacePass::ShadowCaster => ("SHADOWCASTER", "shadowcaster"),
            };
            let program = Program {
                texts: texts.clone(),
                is_cg: code.language == Language::Cg,
                entry: Entry::Surface(Box::new(shader.surface.clone()), kind),
                excludes_direct3d: pragmas.is_for_other_platform,
                target: pragmas.target(),
                keyword_sets: keywords.into_sets(),
                define: shader.define(),
            };
            let (name, light_mode, work) = (Some(name.to_owned()), Some(light_mode.to_owned()), Work::Draw(program));
            self.passes.push(Pass { name, light_mode, settings: settings.list, work, ..common.clone() });
        }
    }

    fn grab_pass(&mut self, command: &Command<'a>) {
        let (mut scope, mut texture) = (Scope::default(), "");
        for item in Arguments::read(command, &mut self.diagnostics, Arguments::block).unwrap_or_default() {
            match item {
                Item::Values(values) if let [Spanned { node: Value::String(name), .. }] = values[..] => texture = name,
                // The texture's name after the pass's own looks like a second value of `Name`.
                Item::Command(Command { keyword: Keyword::Name, values, .. })
                    if let [_, Spanned { node: Value::String(name), .. }] = values[..] =>
                {
                    texture = name;
                }
                Item::Command(command) => scope.apply(command, &self.document.properties, &mut self.diagnostics),
                other => misplaced(other, &mut self.diagnostics),
            }
        }
        let work = Work::Grab(if texture.is_empty() { "_GrabTexture" } else { texture });
        self.passes.push(Pass { work, ..new_pass(command.span, &scope) });
    }

    fn use_pass(&mut self, command: &Command<'a>) {
        let Some(path) = Arguments::read(command, &mut self.diagnostics, Arguments::string) else { return };
        match self.linker.use_pass(path, self.document.name.node, &self.passes) {
            Ok(passes) => self.passes.extend(passes),
            Err(diagnostics) => self.passes.push(Pass { span: path.span, diagnostics, ..Pass::default() }),
        }
    }
}

fn new_pass<'a>(span: Span, scope: &Scope<'a>) -> Pass<'a> {
    let Scope { name, tags, settings, .. } = scope;
    let (name, tags, lacking) = (name.clone(), tags.clone(), settings.lacking.clone());
    Pass {
        span,
        name,
        light_mode: light_mode(&tags),
        tags,
        settings: settings.list.clone(),
        lacking,
        ..Pass::default()
    }
}

fn check_pass_tags(tags: &Tags<'_>, diagnostics: &mut Vec<Diagnostic>) {
    if let Some(queue) = tags.get("queue") {
        let warning = Diagnostic::warning(queue.span, "`Queue` has no effect in a pass");
        diagnostics.push(warning.help("it belongs in the SubShader's `Tags`"));
    }
    if let Some(mode) = tags.get("lightmode").filter(|mode| pass::role(mode.node) == Role::Custom)
        && let Some(meant) = closest(mode.node, pass::drawn_modes())
    {
        let warning =
            Diagnostic::warning(mode.span, format!("Unity never draws a pass with the LightMode `{}`", mode.node));
        diagnostics.push(warning.help(format!("did you mean `{meant}`?")));
    }
}
