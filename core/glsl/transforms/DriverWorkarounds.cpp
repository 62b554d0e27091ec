#include "core/glsl/transforms/DriverWorkarounds.h"

#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/semantic/LoopBounds.h"
#include "core/glsl/semantic/ReachableCode.h"
#include "core/glsl/transforms/LoopCheck.h"

namespace lampwork::glsl {
namespace {

// Once the driver's count is exhausted, every loop ends after one iteration. The bound is read from the buffer so
// that the loop cannot be unrolled. It cannot be the flag itself, whose value the compiler infers in `main`.
constexpr const char* truncationCheckSource = R"(
    layout(std140) buffer lw_LoopTruncation { int lw_isTruncated, lw_zero; };
    void lw_checkTruncation() {
        int count = 0;
        while (count < 3 + lw_zero) ++count;
        if (count < 3) lw_isTruncated = 1;
    }
)";

bool isDiscard(const Node& node)
{
    return node.kind == NodeKind::Jump && node.text == "discard";
}

/// A buffer write moves the depth test after the shader, unless the shader asks otherwise.
void keepEarlyDepthTest(const TranslationUnit& unit, Rewrite& rewrite)
{
    if (unit.tokens.stages != StageSet(Stage::Fragment) || std::ranges::any_of(unit.tree.nodes, isDiscard) ||
        isWritten(unit.getAccess("gl_FragDepth") | unit.getAccess("gl_SampleMask")) || writesMemory(unit))
        return;
    rewrite.enableExtension("GL_ARB_shader_image_load_store");
    rewrite.insertBefore(0, "layout(early_fragment_tests) in;");
}

/// Defines a copy of one element of `array`. `<name>Load(i)` fills it and returns its index in the array `<name>`,
/// and `<name>Store()` writes it back.
QByteArray defineLevelCopy(const QByteArray& name, const Symbol& array)
{
    QByteArray loads;
    QByteArray stores;
    for (int i = 0; i < array.type->arraySize; ++i) {
        const QByteArray condition = "if (@Index == " + QByteArray::number(i) + ") ";
        const QByteArray element = toBytes(array.name) + '[' + QByteArray::number(i) + ']';
        loads += condition + "@[0] = " + element + ';';
        stores += condition + element + " = @[0];";
    }
    QByteArray text = "float @[1]; int @Index; int @Load(int i) { @Index = i;" + loads +
                      "return 0; } void @Store() {" + stores + '}';
    return text.replace('@', name);
}

/// Returns the assignment, increment or call that writes `target`.
const Node& findWritingExpression(const Node& target)
{
    const Node* writer = target.parent();
    while (writer->kind == NodeKind::Parentheses || writer->kind == NodeKind::Member)
        writer = writer->parent();
    return *writer;
}

} // namespace

void addLoopTruncationCheck(const TranslationUnit& unit, Rewrite& rewrite)
{
    const Symbol* main = unit.findFunction("main");
    if (!main || computeMaxIterationCount(unit) <= maxUncheckedIterationCount)
        return;
    rewrite.enableExtension("GL_ARB_shader_storage_buffer_object");
    rewrite.insertBefore(0, truncationCheckSource);
    keepEarlyDepthTest(unit, rewrite);
    for (const Node& node : unit.tree.nodes | std::views::filter(isDiscard))
        rewrite.wrap(node.range(), "{ lw_checkTruncation();", "}");

    const auto isBarrier = [](const Node& node) { return node.isCallee() && node.text == "barrier"; };
    if (!unit.workGroupSize && std::ranges::any_of(unit.tree.nodes, isBarrier)) {
        // In a control stage, barrier() is allowed only in `main` itself, outside control flow.
        insertAtExits(*main->declaration, "lw_checkTruncation();", rewrite);
        return;
    }
    // After the first truncation the frame is an error, so the remaining invocations skip their loops.
    renameSymbols(unit, {{main, "lw_uncheckedMain"}}, rewrite);
    rewrite.insertBefore(unit.tokens.code.size(),
                         "void main() { if (lw_isTruncated == 0) { lw_uncheckedMain(); lw_checkTruncation(); } }");
}

