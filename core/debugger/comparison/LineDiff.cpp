#include "core/debugger/comparison/LineDiff.h"

// dtl 1.20 assigns to a member in the const function Diff::enableTrivial(), which GCC 16 and Clang 22 reject even
// though it is never instantiated. These macros move that unused function into a struct whose member is mutable.
// clang-format off
#define enableTrivial beginWorkaround(); struct Workaround { mutable bool trivial; void enableTrivial
#define disableTrivial endWorkaround(); }; void disableTrivial
// clang-format on
#include <dtl/dtl.hpp>
#undef enableTrivial
#undef disableTrivial

namespace lampwork::debugger {
namespace {

using DiffLineList = std::vector<QByteArray>;

/// A diff of D edits visits at most (D / 2 + 1)^2 points of the edit graph, each of which ends at one mismatch.
constexpr int maxMismatchCount = 1001 * 1001;

/// Bounds the time and memory of dtl, which cannot be cancelled: above `maxMismatchCount` all lines compare equal,
/// which ends the search.
struct BoundedLineComparator {
    int* mismatchCount = nullptr;

    bool impl(const QByteArray& first, const QByteArray& second) const
    {
        if (*mismatchCount > maxMismatchCount || first == second)
            return true;
        ++*mismatchCount;
        return *mismatchCount > maxMismatchCount;
    }
};

DiffLineList splitIntoLines(const QByteArray& text)
{
    QByteArrayList lines = text.split('\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    return {lines.begin(), lines.end()};
}

} // namespace

std::vector<DiffLine> computeLineDiff(const QByteArray& a, const QByteArray& b)
{
    const DiffLineList linesA = splitIntoLines(a);
    const DiffLineList linesB = splitIntoLines(b);
    int mismatchCount = 0;
    dtl::Diff<QByteArray, DiffLineList, BoundedLineComparator> diff(linesA, linesB, /*deleteFirst=*/true,
                                                                    {&mismatchCount});
    diff.compose();

    std::vector<DiffLine> lines;
    if (mismatchCount > maxMismatchCount) {
        for (int lineNumber = 0; const QByteArray& text : linesA)
            lines.push_back({DiffSide::OnlyA, ++lineNumber, text});
        for (int lineNumber = 0; const QByteArray& text : linesB)
            lines.push_back({DiffSide::OnlyB, ++lineNumber, text});
        return lines;
    }
    for (const auto& [text, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_ADD)
            lines.push_back({DiffSide::OnlyB, int(edit.afterIdx), text});
        else
            lines.push_back(
                {edit.type == dtl::SES_DELETE ? DiffSide::OnlyA : DiffSide::Both, int(edit.beforeIdx), text});
    }
    return lines;
}

} // namespace lampwork::debugger
