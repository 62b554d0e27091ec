#include "core/glsl/ide/refactoring/References.h"

#include "core/glsl/ide/refactoring/StageResolver.h"
#include "core/glsl/reflection/StageInterface.h"

namespace lampwork::glsl::ide {
namespace {

bool isSameStage(const WorkspaceStage& left, const WorkspaceStage& right)
{
    return left.stage == right.stage && left.macroNames == right.macroNames &&
           std::ranges::equal(left.texts, right.texts, {}, &SourceText::name, &SourceText::name);
}

/// Resolves one name in every stage of a workspace.
class WorkspaceResolver {
public:
    WorkspaceResolver(const Workspace& workspace, const QByteArray& baseName)
    {
        for (const WorkspaceProgram& program : workspace.programs) {
            std::map<QByteArray, int> verticesByLinkKey;
            m_resolversByProgram.emplace_back();
            for (const WorkspaceStage& stage : program) {
                const StageResolver& resolver = ensureResolver(workspace, stage, baseName);
                m_resolversByProgram.back().push_back(&resolver);
                for (const auto& [key, vertex] : resolver.linkKeys())
                    m_graph.uniteByKey(verticesByLinkKey, key, vertex);
            }
        }
        std::map<QByteArray, int> verticesByBufferName;
        for (int vertex = 0; vertex < m_graph.size(); ++vertex)
            if (m_graph[vertex].traits.testFlag(EntityTrait::Buffer))
                m_graph.uniteByKey(verticesByBufferName, m_graph[vertex].occurrence.name, vertex);
        for (StageResolver& resolver : m_resolvers)
            resolver.resolveByName();
    }

    std::optional<Entity> createEntity(const Occurrence& occurrence)
    {
        const std::optional<int> start = m_graph.findVertex(occurrence.file, occurrence.offset);
        if (!start)
            return std::nullopt;
        const auto isInEntity = [&](int vertex) { return m_graph.findRoot(vertex) == m_graph.findRoot(*start); };
        Entity entity;
        for (const int vertex : std::views::iota(0, m_graph.size()) | std::views::filter(isInEntity)) {
            entity.traits |= m_graph[vertex].traits;
            if (!m_graph[vertex].occurrence.file.isEmpty())
                entity.occurrences.push_back(m_graph[vertex].occurrence);
        }
        std::ranges::sort(entity.occurrences, {},
                          [](const Occurrence& item) { return std::tie(item.file, item.offset); });
        for (const StageResolver& resolver : m_resolvers) {
            entity.texts.insert(resolver.texts().begin(), resolver.texts().end());
            for (const auto& [first, second] : resolver.redeclarations())
                if (isInEntity(first) != isInEntity(second))
                    entity.redeclaration = m_graph[isInEntity(first) ? second : first].occurrence;
        }
        for (size_t index = 0; index < m_resolversByProgram.size(); ++index)
            for (const StageResolver* resolver : m_resolversByProgram[index])
                if (std::ranges::any_of(resolver->vertices(), isInEntity))
                    entity.programIndices.insert(index);
        return entity;
    }

private:
    const StageResolver& ensureResolver(const Workspace& workspace, const WorkspaceStage& stage,
                                        const QByteArray& baseName)
    {
        for (const StageResolver& resolver : m_resolvers)
            if (isSameStage(resolver.stage(), stage))
                return resolver;
        m_resolvers.emplace_back(workspace, stage, baseName, m_graph).resolveByAnalysis();
        return m_resolvers.back();
    }

    OccurrenceGraph m_graph;
    std::deque<StageResolver> m_resolvers;
    std::vector<std::vector<const StageResolver*>> m_resolversByProgram;
};

} // namespace

const Occurrence* Entity::findDeclaration() const
{
    const auto found = std::ranges::find(occurrences, Usage::Declaration, &Occurrence::usage);
    return found == occurrences.end() ? nullptr : &*found;
}

std::optional<Entity> findEntity(const Workspace& workspace, const Occurrence& occurrence)
{
    const QByteArray baseName = toBytes(removeOutputSuffix(occurrence.name.constData()));
    return baseName.isEmpty() ? std::nullopt : WorkspaceResolver(workspace, baseName).createEntity(occurrence);
}

} // namespace lampwork::glsl::ide