void makeTessLevelIndicesConstant(const TranslationUnit& unit, Rewrite& rewrite)
{
    for (const Node& indexing : unit.tree.nodes) {
        const Symbol* array =
            indexing.kind == NodeKind::Index ? skipParentheses(*indexing.firstChild()).symbol : nullptr;
        if (!array || !array->builtIn || !array->name.starts_with("gl_TessLevel") ||
            indexing.lastChild()->isConstant)
            continue;
        const Node* function = findAncestor(indexing, NodeKind::Function);
        if (!function)
            continue;
        const QByteArray name = "lw_level" + QByteArray::number(indexing.token());
        rewrite.insertBefore(function->range().begin, defineLevelCopy(name, *array));
        rewrite.replace({indexing.range().begin, indexing.token() + 1}, name + '[' + name + "Load(int((");
        rewrite.replace(indexing.range().end - 1, ")))]");
        if (!isWritten(indexing.access))
            continue;
        const Node& writer = findWritingExpression(indexing);
        if (writer.type->base == BaseType::Void || writer.type->isUnknown()) {
            rewrite.wrap(writer.range(), "(", ", " + name + "Store())");
            continue;
        }
        const QByteArray type = writer.type->name().toUtf8();
        rewrite.insertBefore(function->range().begin, type + ' ' + name + "Return(" + type + " lw_value) {" + name +
                                                          "Store(); return lw_value; }");
        rewrite.wrap(writer.range(), name + "Return(", ")");
    }
}

void addIndexOffset(const TranslationUnit& unit, std::string_view builtInName, const QByteArray& uniformName,
                    Rewrite& rewrite)
{
    rewrite.insertBefore(0, "uniform int " + uniformName + ';');
    for (const Node& node : unit.tree.nodes)
        if (node.kind == NodeKind::Identifier && node.text == builtInName)
            rewrite.wrap(node.range(), "(", " + " + uniformName + ')');
}

CompiledStage applyDriverWorkarounds(const CompiledStage& stage, const DriverWorkarounds& workarounds)
{
    // These conditions spare most variants an analysis. The text has one token per line.
    const bool checksLoops = workarounds.detectsLoopTruncation &&
                             (stage.text().contains("\nfor\n") || stage.text().contains("\nwhile\n") ||
                              stage.text().contains("\nswitch\n"));
    const bool checksLevels =
        workarounds.needsConstantTessLevelIndex && stage.tokens().stages == StageSet(Stage::TessControl);
    const bool offsetsPatches = workarounds.needsPatchBase &&
                                stage.tokens().stages.intersects(StageSet::fromLetters("CE")) &&
                                stage.text().contains("\ngl_PrimitiveID\n");
    const bool offsetsInstances = workarounds.needsFirstInstance &&
                                  stage.tokens().stages == StageSet(Stage::Vertex) &&
                                  stage.text().contains("\ngl_InstanceID\n");
    if (!checksLoops && !checksLevels && !offsetsPatches && !offsetsInstances)
        return stage;
    const SharedUnit unit = stage.getUnit();
    Rewrite rewrite;
    if (!unit->tree.errors.empty())
        return stage;
    if (checksLevels)
        makeTessLevelIndicesConstant(*unit, rewrite);
    if (offsetsPatches)
        addIndexOffset(*unit, "gl_PrimitiveID", "lw_patchBase", rewrite);
    if (offsetsInstances)
        addIndexOffset(*unit, "gl_InstanceID", "lw_firstInstance", rewrite);
    if (checksLoops)
        addLoopTruncationCheck(*unit, rewrite);
    if (rewrite.isEmpty())
        return stage;
    StageTokens tokens = unit->tokens;
    rewrite.applyTo(tokens);
    return CompiledStage(std::move(tokens));
}

} // namespace lampwork::glsl
