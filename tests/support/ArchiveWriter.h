#pragma once

#include <QByteArray>

#include <vector>

namespace lampwork::test {

struct ArchiveMember {
    QByteArray name; ///< Stored unchanged, in any encoding.
    QByteArray content;
    bool isLink = false; ///< `content` is the target of a symbolic link.
};

/// The bytes of an archive in the format that `suffix` identifies.
QByteArray createArchive(const std::vector<ArchiveMember>& members, const char* suffix = ".zip");

} // namespace lampwork::test
