#include "core/glsl/ide/refactoring/StageResolver.h"

#include "core/files/FileReader.h"
#include "core/glsl/preprocessor/IncludeScanner.h"
#include "core/glsl/reflection/StageInterface.h"

#include <QFileInfo>

namespace lampwork::glsl::ide {
namespace {

bool isInterfaceVariable(const Symbol& symbol)
{
    return symbol.isGlobal && symbol.kind != SymbolKind::Block && symbol.storage != Storage::None &&
           symbol.storage != Storage::Const && symbol.storage != Storage::Shared;
}

/// The structs and blocks that the inputs, outputs and uniforms of `unit` consist of.
std::set<const Symbol*> findInterfaceStructs(const TranslationUnit& unit)
{
    std::vector<const Symbol*> pending = unit.globalVariables;
    std::erase_if(pending, [](const Symbol* variable) { return !isInterfaceVariable(*variable); });
    std::set<const Symbol*> structs;
    while (!pending.empty()) {
        const Symbol* structure = pending.back()->type->getInnermostElement().structure;
        pending.pop_back();
        if (structure && structs.insert(structure).second)
            pending.append_range(structure->members);
    }
    return structs;
}

bool isAmbiguousCallee(const Node& callee)
{
    const auto hasUnknownType = [](const Node& argument) { return argument.type->isUnknown(); };
    return callee.isCallee() && callee.symbol->kind == SymbolKind::Function &&
           (!callee.parent()->symbol || std::ranges::any_of(getArguments(*callee.parent()), hasUnknownType));
}

bool isSwizzleOrLayoutItem(const Node& node)
{
    return node.kind == NodeKind::LayoutItem ||
           (node.kind == NodeKind::Member && !node.firstChild()->type->isUnknown() &&
            !node.firstChild()->type->isStruct());
}

Usage getUsage(const Node& node)
{
    if (!node.isExpression())
        return node.kind == NodeKind::TypeSpecifier ? Usage::Read : Usage::Declaration;
    return isWritten(node.access) ? Usage::Write : Usage::Read;
}

} // namespace

StageResolver::StageResolver(const Workspace& workspace, const WorkspaceStage& stage, QByteArray baseName,
                             OccurrenceGraph& graph)
    : m_workspace(workspace), m_stage(stage), m_baseName(std::move(baseName)), m_graph(graph)
{
}

void StageResolver::resolveByAnalysis()
{
    constexpr size_t maxArmCount = 48;
    if (std::ranges::none_of(m_stage.texts, [this](const SourceText& source) {
            return source.text.contains(m_baseName) || source.text.contains("include");
        }))
        return;
    const Workspace workspace{{{m_stage}}, m_workspace.readInclude};
    analyze(workspace, {{}, -1});
    std::set<Arm> analyzedArms;
    // An analysis can append to m_pendingArms.
    for (size_t index = 0; index < m_pendingArms.size() && analyzedArms.size() < maxArmCount; ++index) {
        const auto [arm, vertex] = m_pendingArms[index];
        if ((vertex < 0 || !m_uses.at(vertex).isCompiled) && analyzedArms.insert(arm).second)
            analyze(workspace, arm);
    }
    for (const auto& [file, text] : FileTexts(m_texts))
        for (const QByteArray& variant : m_workspace.createVariants(text))
            analyze(workspace.withTexts({{file, variant}}), {{}, -1});
}

void StageResolver::analyze(const Workspace& workspace, const Arm& arm)
{
    const SourceAnalysis analysis(
        {workspace.programs[0][0].texts, m_stage.stage, workspace.readInclude, m_stage.macroNames, arm.first},
        arm.second, AnalysisExtent::AllBlocks);
    m_verticesByText.clear();
    m_verticesBySymbol.clear();
    addWrittenNames(analysis);
    resolveMacros(analysis.record());
    resolveNodes(analysis.unit());
    addDeclarations(analysis.unit());
    ++m_analysisCount;
}

void StageResolver::addWrittenNames(const SourceAnalysis& analysis)
{
    for (const auto& [file, source] : std::views::zip(analysis.unit().tokens.files, analysis.files())) {
        const bool isNewFile = m_texts.emplace(file.name, file.text).second;
        const WrittenNames written = findWrittenNames(source, m_baseName.constData());
        for (const WrittenName& name : written.names) {
            const std::string_view text = source[name.token].text;
            const int vertex = m_graph.addVertex({file.name, source.getStart(name.token), toBytes(text)});
            m_verticesByText[text.data()] = vertex;
            m_uses.try_emplace(vertex, name.role, source[name.token - 1] == ".");
            if (name.role == NameRole::MacroDefinition || name.role == NameRole::ParameterDeclaration)
                m_graph[vertex].occurrence.usage = Usage::Declaration;
            if (name.role == NameRole::MacroDefinition || name.role == NameRole::MacroTest)
                resolveToKey('#' + toBytes(text), vertex, EntityTrait::Macro);
            else if (name.role == NameRole::ParameterDeclaration || name.role == NameRole::ParameterUse)
                resolveToKey(file.name.toUtf8() + QByteArray::number(source.getStart(name.directive)) +
                                 toBytes(text),
                             vertex, {});
            if (isNewFile && name.armOffset >= 0 && name.role <= NameRole::MacroDefinition)
                m_pendingArms.push_back({{file.name, name.armOffset}, vertex});
        }
        if (isNewFile && !written.conditionalIncludes.empty())
            addConditionalIncludes(analysis, file, written);
    }
}

/// A file that only an inactive branch includes can have the name too.
void StageResolver::addConditionalIncludes(const SourceAnalysis& analysis, const SourceFile& file,
                                           const WrittenNames& written)
{
    const auto source = std::ranges::find(m_stage.texts, file.name, &SourceText::name);
    const QString directory = source == m_stage.texts.end() ? QFileInfo(file.name).path() : source->directory;
    for (const ScannedInclude& include : scanIncludes(file.text))
        if (const auto arm = written.conditionalIncludes.find(include.line);
            arm != written.conditionalIncludes.end() &&
            !std::ranges::contains(analysis.unit().tokens.files, resolvePath(directory, include.path),
                                   &SourceFile::name))
            m_pendingArms.push_back({{file.name, arm->second}, -1});
}

void StageResolver::resolveMacros(const PreprocessRecord& record)
{
    for (const std::string_view name : record.expandedNames)
        if (hasBaseName(name)) {
            const int vertex = getVertex(name);
            resolveToKey('#' + toBytes(name), vertex, EntityTrait::Macro);
            m_uses[vertex].isCompiled |= m_analysisCount == 0;
        }
    for (const std::string_view operand : record.pastedOperands)
        if (hasBaseName(operand)) {
            OccurrenceGraph::Vertex& vertex = m_graph[getVertex(operand)];
            vertex.traits |= EntityTrait::Pasted;
            vertex.isResolved = true;
        }
    for (const QString& name : m_stage.macroNames)
        if (const auto found = m_verticesByKey.find('#' + name.toUtf8()); found != m_verticesByKey.end())
            m_graph[found->second].traits |= EntityTrait::BuiltIn;
}

void StageResolver::resolveNodes(const TranslationUnit& unit)
{
    for (const Node& node : unit.tree.nodes) {
        if (node.kind >= NodeKind::Block || !hasBaseName(node.text))
            continue;
        const int vertex = getVertex(unit.tokens.code[node.token()].text);
        m_uses[vertex].isCompiled |= m_analysisCount == 0;
        if (node.symbol)
            resolveSymbol(node, vertex, unit);
        else if (isSwizzleOrLayoutItem(node))
            resolveToKey('.' + toBytes(node.text), vertex, EntityTrait::BuiltIn);
    }
}

void StageResolver::resolveSymbol(const Node& node, int vertex, const TranslationUnit& unit)
{
    Usage& usage = m_graph[vertex].occurrence.usage;
    usage = std::max(usage, getUsage(node));
    if (node.symbol->builtIn || !node.symbol->declaration) {
        const QByteArray key = "built-in " + toBytes(node.text);
        if (!m_verticesByKey.contains(key))
            m_linkKeys.emplace_back(key, vertex);
        return resolveToKey(key, vertex, EntityTrait::BuiltIn);
    }
    m_graph[vertex].isResolved = true;
    m_graph.uniteByKey(m_verticesBySymbol, node.symbol, vertex);
    if (isAmbiguousCallee(node))
        for (const Symbol* function : unit.functions)
            if (function->name == node.text)
                m_graph.uniteByKey(m_verticesBySymbol, function, vertex);
}

void StageResolver::addDeclarations(const TranslationUnit& unit)
{
    const std::set<const Symbol*> interfaceStructs = findInterfaceStructs(unit);
    // A scope is identified by its end, or by its struct. The global scope has neither.
    std::map<std::tuple<std::string_view, const Symbol*, size_t>, std::vector<const Symbol*>> symbolsByScope;
    for (const Symbol& symbol : unit.symbols) {
        if (!hasBaseName(symbol.name) || !m_verticesBySymbol.contains(&symbol))
            continue;
        const int vertex = m_verticesBySymbol.at(&symbol);
        if (symbol.isGlobal || symbol.kind == SymbolKind::Member)
            m_graph[vertex].traits |= symbol.isGlobal ? EntityTrait::Global : EntityTrait::Member;
        if (symbol.kind == SymbolKind::Function)
            m_graph[vertex].traits |= EntityTrait::Function;
        addLinkKeys(symbol, vertex, interfaceStructs);

        std::vector<const Symbol*>& siblings = symbolsByScope[{
            symbol.name, symbol.isGlobal ? nullptr : symbol.owner, symbol.isGlobal ? 0 : symbol.scope.end}];
        const auto isRedeclared = [&symbol](const Symbol* sibling) {
            return symbol.kind != SymbolKind::Function || sibling->kind != SymbolKind::Function ||
                   haveSameParameters(symbol, *sibling);
        };
        if (const auto found = std::ranges::find_if(siblings, isRedeclared); found != siblings.end())
            m_redeclarations.emplace_back(vertex, m_verticesBySymbol.at(*found));
        siblings.push_back(&symbol);
    }
}

void StageResolver::addLinkKeys(const Symbol& symbol, int vertex, const std::set<const Symbol*>& interfaceStructs)
{
    QFlags<EntityTrait>& traits = m_graph[vertex].traits;
    const QByteArray name = toBytes(symbol.name);
    if (interfaceStructs.contains(&symbol) || interfaceStructs.contains(symbol.owner)) {
        traits |= EntityTrait::Interface;
        m_linkKeys.emplace_back(symbol.owner ? toBytes(symbol.owner->name) + '.' + name : "type " + name, vertex);
    }
    if (symbol.kind == SymbolKind::Function &&
        std::ranges::contains(getQualifiers(*symbol.declaration).children(), "subroutine", &Node::text)) {
        traits |= EntityTrait::Interface;
        m_linkKeys.emplace_back("subroutine " + name, vertex);
    }
    if (symbol.kind == SymbolKind::Block && symbol.storage == Storage::Buffer)
        traits |= EntityTrait::Buffer;
    if (!isInterfaceVariable(symbol))
        return;
    traits |= EntityTrait::Interface;
    const bool isUniform = symbol.storage == Storage::Uniform || symbol.storage == Storage::Buffer;
    if (isUniform)
        traits |= EntityTrait::Uniform;
    if (symbol.isBlockInstance())
        return; // Blocks match by their block name.
    if (isUniform) {
        m_linkKeys.emplace_back("uniform " + name, vertex);
    } else if (!symbol.owner &&
               m_stage.stage != (symbol.storage == Storage::In ? Stage::Vertex : Stage::Fragment)) {
        traits |= EntityTrait::Varying;
        m_linkKeys.emplace_back("varying", vertex);
    }
}

void StageResolver::resolveByName()
{
    std::vector<int> declarations;
    std::ranges::copy_if(vertices(), std::back_inserter(declarations), [this](int vertex) {
        return m_graph[vertex].occurrence.usage == Usage::Declaration &&
               m_uses.at(vertex).role != NameRole::ParameterDeclaration;
    });
    for (const auto& [vertex, use] : m_uses) {
        if (m_graph[vertex].isResolved)
            continue;
        const Occurrence& occurrence = m_graph[vertex].occurrence;
        std::optional<int> precedingLocal;
        bool isDeclared = false;
        for (const int declaration : declarations) {
            const auto& [declared, traits, isResolved] = m_graph[declaration];
            if (declared.name != occurrence.name)
                continue;
            if (traits.testFlag(EntityTrait::Macro) ||
                traits.testFlag(use.followsDot ? EntityTrait::Member : EntityTrait::Global)) {
                m_graph.unite(vertex, declaration);
                isDeclared = true;
            } else if (!traits && declared.file == occurrence.file && declared.offset < occurrence.offset) {
                precedingLocal = declaration;
            }
        }
        // Code in one inactive branch can use a variable that another one declares.
        if (!isDeclared && precedingLocal && use.role == NameRole::Code && !use.isCompiled && !use.followsDot)
            m_graph.unite(vertex, *precedingLocal);
    }
}

void StageResolver::resolveToKey(const QByteArray& key, int vertex, QFlags<EntityTrait> traits)
{
    m_graph.uniteByKey(m_verticesByKey, key, vertex);
    m_graph[vertex].traits |= traits;
    m_graph[vertex].isResolved = true;
}

bool StageResolver::hasBaseName(std::string_view name) const
{
    const std::string_view baseName(m_baseName.constData(), m_baseName.size());
    return name.starts_with(baseName) && removeOutputSuffix(name) == baseName;
}

/// A token's text points to where it is written, even if that is the body of a macro.
int StageResolver::getVertex(std::string_view text)
{
    const auto [entry, isUnwritten] = m_verticesByText.try_emplace(text.data());
    if (isUnwritten) {
        entry->second = m_graph.addVertex({.name = toBytes(text)});
        m_graph[entry->second].traits = EntityTrait::Pasted;
    }
    return entry->second;
}

} // namespace lampwork::glsl::ide
