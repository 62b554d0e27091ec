#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/semantic/ConstantEvaluator.h"
#include "core/glsl/transforms/CompatibilityTable.h"
#include "core/glsl/transforms/Dialect.h"

#include <QSet>

namespace lampwork::glsl {
namespace {

constexpr int maxTexCoordCount = 8;

/// Turns `gl_Fog` into `lw_Fog`.
QByteArray getGeneratedName(std::string_view builtInName)
{
    return "lw_" + toBytes(builtInName.substr(builtInName.starts_with("gl_") ? 3 : 0));
}

/// Returns the Index node if `array` is its operand and the closing bracket is present.
const Node* findIndexing(const Node& array, TokenSpan code)
{
    const Node* parent = array.parent();
    const bool isIndexed = parent->kind == NodeKind::Index && parent->firstChild() == &array;
    return isIndexed && code[parent->range().end - 1] == "]" ? parent : nullptr;
}

class ImplicitDeclarationInserter {
public:
    ImplicitDeclarationInserter(const TranslationUnit& unit, Rewrite& rewrite)
        : m_unit(unit), m_rewrite(rewrite), m_isFragment(unit.tokens.stages == StageSet(Stage::Fragment))
    {
    }

    void run()
    {
        std::vector<const Node*> texCoordUses;
        std::vector<const Node*> hostNameUses;
        for (const Node& declaration : m_unit.tree.root().children()) {
            m_functionPosition = declaration.range().begin;
            for (const Node& node : declaration.subtree()) {
                const BuiltIn* builtIn = node.symbol ? node.symbol->builtIn : nullptr;
                if (!builtIn || builtIn->origin == BuiltInOrigin::Core || node.text != builtIn->name)
                    continue;
                if (builtIn->isHostName())
                    hostNameUses.push_back(&node);
                else if (builtIn->name == "gl_TexCoord")
                    texCoordUses.push_back(&node);
                else
                    replaceBuiltIn(node, *builtIn);
            }
        }
        replaceTexCoords(texCoordUses);
        // A compatibility built-in may already have declared a name, such as modelViewMatrix.
        std::erase_if(hostNameUses, [&](const Node* use) { return m_declaredNames.contains(toBytes(use->text)); });
        declareHostNames(m_unit, hostNameUses, m_rewrite);
    }

private:
    void replaceBuiltIn(const Node& node, const BuiltIn& builtIn)
    {
        const Symbol& symbol = *builtIn.getSymbols().front();
        const bool isRedeclaration = node.kind == NodeKind::Declarator;
        if (symbol.value) {
            m_rewrite.replace(node.token(), QByteArray::number(int(symbol.value->scalars.front())));
        } else if (const QByteArray varying = getVaryingName(symbol); !varying.isEmpty()) {
            if (isRedeclaration)
                m_declaredNames.insert(varying);
            declareVarying(varying, symbol);
            m_rewrite.replace(node.token(), varying);
        } else if (needsGeneratedDefinition(symbol)) {
            declareNamesIn(getGeneratedName(symbol.name));
            replaceWithCall(node, symbol);
        } else if (const QByteArray expression = toBytes(findReplacementExpression(symbol.name));
                   !expression.isEmpty()) {
            if (isRedeclaration)
                m_declaredNames.insert(expression);
            if (expression.startsWith("lw_"))
                m_rewrite.addAlias(symbol.name, expression);
            declareNamesIn(expression);
            m_rewrite.replace(node.token(), expression);
        }
    }

    /// Returns the name that both stages use for a built-in varying, and nothing for any other symbol.
    QByteArray getVaryingName(const Symbol& symbol) const
    {
        if (symbol.name == (m_isFragment ? "gl_Color" : "gl_FrontColor"))
            return "lw_FrontColor";
        if (symbol.name == (m_isFragment ? "gl_SecondaryColor" : "gl_FrontSecondaryColor"))
            return "lw_FrontSecondaryColor";
        return symbol.name == "gl_FogFragCoord" ? "lw_FogFragCoord" : "";
    }

    void declareVarying(const QByteArray& name, const Symbol& builtIn)
    {
        m_rewrite.addAlias(builtIn.name, name);
        const QByteArray type = builtIn.type->getInnermostElement().name().toUtf8();
        declareVariable({name.constData(), size_t(name.size())},
                        (m_isFragment ? "in " : "out ") + type + ' ' + name + ';');
    }

    /// A struct type becomes a generated struct; `ftransform` and a uniform struct or array become functions.
    static bool needsGeneratedDefinition(const Symbol& symbol)
    {
        return symbol.kind == SymbolKind::Struct || symbol.name == "ftransform" ||
               (symbol.storage == Storage::Uniform && !symbol.type->isBasic());
    }

    void replaceWithCall(const Node& node, const Symbol& symbol)
    {
        const QByteArray name = getGeneratedName(symbol.name);
        if (symbol.kind != SymbolKind::Variable) {
            m_rewrite.replace(node.token(), name);
        } else if (!symbol.type->isArray()) {
            m_rewrite.replace(node.token(), name + "()");
        } else if (const Node* indexing = findIndexing(node, m_unit.tokens.code)) {
            m_rewrite.replace({node.token(), indexing->token() + 1}, name + "(int((");
            m_rewrite.replace(indexing->range().end - 1, ")))");
        } else {
            QByteArrayList elements;
            for (int i = 0; i < symbol.type->arraySize; ++i)
                elements.append(name + '(' + QByteArray::number(i) + ')');
            m_rewrite.replace(node.token(), formatType(*symbol.type) + '(' + elements.join(',') + ')');
        }
    }

