#pragma once

#include "core/glsl/ide/SourceAnalysis.h"
#include "core/glsl/ide/refactoring/OccurrenceGraph.h"
#include "core/glsl/ide/refactoring/WrittenNames.h"

namespace lampwork::glsl::ide {

/// Unites the occurrences of one name within one stage. It analyzes the stage as it is compiled, then with each
/// inactive `#if` branch that has the name, and with each variant of a file.
class StageResolver {
public:
    /// `baseName` has no output suffix. The other arguments must outlive the resolver.
    StageResolver(const Workspace& workspace, const WorkspaceStage& stage, QByteArray baseName,
                  OccurrenceGraph& graph);

    void resolveByAnalysis();
    /// For the occurrences that no analysis of any stage has resolved, as in a macro that is never expanded.
    void resolveByName();

    const WorkspaceStage& stage() const { return m_stage; }
    const FileTexts& texts() const { return m_texts; }
    auto vertices() const { return m_uses | std::views::keys; }
    /// The declarations that match those of other stages with the same key.
    const std::vector<std::pair<QByteArray, int>>& linkKeys() const { return m_linkKeys; }
    /// Pairs of declarations that cannot have the same name.
    const std::vector<std::pair<int, int>>& redeclarations() const { return m_redeclarations; }

private:
    struct Use {
        NameRole role = NameRole::Code;
        bool followsDot = false;
        bool isCompiled = false; ///< It is in the code of the first analysis.
    };

    /// A branch, as a file name and a WrittenName::armOffset.
    using Arm = std::pair<QString, int>;

    void analyze(const Workspace& workspace, const Arm& arm);
    void addWrittenNames(const SourceAnalysis& analysis);
    void addConditionalIncludes(const SourceAnalysis& analysis, const SourceFile& file,
                                const WrittenNames& written);
    void resolveMacros(const PreprocessRecord& record);
    void resolveNodes(const TranslationUnit& unit);
    void resolveSymbol(const Node& node, int vertex, const TranslationUnit& unit);
    void addDeclarations(const TranslationUnit& unit);
    void addLinkKeys(const Symbol& symbol, int vertex, const std::set<const Symbol*>& interfaceStructs);
    void resolveToKey(const QByteArray& key, int vertex, QFlags<EntityTrait> traits);
    bool hasBaseName(std::string_view name) const;
    /// `text` is that of a token of the current analysis.
    int getVertex(std::string_view text);

    const Workspace& m_workspace;
    const WorkspaceStage& m_stage;
    QByteArray m_baseName;
    OccurrenceGraph& m_graph;
    FileTexts m_texts;
    std::map<int, Use> m_uses; ///< By vertex.
    std::map<QByteArray, int> m_verticesByKey;
    std::vector<std::pair<Arm, int>> m_pendingArms; ///< Each with a vertex that needs it; -1 for an include.
    std::vector<std::pair<QByteArray, int>> m_linkKeys;
    std::vector<std::pair<int, int>> m_redeclarations;
    int m_analysisCount = 0;

    // Of the current analysis.
    std::unordered_map<const char*, int> m_verticesByText;
    std::unordered_map<const Symbol*, int> m_verticesBySymbol;
};

} // namespace lampwork::glsl::ide
