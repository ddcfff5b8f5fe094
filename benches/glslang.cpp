// Prints the median milliseconds that glslang, once warm, takes to make SPIR-V of `vert` and `frag` in an HLSL file.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>

namespace {

bool to_spirv(const char* text, EShLanguage stage) {
    glslang::TShader shader(stage);
    shader.setStrings(&text, 1);
    shader.setEntryPoint(stage == EShLangVertex ? "vert" : "frag");
    shader.setEnvInput(glslang::EShSourceHlsl, stage, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    const auto rules = static_cast<EShMessages>(EShMsgReadHlsl | EShMsgSpvRules | EShMsgVulkanRules);
    glslang::TProgram program;
    program.addShader(&shader);
    std::vector<unsigned> spirv;
    if (shader.parse(GetDefaultResources(), 100, false, rules) && program.link(rules)) {
        glslang::GlslangToSpv(*program.getIntermediate(stage), spirv);
    }
    std::cerr << shader.getInfoLog();
    return !spirv.empty();
}

}  // namespace

int main(int count, char** arguments) {
    std::ifstream file(arguments[count - 1]);
    const std::string text{std::istreambuf_iterator<char>(file), {}};
    glslang::InitializeProcess();
    std::array<std::chrono::duration<double, std::milli>, 501> times{};
    for (auto& time : times) {
        const auto start = std::chrono::steady_clock::now();
        if (!to_spirv(text.c_str(), EShLangVertex) || !to_spirv(text.c_str(), EShLangFragment)) return 1;
        time = std::chrono::steady_clock::now() - start;
    }
    std::sort(times.begin(), times.end());
    std::cout << times[times.size() / 2].count() << '\n';
}
