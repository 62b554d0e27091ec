#pragma once

// Makes a student's region compile within the reference's file, whatever else the student's file contains.

#include "core/grading/evaluation/Submission.h"
#include "core/grading/matching/SourceSyntax.h"

namespace lampwork {

/// Appended to a name that only a solution declares, where the student's code has that name too.
inline constexpr std::string_view privateNameSuffix = "_ofSolution";

/// The student's declarations outside one region that the region's code needs, and that the reference lacks.
struct RegionSupport {
    CodeLines globalLines; ///< Functions, globals and macros.
    int globalsLine = 0;   ///< The line of the reference before which `globalLines` belong.
    CodeLines localLines;  ///< Earlier statements of the same function; they belong before the region's code.
};

class SupportCollector {
public:
    /// `ownTasks` are the tasks whose regions are taken from `submittedFile`. `referenceFile` is one of
    /// `referenceFiles`. All must outlive the collector.
    SupportCollector(std::span<const ShaderFile> referenceFiles, const ShaderFile& referenceFile,
                     const ShaderFile& submittedFile, const QStringList& ownTasks);

    /// Call for the regions of `ownTasks` in source order: each declaration is returned only once.
    RegionSupport collectSupport(const TaskRegion& referenceRegion);
    /// The solution of `referenceRegion`, which is another task's, with the names that the student's code also has
    /// renamed. Call after collectSupport().
    CodeLines getRenamedSolution(const TaskRegion& referenceRegion) const;

private:
    std::optional<SourceItem> findEnclosingItem(const TaskRegion& referenceRegion) const;
    NameSet findPrivateNames(const TaskRegion& referenceRegion) const;
    /// The names that the reference provides to the code of `referenceRegion`.
    NameSet findProvidedNames(const TaskRegion& referenceRegion) const;
    std::vector<SourceItem> findPrecedingStatements(const TaskRegion& submittedRegion) const;
    bool isInOwnRegion(const SourceSyntax& syntax, const SourceItem& item, const ShaderFile& file) const;
    CodeLines getSubmittedLines(qsizetype beginOffset, qsizetype endOffset) const;

    std::span<const ShaderFile> m_referenceFiles;
    const ShaderFile& m_referenceFile;
    const ShaderFile& m_submittedFile;
    QStringList m_ownTasks;
    SourceSyntax m_reference;
    SourceSyntax m_submitted;
    NameSet m_submittedWords;       ///< Of the regions and their support.
    QSet<qsizetype> m_takenOffsets; ///< Of the declarations that were returned.
};

} // namespace lampwork
