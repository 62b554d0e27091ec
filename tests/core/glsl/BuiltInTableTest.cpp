#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/syntax/Keywords.h"
#include "tests/core/glsl/Glslang.h"
#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

#include <set>

namespace lampwork::test {
namespace {

struct StageTraits {
    const char* letter;
    const char* suffix;
    int version; ///< The first that has the stage.
    const char* layout;
};

constexpr std::array stageTraits = std::to_array<StageTraits>({
    {"V", "vert", 110, ""},
    {"C", "tesc", 400, "layout(vertices = 3) out;"},
    {"E", "tese", 400, "layout(triangles) in;"},
    {"G", "geom", 150, "layout(points) in; layout(points, max_vertices = 1) out;"},
    {"F", "frag", 110, ""},
    {"K", "comp", 430, "layout(local_size_x = 1) in;"},
});

/// A shader that uses built-in symbols and asserts their types.
class UsageShader {
public:
    void addUse(const glsl::Symbol& symbol)
    {
        const QByteArray name = glsl::toBytes(symbol.name);
        if (symbol.kind == glsl::SymbolKind::Variable) {
            addVariableUse(name, *symbol.type, symbol.storage);
        } else if (symbol.kind == glsl::SymbolKind::Function) {
            QByteArrayList arguments;
            for (const glsl::Symbol* parameter : symbol.parameters)
                arguments << declareArgument(*parameter, name.startsWith("interpolateAt") && arguments.isEmpty());
            const QByteArray call = name + '(' + arguments.join(", ") + ')';
            m_statements += (symbol.type->isBasic() ? formatTypeAssertion(call, *symbol.type)
                             : name == "barrier"    ? call
                                                    : "true ? " + call + " : getVoid()") +
                            ";\n";
        }
    }

    QByteArray format(const QByteArray& header, int version) const
    {
        return header + '\n' + declareTypeAssertions(version) + "void getVoid() {}\n" +
               QByteArrayList(m_declarations.begin(), m_declarations.end()).join('\n') + "\nvoid main() {\n" +
               m_statements + "}\n";
    }

    bool checksArraySizes = true; ///< GLSL 1.10 and ES 1.00 have no `length()`.

private:
    void addVariableUse(const QByteArray& expression, const glsl::Type& type, glsl::Storage storage)
    {
        if (const QByteArray assertion = formatTypeAssertion(expression, type);
            !assertion.isEmpty() && (checksArraySizes || !type.isArray()))
            m_statements += assertion + ";\n";
        if (type.isArray()) {
            addVariableUse(expression + (expression == "gl_out" ? "[gl_InvocationID]" : "[0]"), *type.element,
                           storage);
        } else if (type.isStruct()) {
            // gl_PerVertex has the members of every version.
            for (const glsl::Symbol* member : type.structure->members)
                if (member->name != "gl_CullDistance")
                    addVariableUse(expression + '.' + glsl::toBytes(member->name), *member->type, storage);
        } else if (storage == glsl::Storage::Out) {
            m_statements += expression + " = " + type.name().toUtf8() + "(0);\n";
        } else if (storage == glsl::Storage::Const) {
            m_statements += "{ const " + type.name().toUtf8() + " constant = " + expression + "; }\n";
        }
    }

    QByteArray declareArgument(const glsl::Symbol& parameter, bool isInput)
    {
        const glsl::Type& type = *parameter.type;
        const QByteArray typeName = type.getInnermostElement().name().toUtf8();
        if (parameter.storage == glsl::Storage::Const)
            return type.isArray()
                       ? typeName + "[](" + QByteArrayList(type.arraySize, typeName + "(0)").join(", ") + ')'
                       : typeName + "(0)";
        const bool isMemory = parameter.storage == glsl::Storage::InOut;
        QByteArray name = (isInput ? "input_" : isMemory ? "memory_" : "value_") + typeName;
        QByteArray declaration = typeName + ' ' + name + ';';
        if (isMemory)
            declaration = "buffer Block_" + typeName + " { " + declaration + " };";
        else if (typeName.contains("image"))
            declaration.prepend(typeName.startsWith("uimage")   ? "layout(r32ui) uniform "
                                : typeName.startsWith("iimage") ? "layout(r32i) uniform "
                                                                : "layout(r32f) uniform ");
        else if (type.isOpaque())
            declaration.prepend(typeName == "atomic_uint" ? "layout(binding = 0) uniform " : "uniform ");
        m_declarations.insert(isInput ? "in " + declaration : declaration);
        return name;
    }

    std::set<QByteArray> m_declarations;
    QByteArray m_statements;
};

} // namespace

class BuiltInTableTest : public QObject {
    Q_OBJECT

    /// The first version that has `symbol` and the types of its parameters.
    static int computeFirstVersion(const glsl::Symbol& symbol)
    {
        // glslang has these later than the specifications do.
        int version = std::max(symbol.version, symbol.name == "inverse"                      ? 150
                                               : symbol.name.ends_with("ProgramTexelOffset") ? 420
                                                                                             : 0);
        for (const glsl::Symbol* parameter : symbol.parameters) {
            const QString typeName = parameter->type->getInnermostElement().name();
            // Rectangle samplers are reserved words before they are types.
            version = std::max(
                {version, glsl::findKeyword(typeName.toStdString())->version, typeName.contains("Rect") ? 140 : 0});
        }
        return version;
    }

