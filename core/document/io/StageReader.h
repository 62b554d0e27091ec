#pragma once

#include "core/document/io/PathReader.h"

namespace lampwork {

/// Reads the stages of a preset in file order, and adds their text to the project's sources.
class StageReader {
public:
    StageReader(Project& project, const PathReader& pathReader) : m_project(project), m_pathReader(pathReader) {}

    /// `anchor` labels an inline source, and a later stage's `sameAs` refers to it. See makeSourceAnchor().
    StageConfig readStage(const JsonNode& stage, const QString& anchor);

private:
    SourceId openFile(const JsonNode& file);
    SourceId addInlineSource(const JsonNode& lines, const JsonNode& directory, const QString& anchor);

    Project& m_project;
    const PathReader& m_pathReader;
    std::map<QString, SourceId> m_sourceIdsByAnchor;
};

} // namespace lampwork
