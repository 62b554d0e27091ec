#pragma once

#include "core/grading/bundle/Pack.h"

namespace lampwork {

enum class PackItemKind { Settings, Notes, Shader, Scene, Asset, CheckData };

/// One part of what a pack ships, whether it is stored as a file or in the preset itself.
struct PackItem {
    PackItemKind kind = PackItemKind::Asset;
    QString name;   ///< Within the pack. `#notes` and `#fragment` are stored in the preset.
    QString origin; ///< The path or label that it came from. Empty for generated data.
    QByteArray content;
    bool needsConsent = false; ///< As PackedFile::needsConsent.

    /// What the item is, where `name` and `origin` do not say; otherwise empty.
    QString getDescription() const;
};

/// Everything that `pack` ships. `original` is the project that it was made from. The files that a handout holds
/// for Check form one item.
std::vector<PackItem> listPackContents(const Pack& pack, const Project& original);

} // namespace lampwork
