#include "core/glsl/ide/refactoring/Rename.h"

#include "core/base/Translate.h"
#include "core/glsl/diagnostics/SemanticSuggestions.h"
#include "core/glsl/preprocessor/HostConventions.h"
#include "core/glsl/reflection/StageInterface.h"
#include "core/glsl/semantic/BuiltIns.h"
#include "core/glsl/syntax/Keywords.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lampwork::glsl::ide {
namespace {

/// Whether the driver or the engine looks for a declaration by this name.
bool isFixedName(const Entity& entity, const QByteArray& name)
{
    const std::string_view text = name.constData();
    if (entity.traits.testFlag(EntityTrait::Macro) &&
        (isPassMacro(name) || name.startsWith("MODEL_VERTEX_") || name.startsWith("LIGHT_SHADOWMAP") ||
         isOneOf(text, {"HW_PERFORMANCE", "SCENE_CUBEMAP", "defined"})))
        return true;
    return entity.traits.testAnyFlags({EntityTrait::Macro, EntityTrait::Global}) &&
           isOneOf(text, {"main", "mainImage", "MAX_BONES"});
}

/// Fills in `format` with the name, line and file of `occurrence`, which is in `texts`.
QString describeOccurrence(const QString& format, const Occurrence& occurrence, const FileTexts& texts)
{
    const auto text = texts.find(occurrence.file);
    const qsizetype line = text == texts.end() ? 1 : text->second.left(occurrence.offset).count('\n') + 1;
    return format.arg(QString::fromUtf8(occurrence.name), QString::number(line),
                      QFileInfo(occurrence.file).fileName());
}

std::vector<Occurrence> subtractOccurrences(const std::vector<Occurrence>& left,
                                            const std::vector<Occurrence>& right)
{
    const auto getPosition = [](const Occurrence& occurrence) {
        return std::tie(occurrence.file, occurrence.offset);
    };
    std::vector<Occurrence> difference;
    std::ranges::set_difference(left, right, std::back_inserter(difference), {}, getPosition, getPosition);
    return difference;
}

/// `expected` is the entity with its occurrences renamed, and `workspace` has the edits.
std::expected<void, QString> checkResolution(const Workspace& workspace, const Entity& expected)
{
    const Occurrence& declaration = *expected.findDeclaration();
    const std::optional<Entity> actual = findEntity(workspace, declaration);
    const auto fail = [&](const QString& format, const Occurrence& occurrence) {
        return std::unexpected(describeOccurrence(format, occurrence, actual ? actual->texts : FileTexts()));
    };
    const QString conflictFormat = Tr::tr("'%1' is already declared at line %2 of %3");
    if (!actual)
        return fail(conflictFormat, declaration);
    if (actual->redeclaration)
        return fail(conflictFormat, *actual->redeclaration);
    const std::vector<Occurrence> gained = subtractOccurrences(actual->occurrences, expected.occurrences);
    if (const auto found = std::ranges::find(gained, Usage::Declaration, &Occurrence::usage); found != gained.end())
        return fail(conflictFormat, *found);
    if (!gained.empty())
        return fail(Tr::tr("the new name would capture the '%1' at line %2 of %3"), gained.front());
    if (const auto lost = subtractOccurrences(expected.occurrences, actual->occurrences); !lost.empty())
        return fail(Tr::tr("another '%1' would hide the new name at line %2 of %3"), lost.front());
    if (actual->traits.testFlag(EntityTrait::Macro) != expected.traits.testFlag(EntityTrait::Macro) ||
        actual->traits.testAnyFlags({EntityTrait::BuiltIn, EntityTrait::Pasted}))
        return std::unexpected(Tr::tr("'%1' is already the name of a macro or a built-in").arg(declaration.name));
    return {};
}

} // namespace

QByteArray getEntityName(const Entity& entity)
{
    const QByteArray& name = entity.occurrences.front().name;
    return entity.traits.testFlag(EntityTrait::Varying) ? toBytes(removeOutputSuffix(name.constData())) : name;
}

std::expected<void, QString> checkRenamable(const Entity& entity)
{
    const QByteArray name = getEntityName(entity);
    if (entity.traits.testFlag(EntityTrait::Pasted))
        return std::unexpected(Tr::tr("'%1' is part of a token that ## or a line continuation joins").arg(name));
    if (entity.traits.testFlag(EntityTrait::BuiltIn) || name.startsWith("gl_"))
        return std::unexpected(Tr::tr("'%1' is built in or predefined").arg(name));
    if (!entity.findDeclaration())
        return std::unexpected(Tr::tr("'%1' is not declared in these shaders").arg(name));
    if (isFixedName(entity, name))
        return std::unexpected(Tr::tr("the name '%1' has a fixed meaning").arg(name));
    return {};
}

std::expected<void, QString> checkNewName(const Entity& entity, const QByteArray& newName)
{
    static const QRegularExpression identifier(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_]{0,255}"));
    if (!identifier.match(newName).hasMatch())
        return std::unexpected(
            Tr::tr("a name has only ASCII letters, digits and _, and does not start with a digit"));
    if (findKeyword(newName.constData()))
        return std::unexpected(describeReservedWord(newName.constData()));
    if (newName.startsWith("gl_") || newName.startsWith("GL_") || newName.startsWith("lw_") ||
        newName.contains("__"))
        return std::unexpected(Tr::tr("names that start with gl_, GL_ or lw_, or contain __, are reserved"));
    if (isFixedName(entity, newName))
        return std::unexpected(Tr::tr("the name '%1' has a fixed meaning").arg(newName));
    if (entity.traits.testAnyFlags({EntityTrait::Macro, EntityTrait::Function}) &&
        std::ranges::contains(findBuiltIns(newName.constData()), SymbolKind::Function, &BuiltIn::kind))
        return std::unexpected(Tr::tr("'%1' would hide the built-in function of that name").arg(newName));
    if (entity.traits.testFlag(EntityTrait::Varying) &&
        removeOutputSuffix(newName.constData()) != newName.constData())
        return std::unexpected(Tr::tr("give the name without a stage's suffix, which each occurrence keeps"));
    return {};
}

std::expected<FileEdits, QString> computeRename(const Workspace& workspace, const Entity& entity,
                                                const QByteArray& newName)
{
    const QByteArray oldName = getEntityName(entity);
    if (const auto checked = checkRenamable(entity).and_then([&] { return checkNewName(entity, newName); });
        !checked)
        return std::unexpected(checked.error());
    FileEdits edits;
    Entity renamed = entity;
    for (Occurrence& occurrence : renamed.occurrences) {
        std::vector<TextEdit>& fileEdits = edits[occurrence.file];
        const qsizetype shift = std::ssize(fileEdits) * (newName.size() - oldName.size());
        fileEdits.push_back({occurrence.offset, oldName, newName});
        occurrence.offset += shift;
        occurrence.name.replace(0, oldName.size(), newName);
    }
    FileTexts texts;
    for (const auto& [file, fileEdits] : edits)
        texts[file] = applyEdits(entity.texts.at(file), fileEdits);
    return checkResolution(workspace.withTexts(texts), renamed).transform([&] { return std::move(edits); });
}

} // namespace lampwork::glsl::ide
