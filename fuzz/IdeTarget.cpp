#include "fuzz/IdeTarget.h"

#include "core/glsl/ide/Completion.h"
#include "core/glsl/ide/LineEditing.h"
#include "core/glsl/ide/NewUniform.h"
#include "core/glsl/ide/SymbolInfo.h"
#include "fuzz/Invariant.h"

namespace lampwork {
namespace {

void checkQueries(const glsl::ide::SourceAnalysis& analysis, qsizetype offset)
{
    for (const glsl::ide::Completion& completion : findCompletions(analysis, offset))
        checkInvariant(!completion.text.isEmpty(), "a completion has text");
    if (const auto info = findSymbolInfo(analysis, offset))
        checkInvariant(!info->signatures.empty(), "hover has a signature");
    if (const auto location = findDefinition(analysis, offset))
        checkInvariant(location->line >= 1, "a definition has a line");
    if (const auto call = findEnclosingCall(analysis, offset))
        checkInvariant(call->nameOffset < offset && call->callee.signatures.front().isCallable,
                       "a call starts before the caret and is of a callable name");
}

void checkEdits(const glsl::ide::EditedSource& source, qsizetype offset)
{
    QByteArray text = source.texts.back().text;
    checkInvariant(glsl::ide::computeIndentation(text, offset, "  ").trimmed().isEmpty(),
                   "indentation is white space");
    const auto uniform = extractUniform(source, offset, [](const QByteArray&) { return false; });
    if (!uniform)
        return;
    for (const TextEdit& edit : uniform->edits) {
        checkInvariant(edit.offset <= text.size() && text.mid(edit.offset, edit.removed.size()) == edit.removed,
                       "an edit matches the text");
        edit.applyTo(text);
    }
    for (const qsizetype nameOffset : uniform->nameOffsets)
        checkInvariant(text.mid(nameOffset).startsWith(uniform->name), "the new name is at its offsets");
}

} // namespace

void fuzzAssistance(const QByteArray& input)
{
    const QByteArrayList texts = input.split('\f');
    const QByteArray& text = texts.front();
    const auto stageIndex = size_t(input.size()) % (allStages.size() + 1);
    const glsl::ide::EditedSource source{{{"/edited", "/", text}},
                                         stageIndex < allStages.size() ? std::optional(allStages[stageIndex])
                                                                       : std::nullopt,
                                         [&](const QString&) -> Result<QByteArray> { return texts.value(1); }};
    glsl::ide::AnalysisCache cache;
    constexpr int intervalCount = 6;
    for (int i = 0; i <= intervalCount; ++i) {
        const qsizetype offset = text.size() * i / intervalCount;
        checkQueries(cache.getAnalysis(source, offset), offset);
        checkEdits(source, offset);
    }
}

} // namespace lampwork
