#include "core/base/Limits.h"
#include "core/base/Translate.h"
#include "core/glsl/generators/ZeroValue.h"
#include "core/glsl/transforms/Dialect.h"

#include <unordered_set>

namespace lampwork::glsl {
namespace {

class ZeroInitializer {
public:
    ZeroInitializer(const TranslationUnit& unit, Rewrite& rewrite) : m_unit(unit), m_rewrite(rewrite) {}

    Result<void> run()
    {
        for (const Symbol& symbol : m_unit.symbols)
            if (symbol.kind == SymbolKind::Variable && symbol.storage == Storage::None)
                initializeVariable(symbol);
        for (const Symbol* function : m_unit.functions)
            for (const Symbol* parameter : function->parameters)
                if (parameter->storage == Storage::Out && !parameter->name.empty())
                    assignAtEntry(*function, *parameter, toBytes(parameter->name));
        if (m_unit.tokens.stages == StageSet(Stage::Fragment))
            initializeOutputs();
        if (!m_firstOverLimit)
            return {};
        return makeFailure(m_unit.locate(*m_firstOverLimit),
                           Tr::tr("the zero-initialized variables exceed the limit of %1 scalars")
                               .arg(limits::maxZeroInitializedScalars));
    }

private:
    void initializeVariable(const Symbol& variable)
    {
        const Node& declarator = *variable.declaration;
        const size_t end = declarator.range().end;
        if (!findInitializer(declarator) && isOneOf(getTokenText(m_unit.tokens.code, end), {",", ";"}) &&
            reserveScalars(variable))
            m_rewrite.insertBefore(end, "= " + createZeroValue(*variable.type));
    }

    void assignAtEntry(const Symbol& function, const Symbol& variable, const QByteArray& name)
    {
        if (reserveScalars(variable))
            insertAtEntry(*function.declaration, name + " = " + createZeroValue(*variable.type) + ';', m_rewrite);
    }

    /// Only an output that is read can show its initial value, as in `gl_FragColor.rgb += light`.
    void initializeOutputs()
    {
        const Symbol* main = m_unit.findFunction("main");
        if (!main)
            return;
        if (isRead(m_unit.getAccess("gl_FragColor")))
            insertAtEntry(*main->declaration, "lw_FragColor = vec4(0);", m_rewrite);
        for (const Symbol* variable : m_unit.globalVariables)
            if (variable->storage == Storage::Out && !variable->builtIn && isRead(m_unit.getAccess(*variable)) &&
                variable->scope.contains(main->declaration->token()))
                assignAtEntry(*main, *variable, toBytes(variable->name));
    }

    /// Returns false if `variable` has no zero value, or would pass the limit.
    bool reserveScalars(const Symbol& variable)
    {
        const qint64 count = measureZeroValue(*variable.type);
        if (count == 0 || m_firstOverLimit)
            return false;
        m_scalarCount += count;
        if (m_scalarCount > limits::maxZeroInitializedScalars)
            m_firstOverLimit = variable.declaration;
        return !m_firstOverLimit;
    }

    QByteArray createZeroValue(const Type& type)
    {
        return generateZeroValue(type, [this](const Symbol& structure) { return nameAnonymousStruct(structure); });
    }

    /// Gives `structure` a name, so that it has a constructor.
    QByteArray nameAnonymousStruct(const Symbol& structure)
    {
        const size_t keyword = structure.declaration->token();
        QByteArray name = "lw_anonymous" + QByteArray::number(keyword);
        if (m_namedStructs.insert(&structure).second) {
            m_rewrite.insertBefore(keyword + 1, name);
            m_rewrite.addAlias("struct", name);
        }
        return name;
    }

    const TranslationUnit& m_unit;
    Rewrite& m_rewrite;
    std::unordered_set<const Symbol*> m_namedStructs;
    qint64 m_scalarCount = 0;
    const Node* m_firstOverLimit = nullptr;
};

} // namespace

Result<void> addZeroInitializers(const TranslationUnit& unit, Rewrite& rewrite)
{
    return ZeroInitializer(unit, rewrite).run();
}

} // namespace lampwork::glsl