    /// The table gives stages by row, and so does not say that only a fragment shader can pass a bias.
    static bool isInStage(const glsl::Symbol& symbol, std::string_view stageLetter)
    {
        return symbol.builtIn->stages.intersects(glsl::StageSet::fromLetters(stageLetter)) &&
               (stageLetter == "F" || !std::ranges::contains(symbol.parameters, "bias", &glsl::Symbol::name));
    }

    static std::vector<const glsl::Symbol*> findSymbols(glsl::BuiltInOrigin origin)
    {
        std::vector<const glsl::Symbol*> symbols;
        for (const glsl::BuiltIn& row : glsl::getBuiltIns())
            if (row.origin == origin)
                symbols.append_range(row.getSymbols());
        return symbols;
    }

private slots:
    void coreSymbolsHaveTheirTypesInTheirFirstVersion()
    {
        const std::vector<const glsl::Symbol*> symbols = findSymbols(glsl::BuiltInOrigin::Core);
        QVERIFY(symbols.size() > 1500);
        std::vector<GlslangInput> inputs;
        for (const StageTraits& stage : stageTraits) {
            std::map<int, UsageShader> shaders;
            for (const glsl::Symbol* symbol : symbols) {
                const int version = std::max(computeFirstVersion(*symbol), stage.version);
                // glslang has this deprecated constant only up to GLSL 4.10.
                if (isInStage(*symbol, stage.letter) && (symbol->name != "gl_MaxVaryingFloats" || version <= 410))
                    shaders[version].addUse(*symbol);
            }
            for (const auto& [version, shader] : shaders)
                inputs.push_back(
                    {QString("%1.%2").arg(version).arg(stage.suffix),
                     shader.format("#version " + QByteArray::number(version) + '\n' + stage.layout, version)});
        }
        runGlslang(inputs);
    }

    /// ES has only some overloads of a name, and the first is always among them.
    void esSymbolsExistInTheirEsVersion()
    {
        std::vector<GlslangInput> inputs;
        for (const StageTraits& stage : {stageTraits[0], stageTraits[4]}) {
            for (const int version : {100, 300}) {
                UsageShader shader;
                for (const glsl::BuiltIn& row : glsl::getBuiltIns())
                    if (row.origin == glsl::BuiltInOrigin::Core && row.esVersion == version &&
                        isInStage(*row.getSymbols().front(), stage.letter))
                        shader.addUse(*row.getSymbols().front());
                const QByteArray header = version == 100
                                              ? "#version 100\n#extension GL_OES_standard_derivatives : enable\n"
                                              : "#version 300 es\n";
                inputs.push_back({QString("%1.%2").arg(version).arg(stage.suffix),
                                  shader.format(header + "precision highp float;", version)});
            }
        }
        runGlslang(inputs);
    }

    /// glslang lacks the names that only ES or an extension adds.
    void compatibilitySymbolsHaveTheirTypes()
    {
        std::vector<GlslangInput> inputs;
        for (const StageTraits& stage : {stageTraits[0], stageTraits[4]}) {
            UsageShader shader;
            shader.checksArraySizes = false; // They are the driver's limits.
            for (const glsl::Symbol* symbol : findSymbols(glsl::BuiltInOrigin::Compatibility))
                if (const std::string_view name = symbol->name; isInStage(*symbol, stage.letter) &&
                                                                !name.ends_with("Grad") && !name.ends_with("EXT") &&
                                                                !name.ends_with("Vectors"))
                    shader.addUse(*symbol);
            inputs.push_back({QString("120.") + stage.suffix,
                              shader.format("#version 120\n#extension GL_ARB_shader_texture_lod : enable\n"
                                            "#extension GL_ARB_texture_rectangle : enable",
                                            120)});
        }
        runGlslang(inputs);
    }

    void translatedSymbolsKeepTheirTypes()
    {
        using enum glsl::BuiltInOrigin;
        std::vector<GlslangInput> inputs;
        for (const Stage stage : {Stage::Vertex, Stage::Fragment}) {
            const StageTraits& traits = stageTraits[std::to_underlying(stage)];
            for (const glsl::BuiltInOrigin origin : {Compatibility, Shadertoy, ThreeJs}) {
                UsageShader shader;
                for (const glsl::Symbol* symbol : findSymbols(origin))
                    if (isInStage(*symbol, traits.letter))
                        shader.addUse(*symbol);
                const glsl::Program program = prepareStageTexts({{stage, shader.format("", 330)}});
                QVERIFY2(program.stages[stage], qPrintable(formatDiagnosticLines(program.diagnostics)));
                inputs.push_back(
                    {QString("%1.%2").arg(int(origin)).arg(traits.suffix), program.stages[stage]->text()});
            }
        }
        runGlslang(inputs);
    }
};

LAMPWORK_SUITE(BuiltInTableTest)

} // namespace lampwork::test

#include "BuiltInTableTest.moc"
