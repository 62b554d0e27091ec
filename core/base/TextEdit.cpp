#include "core/base/TextEdit.h"

#include <algorithm>

namespace lampwork {

TextEdit TextEdit::computeDiff(const QByteArray& before, const QByteArray& after)
{
    const auto isContinuationByte = [](const QByteArray& text, qsizetype index) {
        return index < text.size() && (text[index] & 0xC0) == 0x80;
    };
    qsizetype prefixLength = std::ranges::mismatch(before, after).in1 - before.begin();
    while (prefixLength > 0 &&
           (isContinuationByte(before, prefixLength) || isContinuationByte(after, prefixLength)))
        --prefixLength;
    qsizetype suffixLength =
        std::mismatch(before.rbegin(), before.rend() - prefixLength, after.rbegin(), after.rend() - prefixLength)
            .first -
        before.rbegin();
    while (suffixLength > 0 && isContinuationByte(before, before.size() - suffixLength))
        --suffixLength;
    return {prefixLength, before.sliced(prefixLength, before.size() - suffixLength - prefixLength),
            after.sliced(prefixLength, after.size() - suffixLength - prefixLength)};
}

} // namespace lampwork
