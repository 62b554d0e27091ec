#include "tests/support/ShaderGeneratorState.h"

#include <QScopedValueRollback>

#include <array>
#include <utility>

namespace lampwork::test {
namespace generator {
namespace {

struct DialectTraits {
    const char* name;
    int version;
    const char* header;
};

constexpr std::array dialectTraits = std::to_array<DialectTraits>({
    {"330", 330, "#version 330 core\n"},
    {"400", 400, "#version 400\n"},
    {"450", 450, "#version 450 core\n"},
    {"120", 120, "#version 120\n"},
    {"100", 100, "#version 100\nprecision highp float;\n"},
    {"300 es", 300, "#version 300 es\nprecision highp float;\nprecision highp int;\n"},
    {"no #version", 100, "#ifdef GL_ES\nprecision highp float;\n#endif\n"},
    {"Shadertoy", 300, ""},
});

/// In `declaration`, `$` stands for the storage qualifier.
struct Varying {
    int minVersion;
    const char* declaration;
    QByteArrayList scalars;
    const char* scalarName = "float";
};

QList<Varying> getVaryings()
{
    return {
        {100, "$ float vDepth, vWeights[2];", {"vDepth", "vWeights[0]", "vWeights[1]"}},
        {100, "$ mat2 vFrame;", {"vFrame[0][1]", "vFrame[1].x"}},
        {120, "centroid $ vec3 vTint;", {"vTint.r", "vTint.b"}},
        {300, "flat $ ivec2 vId;", {"vId.x", "vId.y"}, "int"},
        {300,
         "struct Surface { float height; vec2 slope; };\n$ Surface vSurface;",
         {"vSurface.height", "vSurface.slope.y"}},
        {330,
         "$ Data { vec2 offset; flat float level; float pair[1 + 1]; } data;",
         {"data.offset.y", "data.level", "data.pair[1]"}},
        {330, "$ Extra { noperspective float extraA, extraB; };", {"extraA", "extraB"}},
    };
}

constexpr const char* macroDefinitions = "#define LIMIT (3 * 5)\n"
                                         "#if LIMIT > 14 && !defined(UNDEFINED)\n"
                                         "#define SELECT(condition, x, y) ((condition) ? (x) : (y))\n"
                                         "#else\n"
                                         "uniform float excluded;\n"
                                         "#endif\n";

} // namespace

Generator::Generator(Dialect dialect, int seed)
    : m_dialect(dialect), m_seed(seed), m_random(seed * dialectTraits.size() + std::to_underlying(dialect)),
      m_version(dialectTraits[std::to_underlying(dialect)].version),
      m_usesLaterConversions(seed % 2 == 1 && m_version < 420),
      m_usesOnlyCountedLoops((seed + std::to_underlying(dialect)) % 3 == 0)
{
}

/// `inputScalars` are interpolated, so they are rounded.
QByteArray Generator::generateMain(const QByteArrayList& inputScalars)
{
    const bool isShadertoy = m_dialect == Dialect::Shadertoy;
    const QByteArray color = formatAlternatives(isModern() ? "fragColor" : "gl_FragColor", "fragColor");
    QByteArray text = formatAlternatives(
        isShadertoy ? "void mainImage(out vec4 fragColor, in vec2 vPixel)" : "void main(void)", "void shade()");
    text += "\n{\n" +
            formatAlternatives(isEs() ? "" : extractOriginal(color) + " = vec4(0);\n", "fragColor = vec4(0);\n");
    text += "pixel = floor(vPixel);\n";
    for (const QByteArray& scalar : inputScalars)
        text += "checksum = mod(checksum * 5.0 + floor(float(" + scalar + ") + 0.5), 65536.0);\n";
    text += generateChecksumUpdate(0) + color + ".ga += vec2(checksum, texture" +
            formatAlternatives(isModern() ? "" : "2D", "") + '(' + generatedSamplerName + ", pixel).r);\n";

    const QScopedValueRollback isInFunction(m_isInFunction, true);
    for (const Symbol& function : findVisibleSymbols({SymbolKind::Function}))
        text += generateCallStatement(function);
    text += "{\n" + generateScope([this] { return generateStatements(5, 2); }) + "}\n";
    return text + generateChecksumUpdate(0) + color + ".r += checksum;\n}\n";
}

GeneratedShader Generator::generateProgram()
{
    const DialectTraits& traits = dialectTraits[std::to_underlying(m_dialect)];
    const bool isShadertoy = m_dialect == Dialect::Shadertoy;
    const QByteArray header = formatAlternatives(traits.header, "#version 400 core\n");
    QByteArray varyings = formatAlternatives(isShadertoy ? "" : "$ vec2 vPixel;\n", "$ vec2 vPixel;\n");
    QByteArray vertexBody = "gl_Position = vec4(position, 0.0, 1.0);\nvPixel = (position + 1.0) * " +
                            QByteArray::number(generatedImageSize / 2) + ".0;\n";
    QByteArrayList inputScalars;
    for (const Varying& varying : getVaryings()) {
        if (isShadertoy || m_version < varying.minVersion || pickPercent(50))
            continue;
        varyings += QByteArray(varying.declaration) + '\n';
        for (const QByteArray& scalar : varying.scalars)
            vertexBody += scalar + " = " + generateLiteral(varying.scalarName, pickNumber(1, 15)) + ";\n";
        inputScalars << varying.scalars;
    }
    const auto declareVaryings = [&](auto extract, const char* qualifier) {
        return extract(varyings).replace('$', qualifier);
    };
    const auto declareBothVaryings = [&](const char* qualifier) {
        return formatAlternatives(declareVaryings(extractOriginal, isModern() ? qualifier : "varying"),
                                  declareVaryings(extractReference, qualifier));
    };
    const QByteArray vertex = header + formatAlternatives(isModern() ? "in" : "attribute", "in") +
                              " vec2 position;\n" + declareBothVaryings("out") + "void main()\n{\n" + vertexBody +
                              "}\n";

    QByteArray fragment = header + macroDefinitions + declareBothVaryings("in") +
                          formatAlternatives(isModern() && !isShadertoy ? "out vec4 fragColor;\n" : "",
                                             "out vec4 fragColor;\nint iterationCount = 0;\n") +
                          "uniform sampler2D " + generatedSamplerName + ";\nfloat checksum = 1.0;\nvec2 pixel;\n";
    m_uniforms.push_back({generatedSamplerName, generatedSamplerName, generatedSamplerName, "sampler2D"});
    m_symbols.push_back({{"pixel", createBasicType("float", 2)}, SymbolKind::ReadOnly});
    fragment += concatenate({generateDeclaration(SymbolKind::Constant), generateStruct(),
                             pickPercent(50) ? generateStruct() : "", generateDeclaration(SymbolKind::ReadOnly),
                             generateDeclaration(SymbolKind::Constant), generateDeclaration(SymbolKind::ReadOnly),
                             isModern() ? generateUniformBlock() : "", generateDeclaration(SymbolKind::Writable)});
    QByteArray deferredDefinitions;
    fragment += concatenate({generateOverloads(deferredDefinitions), generateOverloads(deferredDefinitions),
                             generateMain(inputScalars)});
    fragment += deferredDefinitions +
                formatAlternatives("", "uniform bool outputsIterationCount;\nvoid main()\n{\nshade();\n"
                                       "if (outputsIterationCount) fragColor.r = iterationCount;\n}\n");

    GeneratedShader shader{.label = traits.name + (", seed " + QByteArray::number(m_seed)),
                           .vertex = isShadertoy ? QByteArray() : extractOriginal(vertex),
                           .fragment = extractOriginal(fragment),
                           .referenceVertex = extractReference(vertex),
                           .referenceFragment = extractReference(fragment),
                           .uniforms = std::move(m_uniforms)};
    if (!m_usesLaterConversions)
        shader.conformingFragment =
            !isShadertoy ? shader.fragment
                         : dialectTraits[std::to_underlying(Dialect::Es300)].header + shader.fragment +
                               "out vec4 hostColor;\nvoid main() { mainImage(hostColor, gl_FragCoord.xy); }\n";
    return shader;
}

} // namespace generator

GeneratedShader generateShader(Dialect dialect, int seed)
{
    return generator::Generator(dialect, seed).generateProgram();
}

std::vector<GeneratedShader> generateShaders(int defaultSeedCount)
{
    std::vector<GeneratedShader> shaders;
    for (int seed = 0; seed < getSeedCount(defaultSeedCount); ++seed)
        for (size_t dialect = 0; dialect < generator::dialectTraits.size(); ++dialect)
            shaders.push_back(generateShader(Dialect(dialect), seed));
    return shaders;
}

int getSeedCount(int defaultSeedCount)
{
    return std::max(qEnvironmentVariableIntValue("LAMPWORK_SEEDS"), defaultSeedCount);
}

} // namespace lampwork::test