    static QByteArray formatType(const Type& type) { return type.name().toUtf8().replace("gl_", "lw_"); }

    /// Declares the variables, structs and functions that generated `text` uses, each after its own dependencies.
    void declareNamesIn(const QByteArray& text)
    {
        for (const Token& token : tokenizeText(text)) {
            if (const std::string_view declaration = findReplacementDeclaration(token.text); !declaration.empty())
                declareVariable(token.text, toBytes(declaration));
            else if (token.text.starts_with("lw_"))
                defineGeneratedName(token.text);
        }
    }

    void defineGeneratedName(std::string_view name)
    {
        if (m_declaredNames.contains(toBytes(name)))
            return;
        m_declaredNames.insert(toBytes(name));
        const std::string builtInName =
            name == "lw_ftransform" ? "ftransform" : "gl_" + std::string(name.substr(3));
        const Symbol& symbol = *findBuiltIns(builtInName).front()->getSymbols().front();
        QByteArray definition;
        if (symbol.kind == SymbolKind::Struct) {
            for (const Symbol* member : symbol.members)
                definition += formatType(*member->type) + ' ' + toBytes(member->name) + ';';
            definition = "struct " + toBytes(name) + '{' + definition + "};";
        } else {
            definition = formatType(symbol.type->getInnermostElement()) + ' ' + toBytes(name) +
                         (symbol.type->isArray() ? "(int i)" : "()") + "{ return " +
                         toBytes(findReplacementExpression(symbol.name)) + "; }";
        }
        declareNamesIn(definition);
        m_rewrite.addAlias(symbol.name, toBytes(name));
        m_rewrite.insertBefore(m_functionPosition, definition);
    }

    void declareVariable(std::string_view name, const QByteArray& declaration)
    {
        if (m_declaredNames.contains(toBytes(name)))
            return;
        m_declaredNames.insert(toBytes(name));
        if (!m_unit.findGlobalVariable(name) && !m_unit.findFunction(name))
            m_rewrite.insertBefore(0, declaration);
    }

    /// Each element of gl_TexCoord is a varying of its own, so that the stages need not agree on the array's size.
    void replaceTexCoords(std::span<const Node* const> uses)
    {
        ConstantEvaluator evaluator;
        std::vector<std::pair<const Node*, int>> elements;
        bool needsArray = false;
        int size = maxTexCoordCount;
        for (const Node* use : uses) {
            const Node* indexing = findIndexing(*use, m_unit.tokens.code);
            const double index = indexing ? evaluator.evaluateScalar(*indexing->lastChild()).value_or(-1) : -1;
            if (use->kind == NodeKind::Declarator) {
                size = use->type->arraySize > 0 ? std::min(use->type->arraySize, size) : size;
                removeDeclarator(*use);
            } else if (index >= 0 && index < maxTexCoordCount) {
                elements.emplace_back(indexing, int(index));
            } else {
                needsArray = true;
            }
        }
        const auto declareElement = [&](int index) {
            QByteArray name = "lw_TexCoord" + QByteArray::number(index);
            declareVarying(name, *uses.front()->symbol);
            return name;
        };
        const Symbol* main = m_unit.findFunction("main");
        if (!needsArray || !main) {
            for (const auto& [indexing, index] : elements)
                m_rewrite.replace(indexing->range(), declareElement(index));
            return;
        }

        QByteArray copies;
        for (int i = 0; i < size; ++i) {
            const QByteArray element = "lw_TexCoord[" + QByteArray::number(i) + ']';
            copies += (m_isFragment ? element + '=' + declareElement(i) : declareElement(i) + '=' + element) + ';';
        }
        (m_isFragment ? insertAtEntry : insertAtExits)(*main->declaration, copies, m_rewrite);
        m_rewrite.insertBefore(0, "vec4 lw_TexCoord[" + QByteArray::number(size) + "];");
        m_rewrite.addAlias("gl_TexCoord", "lw_TexCoord");
        for (const Node* use : uses)
            if (use->kind != NodeKind::Declarator)
                m_rewrite.replace(use->token(), "lw_TexCoord");
    }

    void removeDeclarator(const Node& declarator)
    {
        const Node& declaration = *declarator.parent();
        const TokenRange range = declarator.range();
        if (declarator.nextSibling())
            m_rewrite.replace({range.begin, range.end + 1}, {});
        else if (&declaration.child(2) != &declarator)
            m_rewrite.replace({range.begin - 1, range.end}, {});
        else
            m_rewrite.replace(declaration.range(), {});
    }

    const TranslationUnit& m_unit;
    Rewrite& m_rewrite;
    bool m_isFragment;
    /// Generated functions go before the declaration that first uses them, so that they can use a uniform that the
    /// user declared above it.
    size_t m_functionPosition = 0;
    QSet<QByteArray> m_declaredNames;
};

} // namespace

void addImplicitDeclarations(const TranslationUnit& unit, Rewrite& rewrite)
{
    ImplicitDeclarationInserter(unit, rewrite).run();
}

bool isImplicitlyDeclaredName(std::string_view name)
{
    return !findReplacementDeclaration(name).empty() || isOneOf(name, {"inverse", "transpose"});
}

bool isOptionalVarying(std::string_view name)
{
    return isOneOf(name, {"lw_FrontSecondaryColor", "lw_FogFragCoord"}) ||
           (name.starts_with("lw_TexCoord") && name != "lw_TexCoord0");
}

} // namespace lampwork::glsl
