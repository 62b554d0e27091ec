#include "core/glsl/reflection/TessellationLayout.h"

#include "core/base/Translate.h"
#include "core/glsl/StageAnalysis.h"

namespace lampwork::glsl {
namespace {

constexpr std::array<std::string_view, 1> pointModeNames{"point_mode"};

/// The LayoutItem nodes of every `layout(…) in;`.
std::vector<const Node*> findInputLayoutItems(const TranslationUnit& unit)
{
    std::vector<const Node*> items;
    for (const Node& declaration : unit.tree.root().children())
        if (declaration.kind == NodeKind::QualifierDeclaration &&
            std::ranges::contains(getQualifiers(declaration).children(), "in", &Node::text))
            for (const Node& node : declaration.subtree())
                if (node.kind == NodeKind::LayoutItem)
                    items.push_back(&node);
    return items;
}

template <class Enum>
void selectByName(Enum& value, std::span<const std::string_view> names, std::string_view name)
{
    if (const auto found = std::ranges::find(names, name); found != names.end())
        value = Enum(found - names.begin());
}

/// Collects replacements in the stage's own text, at the spelling of its tokens.
class LayoutEditor {
public:
    LayoutEditor(const TranslationUnit& unit, const QByteArray& text)
        : m_unit(unit), m_text(text), m_items(findInputLayoutItems(unit))
    {
    }

    /// Makes `selected` the only qualifier from `names`. An empty `selected` removes them all.
    void select(std::span<const std::string_view> names, std::string_view selected)
    {
        bool isPresent = false;
        for (const Node* item : m_items) {
            if (!std::ranges::contains(names, item->text))
                continue;
            isPresent = true;
            if (selected.empty())
                removeItem(*item);
            else if (item->text != selected)
                replaceToken(item->token(), toBytes(selected));
        }
        if (!isPresent && !selected.empty())
            m_addedNames.append(toBytes(selected));
    }

    Result<TextEdit> finish()
    {
        if (!m_addedNames.isEmpty())
            addMissingItems();
        if (m_externalToken)
            return makeFailure(m_unit.tokens.locate(m_unit.tokens.code[*m_externalToken]),
                               Tr::tr("this layout qualifier is declared in another file; edit it there"));
        QByteArray text = m_text;
        for (const auto& [offset, edit] : m_edits | std::views::reverse)
            edit.applyTo(text);
        return TextEdit::computeDiff(m_text, text);
    }

private:
    std::optional<qsizetype> findSpellingOffset(const CodeToken& token) const
    {
        const char* spelling = token.text.data();
        const bool isInText =
            std::less_equal()(m_text.constBegin(), spelling) && std::less()(spelling, m_text.constEnd());
        return isInText ? std::optional(spelling - m_text.constBegin()) : std::nullopt;
    }

    void replaceToken(size_t index, const QByteArray& replacement)
    {
        const CodeToken& token = m_unit.tokens.code[index];
        if (const std::optional<qsizetype> offset = findSpellingOffset(token))
            m_edits[*offset] = {*offset, toBytes(token.text), replacement};
        else
            m_externalToken = index;
    }

    void removeItem(const Node& item)
    {
        const Node& qualifier = *item.parent();
        TokenRange range = qualifier.parent()->parent()->range();
        if (item.nextSibling())
            range = {item.token(), item.token() + 2};
        else if (qualifier.firstChild() != &item)
            range = {item.token() - 1, item.token() + 1};
        for (size_t index = range.begin; index < range.end; ++index) {
            replaceToken(index, {});
            const std::optional<qsizetype> offset = findSpellingOffset(m_unit.tokens.code[index]);
            if (offset && index + 1 < range.end + (item.nextSibling() ? 1 : 0))
                if (TextEdit& edit = m_edits[*offset]; m_text.sliced(*offset + edit.removed.size()).startsWith(' '))
                    edit.removed += ' ';
        }
        std::erase(m_extensibleItems, &item);
    }

    /// Extends the first declaration that remains, or adds one after the last #version or #extension.
    void addMissingItems()
    {
        const QByteArray names = m_addedNames.join(", ");
        for (const Node* item : m_extensibleItems) {
            const size_t closingToken = item->parent()->range().end - 1;
            if (m_unit.tokens.code[closingToken] == ")" && findSpellingOffset(m_unit.tokens.code[closingToken])) {
                replaceToken(closingToken, ", " + names + ')');
                return;
            }
        }
        qsizetype offset = 0;
        for (const CodeToken& directive : m_unit.tokens.directives) {
            const TokenOrigin& origin = directive.origin;
            if (!origin.isGenerated() && m_unit.tokens.files[origin.file].name == m_unit.tokens.name) {
                const qsizetype lineEnd = m_text.indexOf('\n', origin.offset);
                offset = std::max(offset, lineEnd < 0 ? m_text.size() : lineEnd + 1);
            }
        }
        TextEdit& edit = m_edits.try_emplace(offset, offset).first->second;
        edit.inserted.prepend((offset > 0 ? "\nlayout(" : "layout(") + names + ") in;\n");
    }

    const TranslationUnit& m_unit;
    const QByteArray& m_text;
    std::vector<const Node*> m_items;
    std::vector<const Node*> m_extensibleItems = m_items; ///< Those that are not removed.
    std::map<qsizetype, TextEdit> m_edits;
    QByteArrayList m_addedNames;
    std::optional<size_t> m_externalToken; ///< A token that must change but is not spelled in m_text.
};

} // namespace

TessLayout reflectTessLayout(const TranslationUnit& evaluation)
{
    TessLayout layout;
    for (const Node* item : findInputLayoutItems(evaluation)) {
        selectByName(layout.domain, domainNames, item->text);
        selectByName(layout.spacing, spacingNames, item->text);
        selectByName(layout.winding, windingNames, item->text);
        layout.isPointMode |= item->text == pointModeNames.front();
    }
    return layout;
}

Result<TextEdit> rewriteTessLayout(std::span<const SourceText> sources, const IncludeReader& readInclude,
                                   const TessLayout& layout)
{
    constexpr int latestVersion = 460;
    return analyzeStage(sources, readInclude, {StageSet(Stage::TessEvaluation), {latestVersion}})
        .and_then([&](const SharedUnit& unit) {
            // The tokens point into this text, because a copy of a QByteArray shares its data.
            LayoutEditor editor(*unit, sources.back().text);
            editor.select(domainNames, domainNames[size_t(layout.domain)]);
            editor.select(spacingNames, spacingNames[size_t(layout.spacing)]);
            editor.select(windingNames, windingNames[size_t(layout.winding)]);
            editor.select(pointModeNames, layout.isPointMode ? pointModeNames.front() : std::string_view());
            return editor.finish();
        });
}

} // namespace lampwork::glsl
