#pragma once

#include "core/document/model/Project.h"
#include "core/glsl/ide/TextSearch.h"
#include "core/glsl/ide/refactoring/References.h"

namespace lampwork {

struct SearchHit {
    qsizetype offset = 0;
    qsizetype length = 0;
    glsl::ide::Usage usage = glsl::ide::Usage::Read; ///< Of a reference.
};

struct FileHits {
    QString file;
    QByteArray text; ///< As it was searched.
    std::vector<SearchHit> hits;

    /// Returns where `hit` is in `currentText`, a later version of `text`.
    qsizetype findCurrentOffset(const SearchHit& hit, const QByteArray& currentText) const;
};

using SearchResults = std::vector<FileHits>;

// These search the stages of every draw call and their includes. The error describes an invalid regular expression.
std::expected<SearchResults, QString> searchProject(const Project& project, const glsl::ide::SearchQuery& query);
std::expected<glsl::ide::FileEdits, QString> computeReplacements(const Project& project,
                                                                 const glsl::ide::SearchQuery& query);

SearchResults listReferences(const glsl::ide::Entity& entity);

} // namespace lampwork
