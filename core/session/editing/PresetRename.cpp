#include "core/session/editing/PresetRename.h"

#include "core/glsl/ide/TokenizedSource.h"

#include <ranges>

namespace lampwork {
namespace {

/// Whether `key` names `variable`, or an element or member of it.
bool isPartOf(const QString& key, const QString& variable)
{
    return key.startsWith(variable) &&
           (key.size() == variable.size() || key[variable.size()] == '[' || key[variable.size()] == '.');
}

QString getRenamedKey(const QString& key, const NameChanges& changes)
{
    for (const auto& [oldName, newName] : changes)
        if (isPartOf(key, oldName))
            return newName + key.sliced(oldName.size());
    return key;
}

bool isNewKey(const QString& key, const NameChanges& changes)
{
    return std::ranges::any_of(changes | std::views::values,
                               [&](const QString& name) { return isPartOf(key, name); });
}

bool keepsKey(const DrawNames& draw, const QString& key)
{
    return getRenamedKey(key, draw.changes) == key &&
           std::ranges::any_of(draw.declaredNames, [&](const QString& name) { return isPartOf(key, name); });
}

/// An entry under a new name is left over from a removed uniform, and must not apply to the renamed one.
template <class Map>
void renameKeys(Map& entries, const NameChanges& changes)
{
    for (auto& [key, value] : std::exchange(entries, {}))
        if (!isNewKey(key, changes))
            entries[getRenamedKey(key, changes)] = std::move(value);
}

/// `getDrawEntries` returns the entries of the draw call with an index, which take precedence over `sharedEntries`.
template <class Map>
void renameEntries(Map& sharedEntries, const auto& getDrawEntries, std::span<const DrawNames> draws,
                   const NameChanges& allChanges)
{
    const auto isKeptByAnyDraw = [&](const QString& key) {
        return std::ranges::any_of(draws, [&](const DrawNames& draw) { return keepsKey(draw, key); });
    };
    // An entry cannot remain shared if either of its names now also means another uniform.
    for (const auto& [key, value] : Map(sharedEntries)) {
        const QString renamedKey = getRenamedKey(key, allChanges);
        if ((renamedKey == key && !isNewKey(key, allChanges)) ||
            (!isKeptByAnyDraw(key) && !isKeptByAnyDraw(renamedKey)))
            continue;
        for (const auto& [index, draw] : std::views::enumerate(draws))
            if (keepsKey(draw, key) || getRenamedKey(key, draw.changes) != key)
                getDrawEntries(size_t(index)).emplace(key, value);
        sharedEntries.erase(key);
    }
    renameKeys(sharedEntries, allChanges);
    for (const auto& [index, draw] : std::views::enumerate(draws))
        renameKeys(getDrawEntries(size_t(index)), draw.changes);
}

void renameListedNames(QStringList& names, std::span<const DrawNames> draws, const NameChanges& allChanges)
{
    for (const QString& name : std::exchange(names, {})) {
        const QString newName = getRenamedKey(name, allChanges);
        if (newName != name &&
            std::ranges::any_of(draws, [&](const DrawNames& draw) { return keepsKey(draw, name); }))
            names << name;
        names << newName;
    }
    names.removeDuplicates();
}

} // namespace

void renamePresetEntries(Preset& preset, std::span<const DrawNames> draws)
{
    NameChanges allChanges;
    for (const DrawNames& draw : draws)
        allChanges.insert(draw.changes.begin(), draw.changes.end());
    const auto renameSettings = [&](auto member) {
        renameEntries(
            preset.uniforms.*member, [&](size_t index) -> auto& { return preset.draws[index].uniforms.*member; },
            draws, allChanges);
    };
    renameSettings(&UniformOverrides::overrides);
    renameSettings(&UniformOverrides::bindings);
    renameSettings(&UniformOverrides::textures);
    renameSettings(&UniformOverrides::subroutines);
    for (Snapshot& snapshot : preset.teaching.snapshots) {
        std::vector<UniformValueMap>& byDraw = snapshot.overridesByDraw;
        const size_t storedCount = byDraw.size();
        byDraw.resize(std::max(storedCount, draws.size()));
        renameEntries(snapshot.overrides, [&](size_t index) -> auto& { return byDraw[index]; }, draws, allChanges);
        while (byDraw.size() > storedCount && byDraw.back().empty())
            byDraw.pop_back();
    }
    renameListedNames(preset.teaching.presentedUniforms, draws, allChanges);
    renameListedNames(preset.teaching.fixedUniforms, draws, allChanges);
}

void renameSubroutine(Preset& preset, std::span<const DrawNames> draws, const QString& oldName,
                      const QString& newName)
{
    const auto keepsOldName = [&](const DrawNames& draw) { return draw.subroutineNames.contains(oldName); };
    if (std::ranges::none_of(draws, keepsOldName))
        std::ranges::replace(preset.uniforms.subroutines | std::views::values, oldName, newName);
    for (const auto& [index, draw] : std::views::enumerate(draws))
        if (!keepsOldName(draw) && draw.subroutineNames.contains(newName))
            for (const auto& [key, functionName] : preset.getMergedOverrides(int(index)).subroutines)
                if (functionName == oldName)
                    preset.draws[index].uniforms.subroutines[key] = newName;
}

void renameBuffer(Preset& preset, const QString& oldName, const QString& newName)
{
    renameKeys(preset.buffers, {{oldName, newName}});
}

void renameInTaskTests(Preset& preset, const QByteArray& oldName, const QByteArray& newName, bool isMember)
{
    for (ExerciseTask& task : preset.teaching.tasks)
        for (QString& test : task.tests) {
            const glsl::ide::TokenizedSource source(test.toUtf8());
            QByteArray text = source.text();
            for (int index = source.size() - 1; index >= 0; --index)
                if (source[index] == oldName.constData() && (source[index - 1] == ".") == isMember)
                    text.replace(source.getStart(index), oldName.size(), newName);
            test = QString::fromUtf8(text);
        }
}

} // namespace lampwork
