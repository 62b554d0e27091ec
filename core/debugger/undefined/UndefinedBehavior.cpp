#include "core/debugger/undefined/UndefinedBehavior.h"

#include "core/base/Translate.h"
#include "core/debugger/capture/CaptureInParts.h"
#include "core/debugger/compute/ComputeInvocation.h"
#include "core/debugger/instrumentation/FragmentReport.h"
#include "core/debugger/undefined/Instrumenters.h"
#include "core/engine/graph/AuxiliaryCalls.h"
#include "core/engine/graph/FramePlanner.h"
#include "core/glsl/transforms/ReportBlock.h"

namespace lampwork::debugger {

using namespace glsl;

namespace {

/// The lowest-numbered check that one run of a stage violated.
struct Violation {
    glm::vec4 finding{0}; ///< See CheckList::generatePrologue().
    QString invocationText;

    bool isPrecededBy(const glm::vec4& other) const
    {
        return other.x > 0 && (finding.x == 0 || other.x < finding.x);
    }
};

/// Runs an instrumented stage, which ignores the checks up to `lastReportedCheck`.
using CheckRunner = std::function<Result<Violation>(int lastReportedCheck)>;

Violation findPixelViolation(std::span<const glm::vec4> pixels, glm::ivec2 size)
{
    Violation violation;
    for (const glm::vec4& pixel : pixels)
        if (violation.isPrecededBy(pixel))
            violation.finding = pixel;
    if (violation.finding.x == 0)
        return violation;
    const std::vector<int> indices =
        std::views::iota(0, int(pixels.size())) |
        std::views::filter([&](int index) { return pixels[index].x == violation.finding.x; }) |
        std::ranges::to<std::vector>();
    const size_t pixelCount = indices.size();
    // The middle of the middle row, because at the edge of the region the operands are barely outside their domain.
    const auto row = std::ranges::equal_range(indices, indices[pixelCount / 2] / size.x, {},
                                              [&](int index) { return index / size.x; });
    const int example = row[std::ssize(row) / 2];
    const QString position = QString("%1,%2").arg(example % size.x).arg(size.y - 1 - example / size.x);
    return {pixels[example], pixelCount == 1 ? Tr::tr("at pixel %1").arg(position)
                                             : Tr::tr("at pixel %1, one of %2").arg(position).arg(pixelCount)};
}

Result<CheckRunner> createFragmentRunner(DebugSession& session, int drawIndex, const TranslationUnit& unit,
                                         const CheckList& checks, Rewrite rewrite)
{
    GraphDrawCall call = createStandaloneCall(session.getDrawCall(drawIndex));
    const bool isOpaque = session.getDrawCall(drawIndex).state.blendMode == BlendMode::None;
    const bool hidesFragments = isOpaque && call.state.depthMode == DepthMode::On;
    if (!hidesFragments)
        call.state.depthMode = DepthMode::Off;
    const QByteArray statements = QByteArray(hidesFragments ? "if (lw_discardToken != 0)" : "") +
                                  "if (lw_finding.x == 0.0) discard; lw_report = lw_finding;";
    const Result<ProgramText> program =
        createReportingStage(unit, std::move(rewrite), {checks.generatePrologue(), "lw_stopChecks();", statements})
            .and_then([&](const CompiledStage& stage) {
                return session.linkFragmentStage(session.plan().draws[drawIndex].activeBuild->text, stage);
            });
    if (!program)
        return std::unexpected(program.error());
    call.program = *program;
    return [&session, faceCalls = splitCubeFaces(call),
            size = session.getSurfaceSize(drawIndex)](int lastReportedCheck) -> Result<Violation> {
        Violation violation;
        for (const auto& [face, faceCall] : std::views::enumerate(faceCalls)) {
            GraphDrawCall checkCall = faceCall;
            checkCall.uniforms.push_back({"lw_lastReportedCheck", {double(lastReportedCheck)}});
            Violation found;
            const Result<void> rendered =
                session.renderSurface(size, std::move(checkCall), [&](std::span<const glm::vec4> pixels) {
                    found = findPixelViolation(pixels, size);
                });
            if (!rendered)
                return std::unexpected(rendered.error());
            if (faceCalls.size() > 1)
                found.invocationText = Tr::tr("%1, on face %2").arg(found.invocationText, cubeFaceNames[face]);
            if (violation.isPrecededBy(found.finding))
                violation = found;
        }
        return violation;
    };
}

/// The report has an entry for each check, which the first invocation that violates it fills.
Result<CheckRunner> createComputeRunner(DebugSession& session, int drawIndex, const TranslationUnit& unit,
                                        const CheckList& checks, Rewrite rewrite)
{
    struct Entry {
        glm::vec4 finding;
        glm::ivec3 invocationId;
        int isFilled;
    };
    rewrite.insertBefore(0, checks.generatePrologue(
                                "struct lw_Entry { vec4 lw_values; uvec3 lw_id; int lw_isFilled; };" +
                                    declareReportBlock("lw_Entry lw_entries[];"),
                                "int lw_number = int(lw_finding.x);"
                                "if (lw_number > 0 && atomicExchange(lw_entries[lw_number].lw_isFilled, 1) == 0) {"
                                "lw_entries[lw_number].lw_values = lw_finding; lw_entries[lw_number].lw_id = "
                                "gl_GlobalInvocationID; }"));
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    const Result<ProgramText> program = session.linkStage({}, Stage::Compute, CompiledStage(std::move(tokens)));
    if (!program)
        return std::unexpected(program.error());
    return [&session, drawIndex, text = *program, entryCount = checks.checks().size() + 1](int lastReportedCheck) {
        GraphDrawCall call = session.getDrawCall(drawIndex);
        call.program = text;
        call.uniforms.push_back({"lw_lastReportedCheck", {double(lastReportedCheck)}});
        return session.readReport(std::move(call), qint64(entryCount) * qint64(sizeof(Entry)))
            .transform([](const BufferData& report) {
                for (const Entry& entry : report.getElements<Entry>())
                    if (entry.isFilled)
                        return Violation{entry.finding,
                                         Tr::tr("at invocation %1").arg(formatInvocationId(entry.invocationId))};
                return Violation();
            });
    };
}

QString describeInvocation(Stage stage, const VertexOrigin& origin, const PrimitiveNumbering& numbering)
{
    const QString primitive = numbering.formatNumber(origin.inputPrimitive);
    switch (stage) {
    case Stage::Vertex:
        return Tr::tr("at vertex %1")
            .arg(numbering.formatIndex(origin.vertexIndex, numbering.getInstance(origin.inputPrimitive)));
    case Stage::TessControl: return Tr::tr("at patch %1, invocation %2").arg(primitive).arg(origin.vertexIndex);
    case Stage::TessEvaluation:
        return Tr::tr("at patch %1, tessellation coordinate %2,%3")
            .arg(primitive)
            .arg(origin.tessCoord.x, 0, 'g', 4)
            .arg(origin.tessCoord.y, 0, 'g', 4);
    default: return Tr::tr("at input primitive %1").arg(primitive);
    }
}

/// A geometry stage emits one point if it has a finding, and none of its own vertices.
void removeEmits(const TranslationUnit& unit, Rewrite& rewrite)
{
    for (const Node& node : unit.tree.nodes) {
        if (node.isCallee() && node.symbol && node.symbol->builtIn &&
            isOneOf(node.text, {"EmitVertex", "EndPrimitive", "EmitStreamVertex", "EndStreamPrimitive"}))
            rewrite.replace(node.token(), "lw_ignore");
        else if (node.kind == NodeKind::QualifierDeclaration &&
                 std::ranges::contains(getQualifiers(node).children(), "out", &Node::text))
            rewrite.replace(getQualifiers(node).range(), "layout(points, max_vertices = 1) out");
    }
}

Result<CheckRunner> createCaptureRunner(DebugSession& session, int drawIndex, Stage stage,
                                        const TranslationUnit& unit, const CheckList& checks, Rewrite rewrite)
{
    // This keeps the capture small. The invocations of a control stage share their outputs, so those remain.
    if (stage != Stage::TessControl)
        demoteInterface(unit, Storage::Out, rewrite);
    if (stage == Stage::Geometry)
        removeEmits(unit, rewrite);
    StageTokens tokens = unit.tokens;
    rewrite.applyTo(tokens);
    const QByteArray prologue =
        stage == Stage::TessControl
            ? checks.generatePrologue("out vec4 lw_report[];", "lw_report[gl_InvocationID] = lw_finding;")
            : checks.generatePrologue(
                  "out vec4 lw_report;",
                  QByteArray("lw_report = lw_finding;") +
                      (stage == Stage::Geometry ? "if (lw_finding.x > 0.0) EmitVertex();" : ""));
    tokens.code.insert_range(tokens.code.begin(), tokens.createTokens(prologue));
    const Result<StageCapturer> capturer = StageCapturer::create(
        session, *session.plan().draws[drawIndex].activeBuild, stage, CompiledStage(std::move(tokens)));
    if (!capturer)
        return std::unexpected(capturer.error());
    return [&session, drawIndex, stage, checkCapturer = *capturer](int lastReportedCheck) mutable {
        Violation violation;
        const auto visitPart = [&](const StageCapture& part) {
            const CapturedOutput& output = *part.layout->findOutput("lw_report");
            for (size_t row = 0; row < part.countRows(); ++row)
                if (const glm::vec4 finding = part.getVector(row, output); violation.isPrecededBy(finding))
                    violation = {finding, describeInvocation(stage, part.getOrigin(row), part.numbering)};
        };
        checkCapturer.setUniforms({{"lw_lastReportedCheck", {double(lastReportedCheck)}}});
        return captureInParts(session, checkCapturer, drawIndex, visitPart).transform([&] { return violation; });
    };
}

} // namespace

Result<std::vector<UndefinedBehavior>> findUndefinedBehavior(DebugSession& session, int drawIndex, Stage stage)
{
    const Program& program = session.plan().draws[drawIndex].activeBuild->program;
    const Result<SharedUnit> unit = getInstrumentableUnit(program, stage);
    if (!unit)
        return std::unexpected(unit.error());
    Rewrite rewrite;
    const CheckList checks = instrumentChecks(program, stage, **unit, rewrite);
    std::vector<UndefinedBehavior> findings;
    if (checks.checks().empty())
        return findings;
    const Result<CheckRunner> runChecks =
        stage == Stage::Fragment ? createFragmentRunner(session, drawIndex, **unit, checks, std::move(rewrite))
        : stage == Stage::Compute
            ? createComputeRunner(session, drawIndex, **unit, checks, std::move(rewrite))
            : createCaptureRunner(session, drawIndex, stage, **unit, checks, std::move(rewrite));
    if (!runChecks)
        return std::unexpected(runChecks.error());
    for (int number = 0; findings.size() < maxFindingsPerStage;) {
        const Result<Violation> violation = (*runChecks)(number);
        if (!violation)
            return std::unexpected(violation.error());
        number = int(violation->finding.x);
        if (number < 1 || number > std::ssize(checks.checks()))
            break;
        const Check& check = checks.checks()[number - 1];
        Diagnostic warning = check.createWarning(violation->finding);
        warning.message += "; " + violation->invocationText;
        findings.push_back({stage, check.kind, warning});
    }
    sortFindings(findings, &UndefinedBehavior::warning);
    return findings;
}

Result<std::vector<UndefinedBehavior>> findUndefinedBehavior(DebugSession& session, int drawIndex)
{
    std::vector<UndefinedBehavior> findings;
    for (const Stage stage : allStages) {
        const auto& compiled = session.plan().draws[drawIndex].activeBuild->program.stages[stage];
        if (!compiled || compiled->tokens().name.isEmpty())
            continue;
        const Result<std::vector<UndefinedBehavior>> stageFindings =
            findUndefinedBehavior(session, drawIndex, stage);
        if (!stageFindings)
            return stageFindings;
        findings.append_range(*stageFindings);
    }
    return findings;
}

Diagnostics diagnoseUndefinedBehavior(DebugSession& session)
{
    Diagnostics warnings;
    for (int i = 0; i < std::ssize(session.plan().draws) && !session.wasCancelled(); ++i) {
        if (!session.plan().draws[i].call)
            continue;
        const auto addWarning = [&](const Diagnostic& warning) {
            warnings.push_back(prefixWithDrawName(session.job().project.preset, i, warning));
        };
        if (const auto findings = findUndefinedBehavior(session, i))
            std::ranges::for_each(*findings, addWarning, &UndefinedBehavior::warning);
        else
            addWarning(makeWarning(
                findings.error().location,
                Tr::tr("the draw call was not checked for undefined behavior: %1").arg(findings.error().message)));
    }
    return warnings;
}

} // namespace lampwork::debugger
