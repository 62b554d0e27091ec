// The libFuzzer entry point for the project's parsers. LAMPWORK_FUZZ_TARGET selects the target.

#include "core/document/io/PresetFile.h"
#include "core/glsl/diagnostics/SemanticSuggestions.h"
#include "core/glsl/generators/StageTemplates.h"
#include "core/glsl/generators/StarterCode.h"
#include "core/glsl/reflection/Annotations.h"
#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/semantic/LoopBounds.h"
#include "core/glsl/transforms/DriverWorkarounds.h"
#include "core/glsl/transforms/LiteralHoisting.h"
#include "core/glsl/transforms/LoopCheck.h"
#include "core/ipc/Messages.h"
#include "fuzz/IdeTarget.h"
#include "fuzz/Invariant.h"
#include "fuzz/ProbeTarget.h"

namespace lampwork {
namespace {

/// Form feeds separate the sources in `input`: the fragment stage, the other stages, then the text of any #include.
glsl::Program createProgram(const QByteArray& input)
{
    const QByteArrayList texts = input.split('\f');
    glsl::ProgramSources sources;
    for (const Stage stage : graphicsStages)
        if (const QByteArray text = texts.value((int(stage) + 1) % std::ssize(graphicsStages)); !text.isEmpty())
            sources[stage] = {{'/' + getStageKey(stage), "/", text}};
    if (texts.front().contains("local_size_x"))
        std::swap(sources[Stage::Fragment], sources[Stage::Compute]);
    const auto include = [&](const QString&) -> Result<QByteArray> { return texts.value(graphicsStages.size()); };
    return glsl::prepareProgram(sources, include, {.version = input.size() % 2 == 0 ? 450 : 330, .boneCount = 64});
}

void fuzzParser(const QByteArray& input)
{
    glsl::StageTokens tokens;
    tokens.code = tokens.createTokens(input);
    const glsl::SyntaxTree tree = glsl::parseTranslationUnit(tokens.code, input.size() % 2 == 0 ? 110 : 460);
    checkInvariant(tree.root().subtree().size() == tree.nodes.size(), "every node is under the root");
    checkInvariant(tree.root().range().end == tokens.code.size(), "the root covers every token");
    for (const glsl::Node& node : tree.nodes) {
        size_t position = node.range().begin;
        for (const glsl::Node& child : node.children()) {
            checkInvariant(child.parent() == &node && child.range().begin >= position,
                           "children are in token order");
            position = child.range().end;
        }
        checkInvariant(position <= node.range().end, "a node's range contains its children");
    }
}

/// Analyzes the input without the preprocessor, which would reject most mutations.
void fuzzAnalysis(const QByteArray& input)
{
    constexpr std::array versions{0, 100, 120, 300, 330, 460};
    glsl::StageTokens tokens{.version = 460, .declaredVersion = versions[input.size() % versions.size()]};
    tokens.code = tokens.createTokens(input);
    const glsl::SharedUnit unit = glsl::analyzeTokens(std::move(tokens));
    glsl::ConstantEvaluator evaluator;
    for (const glsl::Node& node : unit->tree.nodes) {
        checkInvariant(node.type != nullptr, "every node has a type");
        if (node.isExpression() && !node.parent()->isExpression())
            if (const glsl::SharedConstant value = evaluator.evaluate(node))
                checkInvariant(std::ssize(value->scalars) == glsl::countScalars(*node.type),
                               "a constant fits its type");
    }
    for (const glsl::SemanticError& error : unit->errors | std::views::take(3))
        glsl::describeSemanticError(error, *unit);
    checkInvariant(glsl::computeMaxIterationCount(*unit) >= 0, "an iteration count is a nonnegative number");
}

void fuzzGlsl(const QByteArray& input)
{
    const glsl::Program program = createProgram(input);
    checkInvariant(program.isCompilable || hasErrors(program.diagnostics), "a refusal has a reason");
    for (const auto& compiled : program.stages.items)
        checkInvariant(!compiled || compiled->text().count('\n') == std::ssize(compiled->tokens().directives) +
                                                                        std::ssize(compiled->tokens().code),
                       "each token has one line");
    for (const glsl::Uniform& uniform : program.uniforms)
        checkInvariant(uniform.initializer.empty() ||
                           std::ssize(uniform.initializer) ==
                               uniform.getElementCount() * uniform.type.getComponentCount(),
                       "an initialiser fits its uniform");
}

void fuzzRewrites(const QByteArray& input)
{
    const glsl::Program program = createProgram(input);
    for (const Stage stage : allStages) {
        glsl::computeMaxIterationCount(program, stage);
        glsl::createLoopCheckProgram(program, stage);
        glsl::generateStageTemplate(program, stage);
        if (const auto& compiled = program.stages[stage])
            glsl::applyDriverWorkarounds(*compiled, {true, true});
    }
    glsl::hoistLiterals(program, {"/fragment", int(input.size() % (input.count('\n') + 1)) + 1});
    glsl::generateStarterCode(input, 2, 3);
    const glsl::SourceText source{"/tessEvaluation", "/", input};
    const auto readInclude = [](const QString&) -> Result<QByteArray> { return "#define DOMAIN triangles"; };
    const TextEdit edit =
        glsl::rewriteTessLayout({&source, 1}, readInclude, {glsl::Domain::Quads}).value_or(TextEdit());
    checkInvariant(input.mid(edit.offset, edit.removed.size()) == edit.removed, "an edit fits its text");
}

void fuzzProbe(const QByteArray& input)
{
    fuzzProbeInstrumentation(createProgram(input));
}

void fuzzAnnotations(const QByteArray& input)
{
    Diagnostics warnings;
    const glsl::Annotations annotations = glsl::parseAnnotations(glsl::getTrailingComment(input, 0), {}, warnings);
    checkInvariant(!annotations.range || annotations.range->min < annotations.range->max, "a range is in order");
    checkInvariant(!hasErrors(warnings), "a bad hint is only a warning");
}

/// `input` is a driver log, a form feed, and the program that the log refers to.
void fuzzLogs(const QByteArray& input)
{
    const qsizetype separatorIndex = input.indexOf('\f');
    const QByteArray log = input.left(separatorIndex);
    const glsl::Program program = createProgram(input.mid(separatorIndex + 1));
    glsl::DriverLogs isCompileLog;
    isCompileLog.compile[Stage::Fragment] = log;
    for (const glsl::DriverLogs& logs : {isCompileLog, {.link = log}})
        checkInvariant(hasErrors(glsl::diagnoseProgram(program, logs)), "a program that did not link has an error");
}

void fuzzPresets(const QByteArray& input)
{
    Project emptyProject{.path = "/fuzz/work.lamp"};
    emptyProject.fileScope.allowedPaths.emplace(); // Prevents reads from disk.
    if (const Result<Project> project = readPreset(input, emptyProject))
        checkInvariant(readPreset(writePreset(*project, "/fuzz"), emptyProject).has_value(),
                       "what is written can be read");
}

void fuzzMessages(const QByteArray& input)
{
    if (const std::optional<Request> request = decodeRequest(input))
        checkInvariant(decodeRequest(encodeRequest(*request)).has_value(), "a request survives the wire");
    if (const std::optional<Response> response = decodeResponse(input))
        checkInvariant(decodeResponse(encodeResponse(*response)).has_value(), "a report survives the wire");
}

} // namespace
} // namespace lampwork

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace lampwork;
    static const auto target =
        QHash<QByteArray, void (*)(const QByteArray&)>{
            {"parser", fuzzParser},           {"analysis", fuzzAnalysis}, {"glsl", fuzzGlsl},
            {"rewrites", fuzzRewrites},       {"probe", fuzzProbe},       {"ide", fuzzAssistance},
            {"annotations", fuzzAnnotations}, {"logs", fuzzLogs},         {"presets", fuzzPresets},
            {"messages", fuzzMessages},
        }
            .value(qgetenv("LAMPWORK_FUZZ_TARGET"));
    checkInvariant(target != nullptr, "LAMPWORK_FUZZ_TARGET names a target");
    target(QByteArray(data, qsizetype(size)));
    return 0;
}
