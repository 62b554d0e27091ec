#pragma once

#include <QByteArrayList>

#include <algorithm>
#include <optional>
#include <vector>

namespace lampwork {

/// Text without white space, in which code is found however it is indented or wrapped.
class CompactText {
public:
    explicit CompactText(const QByteArray& originalText)
    {
        for (const QByteArray& line : originalText.split('\n')) {
            m_lineOffsets.push_back(m_text.size());
            m_text += removeWhiteSpace(line);
        }
    }

    static QByteArray removeWhiteSpace(const QByteArray& code) { return code.simplified().replace(' ', ""); }

    const QByteArray& text() const { return m_text; }
    /// The number, from 1, of the original line that holds the byte at `offset` in text().
    int getLine(qsizetype offset) const
    {
        return int(std::ranges::upper_bound(m_lineOffsets, offset) - m_lineOffsets.begin());
    }
    /// The number of the line on which `compactCode` starts.
    std::optional<int> findLine(const QByteArray& compactCode) const
    {
        const qsizetype offset = m_text.indexOf(compactCode);
        return offset < 0 ? std::nullopt : std::optional(getLine(offset));
    }

private:
    QByteArray m_text;
    std::vector<qsizetype> m_lineOffsets;
};

} // namespace lampwork
