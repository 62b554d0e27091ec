#include "core/glsl/ide/refactoring/FileEdits.h"

namespace lampwork::glsl::ide {

TextEdit mergeEdits(const QByteArray& text, std::span<const TextEdit> edits)
{
    TextEdit merged{edits.front().offset};
    qsizetype end = merged.offset;
    for (const TextEdit& edit : edits) {
        merged.inserted.append(QByteArrayView(text).sliced(end, edit.offset - end)).append(edit.inserted);
        end = edit.offset + edit.removed.size();
    }
    merged.removed = text.sliced(merged.offset, end - merged.offset);
    return merged;
}

QByteArray applyEdits(QByteArray text, std::span<const TextEdit> edits)
{
    if (!edits.empty())
        mergeEdits(text, edits).applyTo(text);
    return text;
}

qsizetype mapOffset(qsizetype offset, std::span<const TextEdit> edits)
{
    qsizetype shift = 0;
    for (const TextEdit& edit : edits) {
        if (offset <= edit.offset)
            break;
        if (offset < edit.offset + edit.removed.size())
            return shift + std::min(offset, edit.offset + edit.inserted.size());
        shift += edit.inserted.size() - edit.removed.size();
    }
    return offset + shift;
}

} // namespace lampwork::glsl::ide
