#include "core/grading/values/ValueInstrumenter.h"

#include "core/debugger/instrumentation/StageLayout.h"
#include "core/debugger/instrumentation/StageVariant.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/transforms/ReportBlock.h"

namespace lampwork {
namespace {

// A value that is not finite becomes infinity, because NaN stands for an uncovered pixel.
constexpr auto fragmentEpilogue = R"(
    ivec2 lw_block = ivec2(gl_FragCoord.xy) / 2;
    uint lw_bits = floatBitsToUint(lw_sums[lw_selector >= 0 ? lw_selector : (lw_block.x + 7 * lw_block.y) % lw_count]);
    lw_bits = (lw_bits & 0x7f800000u) == 0x7f800000u ? 0x7f800000u : lw_bits + 0x80u;
    lw_output = vec4(vec3(uvec3(lw_bits >> 24, lw_bits >> 16, lw_bits >> 8) & 255u) / 255.0, 1.0);)";

constexpr auto computeSampling = R"(
    uvec3 lw_counts = gl_NumWorkGroups * gl_WorkGroupSize, lw_id = gl_GlobalInvocationID;
    int lw_number = int(lw_id.x + lw_counts.x * (lw_id.y + lw_counts.y * lw_id.z));
    int lw_first = (lw_number / lw_stride + 1) * COUNT;
    if (lw_number % lw_stride == 0) { STORES })";

class ValueInstrumenter {
public:
    ValueInstrumenter(const glsl::Program& program, Stage stage, const glsl::TranslationUnit& unit,
                      const TaskScope& scope)
        : m_program(program), m_stage(stage), m_unit(unit), m_scope(scope)
    {
    }

    Result<InstrumentedStage> instrument(std::span<const ValueSite> sites, std::span<const ValueChannel> channels)
    {
        // First, so that a check before a `return` is wrapped around it.
        glsl::insertAtExits(*m_unit.findFunction("main")->declaration, "lw_finish();", m_rewrite);
        for (const ValueSite& site : sites)
            if (site.channel.isAssertion())
                m_assertionTexts.try_emplace(site.node);
        for (const ValueChannel& channel : channels)
            addChannel(channel, sites);
        for (const auto& [declarator, text] : m_assertionTexts)
            m_rewrite.replace(declarator->parent()->range(), text);
        const QByteArray epilogue = m_stage == Stage::Compute    ? finishComputeStage(channels)
                                    : m_stage == Stage::Fragment ? finishFragmentStage()
                                                                 : finishEarlierStage();
        const qsizetype arraySize = (m_result.componentCount / 4 + 1) * 4;
        const QByteArray arrayType = "float[" + QByteArray::number(arraySize) + ']';
        m_rewrite.insertBefore(0, arrayType + " lw_sums = " + arrayType + "(0.0" +
                                      QByteArray(", 0.0").repeated(arraySize - 1) + "); void lw_finish();" +
                                      m_functions);
        m_rewrite.insertBefore(m_unit.tokens.code.size(), epilogue);
        glsl::StageTokens tokens = m_unit.tokens;
        m_rewrite.applyTo(tokens);
        return debugger::finishVariant(m_unit, std::move(tokens)).transform([&](glsl::CompiledStage stage) {
            m_result.stage = std::move(stage);
            return std::move(m_result);
        });
    }

private:
    void addChannel(const ValueChannel& channel, std::span<const ValueSite> sites)
    {
        m_result.firstComponents.push_back(-1);
        for (const ValueSite& site : sites)
            if (site.isValid && site.channel.key == channel.key && site.channel.kind == channel.kind &&
                site.channel.componentCount == channel.componentCount) {
                m_result.firstComponents.back() = m_result.componentCount;
                if (channel.componentCount > 0)
                    addSite(site);
            }
        m_result.componentCount += channel.componentCount;
    }

    /// Defines a function that records its argument of `type` in the current channel, and returns it.
    QByteArray defineRecordFunction(const glsl::Type& type, ChannelKind kind)
    {
        const QByteArray name = "lw_record" + QByteArray::number(m_functionCount++);
        const QByteArray typeName = type.name().toUtf8();
        m_functions += typeName + ' ' + name + '(' + typeName + " lw_value) {";
        for (int component = 0; component < type.getComponentCount(); ++component) {
            const QByteArray sum = "lw_sums[" + QByteArray::number(m_result.componentCount + component) + ']';
            const QByteArray column = type.isMatrix() ? '[' + QByteArray::number(component / type.rows) + ']' : "";
            const QByteArray row = type.rows > 1 ? '[' + QByteArray::number(component % type.rows) + ']' : "";
            m_functions += kind == ChannelKind::Check ? sum + " = lw_value && " + sum + " < 2.0 ? 1.0 : 2.0;"
                                                      : sum + " += float(lw_value" + column + row + ");";
        }
        m_functions += "return lw_value; }";
        return name;
    }

    void addSite(const ValueSite& site)
    {
        const glsl::Node& node = *site.node;
        const ChannelKind kind = site.channel.kind;
        if (kind == ChannelKind::Read) {
            m_rewrite.wrap(node.range(), defineRecordFunction(*node.type, kind) + '(', ")");
        } else if (kind == ChannelKind::Output) {
            m_outputStatements +=
                defineRecordFunction(node.type->getInnermostElement(), kind) + '(' + site.outputExpression + ");";
        } else {
            const glsl::Node& expression = *glsl::findInitializer(node);
            const QByteArray statement =
                defineRecordFunction(*expression.type, kind) + '(' + m_unit.format(expression) + ");";
            (node.symbol->isGlobal ? m_finalStatements : m_assertionTexts[&node]) += statement;
            if (!node.symbol->isGlobal)
                addCheckBeforeReturns(node, statement);
        }
    }

