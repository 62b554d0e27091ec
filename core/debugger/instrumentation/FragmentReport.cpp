#include "core/debugger/instrumentation/FragmentReport.h"

namespace lampwork::debugger {

using namespace glsl;

Result<CompiledStage> createReportingStage(const TranslationUnit& unit, Rewrite rewrite,
                                           const FragmentReport& report)
{
    bool hasDiscard = false;
    for (const Node& node : unit.tree.nodes) {
        if (node.kind != NodeKind::Jump || node.text != "discard")
            continue;
        hasDiscard = true;
        rewrite.replace(node.token(), "lw_deferDiscard(" + QByteArray::number(node.token()) + ')');
    }
    // A loop may rely on its `discard` to terminate.
    for (const Node& node : unit.tree.nodes)
        if (hasDiscard && node.isLoop())
            rewrite.wrap(getBody(node).range(), "{ if (lw_discardToken != 0) break;", "}");
    demoteInterface(unit, Storage::Out, rewrite);
    const QByteArray prologue = "int lw_discardToken = 0;" + report.declarations +
                                "void lw_deferDiscard(int lw_token) {" + report.onDiscard +
                                "if (lw_discardToken == 0) lw_discardToken = lw_token; }";
    return finishVariant(unit, wrapStage(unit, rewrite, prologue,
                                         "layout(location = 0) out vec4 lw_report; void main() { lw_userMain();" +
                                             report.statements + '}'));
}

} // namespace lampwork::debugger
