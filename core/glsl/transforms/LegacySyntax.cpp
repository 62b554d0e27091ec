#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/transforms/Dialect.h"

namespace lampwork::glsl {
namespace {

void replaceQualifier(const Node& qualifier, StageSet stages, Rewrite& rewrite)
{
    if (isOneOf(qualifier.text, {"lowp", "mediump", "highp"})) {
        rewrite.replace(qualifier.token(), {});
    } else if (qualifier.text == "attribute" && stages == StageSet(Stage::Vertex)) {
        rewrite.replace(qualifier.token(), "in");
    } else if (qualifier.text == "varying") {
        const Node* next = qualifier.nextSibling();
        const bool hasDirection = next && isOneOf(next->text, {"in", "out"});
        rewrite.replace(qualifier.token(), hasDirection ? "" : stages == StageSet(Stage::Fragment) ? "in" : "out");
    }
}

/// Replaces `texture2DProjLod` with `textureProjLod`, and so on. A call with invalid arguments is replaced too, so
/// that the driver reports the arguments and not the name.
void replaceSamplingCall(const Node& call, Rewrite& rewrite)
{
    const Node& callee = *call.firstChild();
    const bool isShadow = callee.text.starts_with("shadow");
    if (callee.kind != NodeKind::Identifier || (!isShadow && !callee.text.starts_with("texture")) ||
        (callee.symbol && !callee.symbol->builtIn) ||
        !std::ranges::contains(findBuiltIns(callee.text), BuiltInOrigin::Compatibility, &BuiltIn::origin))
        return;
    QByteArray name = "texture";
    for (const char* variant : {"Proj", "Lod", "Grad"})
        if (callee.text.contains(variant))
            name += variant;
    rewrite.replace(callee.token(), name);
    // The old function returns a vec4, and the new one a float.
    if (isShadow)
        rewrite.wrap(call.range(), "vec4(", ")");
}

} // namespace

void replaceLegacySyntax(const TranslationUnit& unit, Rewrite& rewrite)
{
    constexpr size_t precisionTokenCount = 4;
    for (const Node& node : unit.tree.nodes) {
        if (node.kind == NodeKind::Call)
            replaceSamplingCall(node, rewrite);
        else if (node.kind == NodeKind::Qualifier)
            replaceQualifier(node, unit.tokens.stages, rewrite);
        else if (node.kind == NodeKind::PrecisionDeclaration &&
                 node.range().sliceTokens(unit.tokens.code).size() == precisionTokenCount)
            rewrite.replace(node.range(), node.parent()->kind == NodeKind::Root ? "" : ";");
    }
}

} // namespace lampwork::glsl