    /// A `return` in the region ends it too. `declarator` is on the region's last line.
    void addCheckBeforeReturns(const glsl::Node& declarator, const QByteArray& statement)
    {
        const glsl::Node& block = *declarator.parent()->parent();
        for (const glsl::Node& node : block.subtree()) {
            const auto isVisible = [&](const glsl::Node& name) {
                return name.kind != glsl::NodeKind::Identifier || !name.symbol || name.symbol->isGlobal ||
                       name.symbol->builtIn || name.symbol->kind == glsl::SymbolKind::Function ||
                       name.symbol->scope.contains(node.token());
            };
            if (node.kind == glsl::NodeKind::Return && node.token() < declarator.token() &&
                m_scope.containsToken(m_unit.tokens, node.token()) &&
                std::ranges::all_of(declarator.subtree(), isVisible))
                m_rewrite.wrap(node.range(), '{' + statement, "}");
        }
    }

    QByteArray finishFragmentStage()
    {
        const std::vector<const glsl::Symbol*> outputs = glsl::findInterfaceVariables(m_unit, glsl::Storage::Out);
        m_result.rendersUserColor = outputs.size() == 1 && outputs[0]->location.value_or(0) == 0 &&
                                    *outputs[0]->type == glsl::Type{glsl::BaseType::Float, 4};
        debugger::demoteInterface(m_unit, glsl::Storage::Out, m_rewrite);
        const QByteArray colorStatement =
            "if (lw_selector == " + QByteArray::number(userColorSelector) +
            ") { lw_output = " + glsl::toBytes(outputs.empty() ? "" : outputs[0]->name) + "; return; }";
        return "uniform int lw_selector; layout(location = 0) out vec4 lw_output; const int lw_count = " +
               QByteArray::number(std::max(m_result.componentCount, 1)) + "; void lw_finish() {" +
               (m_result.rendersUserColor ? colorStatement : QByteArray()) + m_outputStatements +
               m_finalStatements + fragmentEpilogue + '}';
    }

    QByteArray finishComputeStage(std::span<const ValueChannel> channels) const
    {
        const QByteArray count = QByteArray::number(m_result.componentCount);
        QByteArray maxima;
        QByteArray samples;
        int component = 0;
        for (const ValueChannel& channel : channels) {
            for (const int end = component + channel.componentCount; component < end; ++component) {
                const QByteArray index = QByteArray::number(component);
                const QByteArray bits = "floatBitsToUint(lw_sums[" + index + "])";
                if (channel.kind == ChannelKind::Check)
                    maxima += "atomicMax(lw_words[" + index + "], " + bits + ");";
                else
                    samples += "lw_words[lw_first + " + index + "] = " + bits + ';';
            }
        }
        return glsl::declareReportBlock("uint lw_words[];") + "uniform int " + strideUniformName +
               "; void lw_finish() {" + m_finalStatements + maxima +
               QByteArray(computeSampling).replace("COUNT", count).replace("STORES", samples) + '}';
    }

    QByteArray finishEarlierStage()
    {
        const bool isControl = m_stage == Stage::TessControl;
        QByteArray declarations;
        QByteArray stores;
        for (int index = 0; 4 * index < m_result.componentCount; ++index) {
            QByteArrayList sums;
            for (int component = 4 * index; component < 4 * index + 4; ++component)
                sums << "lw_sums[" + QByteArray::number(component) + ']';
            declarations += "out vec4 " + getSumOutputName(index) + (isControl ? "[];" : ";");
            stores += getSumOutputName(index) + (isControl ? "[gl_InvocationID]" : "") + " = vec4(" +
                      sums.join(", ") + ");";
        }
        if (m_stage == Stage::Geometry) {
            m_functions += "void lw_skipEmit() {} void lw_skipEmit(int lw_stream) {}";
            for (const glsl::Node& node : m_unit.tree.nodes)
                if (node.isCallee() && glsl::isOneOf(node.text, {"EmitVertex", "EmitStreamVertex"}))
                    m_rewrite.replace(node.token(), "lw_skipEmit");
            stores = QByteArray(stores + "EmitVertex();")
                         .repeated(debugger::computeStageLayout(m_program, m_stage, 0).outputVertexCount);
        }
        return declarations + "void lw_finish() {" + m_finalStatements + stores + '}';
    }

    const glsl::Program& m_program;
    Stage m_stage;
    const glsl::TranslationUnit& m_unit;
    const TaskScope& m_scope;
    glsl::Rewrite m_rewrite;
    InstrumentedStage m_result;
    int m_functionCount = 0;
    QByteArray m_functions;
    QByteArray m_outputStatements;
    QByteArray m_finalStatements;                             ///< The tests, and the checks of top-level regions.
    std::map<const glsl::Node*, QByteArray> m_assertionTexts; ///< What replaces each check or test.
};

} // namespace

QByteArray getSumOutputName(int index)
{
    return "lw_sumOutput" + QByteArray::number(index);
}

Result<InstrumentedStage> instrumentValues(const glsl::Program& program, Stage stage, const TaskScope& scope,
                                           std::span<const ValueChannel> channels)
{
    return debugger::getInstrumentableUnit(program, stage).and_then([&](const glsl::SharedUnit& unit) {
        return ValueInstrumenter(program, stage, *unit, scope)
            .instrument(findValueSites(program, stage, scope), channels);
    });
}

} // namespace lampwork
